#include "command.hpp"

namespace diorama::test {
namespace {

namespace fs = std::filesystem;

using Windows = Command;

TEST_F(Windows, ArgumentsKeepTheirQuotationMarksAndBackslashes) {
  for (const std::string name : {R"(a "b" c)", R"(a\"b)", R"(a b\)", R"(a\\b\\)"}) {
    EXPECT_THAT(run({"info", "scene.json", "--hide", name, "--size=8x8"}).output, HasSubstr('"' + name + '"'));
  }
}

TEST_F(Windows, APathMayStartWithASlashOrADriveAndUseEitherSlash) {
  const fs::path file = fs::absolute(folder / "scene.json");
  for (const std::string& name : {file.string(), file.generic_string()}) {
    succeed({"check", name, "--root", folder.path().string()});
  }
  EXPECT_TRUE(fails_with(run({"info", "/no/such.json"}), 1, "/no/such.json: cannot read"));
}

TEST_F(Windows, NeverOverwritesAnInputInAnotherCase) {
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "-o", "ART.PNG"}), 1, "will not overwrite"));
}

TEST_F(Windows, ADeviceIsWrittenToButNeverRead) {
  succeed({"render", "scene.json", "--size=8x8", "-o", "NUL"});
  EXPECT_EQ(names(), (std::set<std::string>{"art.png", "scene.json"}));
  EXPECT_TRUE(fails_with(run({"info", "CON"}), 1, "CON"));
  write_scene(R"("nodes": [{"sprite": {"image": "CON"}}])");
  EXPECT_TRUE(fails_with(run({"info", "scene.json"}), 1, "CON"));
}

TEST_F(Windows, AReadOnlyFileStays) {
  fs::permissions(folder.write("out.png", "old"), fs::perms::owner_read);
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "-o", "out.png"}), 1, "out.png: cannot write"));
  expect_only_old("out.png");
  fs::permissions(folder / "out.png", fs::perms::owner_all);
}

TEST_F(Windows, AnEncoderAmongALevelsFilesIsNotRun) {
  fs::copy_file(DIORAMA_ENCODER_FOLDER "/ffmpeg.exe", folder / "ffmpeg.exe");
  const Launch how{.environment = {"PATH=C:\\nowhere;;.;", "ENCODER=copies"}};
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "--frames=1", "-o", "a.gif"}, how), 1, "needs ffmpeg"));
}

}  // namespace
}  // namespace diorama::test
