#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>
#include <locale>

#include "formats/common/write_file.hpp"
#include "paths.hpp"
#include "support/unix/locale.hpp"

namespace diorama::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::StartsWith;

TEST_F(Paths, APipeThatAFileNamesIsNeverOpened) {
  ASSERT_EQ(mkfifo((folder_ / "game/pipe.png").c_str(), 0600), 0);
  EXPECT_THAT(problems_with("../pipe.png"), HasSubstr("is a device or a pipe"));
}

TEST_F(Paths, TheRootConfinesLinks) {
  const fs::path outside = folder_.write("game-private/other.xpm", read_file(samples() / "sheet.xpm"));
  fs::create_symlink(outside, folder_ / "game/link.xpm");
  fs::create_directory_symlink(outside.parent_path(), folder_ / "game/door");
  for (const char* name : {"../link.xpm", "../LINK.xpm", "../door/other.xpm", "../gone/../link.xpm"}) {
    EXPECT_THAT(problems_with(name), testing::AnyOf("", StartsWith("warning: "))) << name;
    EXPECT_THAT(problems_with(name, {.root = folder_ / "game/"}),
                testing::AnyOf(HasSubstr("outside the root"), HasSubstr("cannot find")));
  }
}

TEST(Loading, IgnoresTheLocale) {
  struct Comma : std::numpunct<char> {
    [[nodiscard]] char do_decimal_point() const override { return ','; }
    [[nodiscard]] std::string do_grouping() const override { return "\1"; }
  };
  const Folder folder;
  const auto converted = [&](const char* name) {
    save_scene(load(samples() / name).value(), folder / "out.json").value();
    return read_file(folder / "out.json");
  };
  const auto all = [&] {
    std::string text;
    for (const char* name : {"scene.json", "land.world", "map.tmx", "project.ldtk"}) text += converted(name);
    return text;
  };
  const std::string usual = all();
  if (!make_comma_locale(folder)) GTEST_SKIP() << "localedef is not installed";
  setenv("LOCPATH", folder.path().c_str(), 1);
  const std::locale before = std::locale::global({std::locale{}, new Comma});
  std::setlocale(LC_NUMERIC, "comma");
  unsetenv("LOCPATH");
  EXPECT_EQ(std::to_string(1.5), "1,500000");
  EXPECT_EQ(all(), usual);
  std::locale::global(before);
}

TEST(WriteFile, FollowsLinksAndKeepsTheMode) {
  const Folder folder;
  const fs::path real = folder.write("real/out", "old");
  fs::permissions(real, fs::perms{0640});
  fs::create_symlink("real/out", folder / "link");
  write_file(folder / "link", "new").value();
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(read_file(real), "new");
  EXPECT_EQ(fs::status(real).permissions(), fs::perms{0640});
  EXPECT_FALSE(write_file(folder / "real", "a folder"));
  EXPECT_FALSE(write_file(folder / "absent/out", "no folder"));
}

TEST(WriteFile, LeavesTheOldFileWholeWhenThereIsNoRoom) {
  const Folder folder;
  const fs::path file = folder.write("out", "old");
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{8, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const Result<> written = write_file(file, std::string(100, 'n'));
  {
    PendingFile careless = PendingFile::open(file).value();
    static_cast<void>(careless.write(std::string(100, 'n')));
    EXPECT_FALSE(careless.commit());
  }
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);

  EXPECT_FALSE(written);
  EXPECT_EQ(read_file(file), "old");
  EXPECT_THAT(DiskFiles{}.list(folder.path()), testing::ElementsAre("out"));
}

TEST(WriteFile, TakesTheLongestNameAndRefusesALoopOfLinks) {
  const Folder folder;
  const fs::path longest = folder / (std::string(251, 'n') + ".png");
  write_file(longest, "new").value();
  EXPECT_EQ(read_file(longest), "new");
  fs::create_symlink("loop", folder / "loop");
  EXPECT_EQ(write_file(folder / "loop", "never").error().code, Problem::Code::unwritable);
}

}  // namespace
}  // namespace diorama::test
