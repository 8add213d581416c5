#include <gmock/gmock.h>

#include <thread>

#include "formats/common/write_file.hpp"
#include "paths.hpp"
#include "platform/files.hpp"
#include "platform/windows/system_calls.hpp"

namespace diorama::test {
namespace {

/// As most programs open a file: nobody can replace it meanwhile.
platform::OwnedHandle hold(const std::filesystem::path& file) {
  return platform::OwnedHandle{
      CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr)};
}

TEST(WriteFile, WaitsForAFileThatIsHeldForAMoment) {
  const Folder folder;
  const std::filesystem::path file = folder.write("out", "old");
  const std::jthread scanner{[held = hold(file)]() mutable {
    Sleep(100);
    held.reset();
  }};
  EXPECT_TRUE(write_file(file, "new"));
  EXPECT_EQ(read_file(file), "new");
}

TEST(WriteFile, LeavesAFileThatStaysHeldWhole) {
  const Folder folder;
  const std::filesystem::path file = folder.write("out", "old");
  const platform::OwnedHandle held = hold(file);
  EXPECT_EQ(write_file(file, "new").error().code, Problem::Code::unwritable);
  EXPECT_EQ(read_file(file), "old");
  EXPECT_THAT(DiskFiles{}.list(folder.path()), testing::ElementsAre("out"));
}

TEST(Shares, HoldLevelsAsDrivesDo) {
  // This form of a local path starts with two slashes, as a share's does.
  const Folder folder;
  std::filesystem::copy(samples(), folder.path(), std::filesystem::copy_options::recursive);
  for (const char* name : {"map.tmx", "land.world", "project.ldtk", "scene.json"}) {
    EXPECT_EQ(problems(R"(\\?\)" + native(folder / name)), "") << name;
  }
}

TEST(Root, RefusesAShareOrADeviceWithoutLookingAtIt) {
  struct Watched : FileSource {
    [[nodiscard]] Kind kind(const std::filesystem::path& path) const override { return files.kind(seen(path)); }
    [[nodiscard]] Result<std::string> read(const std::filesystem::path& file, std::uint64_t most) const override {
      return files.read(seen(file), most);
    }
    [[nodiscard]] std::vector<std::string> list(const std::filesystem::path& path) const override {
      return files.list(seen(path));
    }
    [[nodiscard]] std::filesystem::path canonical(const std::filesystem::path& path) const override {
      return files.canonical(seen(path));
    }
    static const std::filesystem::path& seen(const std::filesystem::path& path) {
      EXPECT_FALSE(platform::is_remote(path)) << path;
      return path;
    }
    MemoryFiles files;
  } watched;
  for (const char* name : {"//server/share/a.png", R"(\\\\.\\pipe\\a.png)", R"(\\??\\UNC\\server\\share\\a.png)"}) {
    watched.files.add("mod/level.json", scene_showing(name));
    EXPECT_THAT(problems("mod/level.json", {.root = "mod", .files = &watched}), testing::HasSubstr("outside the root"));
  }
}

}  // namespace
}  // namespace diorama::test
