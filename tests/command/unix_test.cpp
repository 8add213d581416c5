#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "command.hpp"
#include "support/unix/locale.hpp"

namespace diorama::test {
namespace {

namespace fs = std::filesystem;

using Unix = Command;

TEST_F(Unix, ReplacingKeepsALinkAndThePermissions) {
  const fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(folder.write("real.png", "old"), private_file);
  fs::create_symlink("real.png", folder / "link.png");
  succeed({"render", "scene.json", "--size=8x8", "-o", "link.png"});
  EXPECT_TRUE(fs::is_symlink(folder / "link.png"));
  EXPECT_EQ(picture("real.png").size(), (Size{8, 8}));
  EXPECT_EQ(fs::status(folder / "real.png").permissions(), private_file);
  EXPECT_EQ(run({"render", "scene.json", "--size=8x8", "-o", "/dev/stdout"}).output, read_file(folder / "real.png"));
}

TEST_F(Unix, ASceneFileNamesNewImagesAfterItselfEvenThroughALink) {
  folder.write("map.tmx", R"(<map width="1" height="1" tilewidth="8" tileheight="8" orientation="orthogonal">
                               <imagelayer><image source="art.png" trans="000000"/></imagelayer></map>)");
  folder.write("far/real.json", "old");
  fs::create_symlink("far/real.json", folder / "link.json");
  for (const std::string stem : {"plain", "link"}) {
    succeed({"convert", "map.tmx", "-o", stem + ".json"});
    succeed({"check", stem + ".json"});
    EXPECT_TRUE(fs::exists(folder / (stem + "-images/art.png")));
  }
  EXPECT_TRUE(fs::is_symlink(folder / "link.json"));
}

TEST_F(Unix, AFullDiskLeavesTheOldFile) {
  folder.write("0.png", "old");
  for (const Words& arguments :
       {Words{"render", "scene.json", "-o", "0.png"}, {"render", "scene.json", "--frames=5", "-o", "%d.png"}}) {
    EXPECT_TRUE(fails_with(run(arguments, {.largest_file = 100}), 1, "0.png: cannot write"));
    expect_only_old("0.png");
  }
  fs::rename(folder / "0.png", folder / "out.json");
  EXPECT_TRUE(
      fails_with(run({"convert", "scene.json", "-o", "out.json"}, {.largest_file = 100}), 1, "out.json: cannot write"));
  expect_only_old("out.json");
  EXPECT_TRUE(fails_with(run({"info", "scene.json", "--json"}, {.largest_file = 100}), 1, "standard output"));
}

TEST_F(Unix, ATerminalGetsProgressButNoRawPixels) {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
  if (terminal < 0 || grantpt(terminal) != 0 || unlockpt(terminal) != 0) GTEST_SKIP() << "there are no terminals";
  const int screen = open(ptsname(terminal), O_RDWR | O_NOCTTY), sink = open("/dev/null", O_WRONLY);
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "-o", "-"}, {.output = screen}), 2, "raw pixels"));
  {
    const Process job{
        launch({"render", "scene.json", "--frames=99999999", "-o", "-"}, {.output = sink, .errors = screen})};
    std::string shown;
    EXPECT_TRUE(eventually([&] {
      for (char letter = 0; read(terminal, &letter, 1) == 1;) shown += letter;
      return shown.find(" of 99999999") != std::string::npos;
    }));
  }
  for (const int descriptor : {sink, screen, terminal}) close(descriptor);
}

TEST_F(Unix, AnInterruptLeavesTheOldSceneFile) {
  std::string nodes = R"("nodes": [{})";
  for (int i = 0; i < 100'000; ++i) nodes += ",{}";
  write_scene(nodes + "]");
  folder.write("out.json", "old");
  const std::size_t before = names().size();
  Process job{launch({"convert", "scene.json", "-o", "out.json"})};
  ASSERT_TRUE(eventually([&] { return names().size() > before || fs::file_size(folder / "out.json") > 3; }));
  job.signal(SIGSTOP);
  if (fs::file_size(folder / "out.json") > 3) {
    job.signal(SIGCONT);
    GTEST_SKIP() << "it finished before it could be interrupted";
  }
  job.signal(SIGINT);
  job.signal(SIGCONT);
  EXPECT_EQ(job.wait().status, 128 + SIGINT);
  expect_only_old("out.json");
}

TEST_F(Unix, AFullDiskLeavesTheOldVideo) {
  if (!is_installed("ffmpeg")) GTEST_SKIP() << "ffmpeg is not installed";
  for (const std::string name : {"film.gif", "film.mp4", "film.webm"}) {
    folder.write(name, "old");
    const Words arguments{"render", "scene.json", "--size=64x48", "--frames=20", "--to=30,9", "-o", name};
    EXPECT_TRUE(fails_with(run(arguments, {.largest_file = 600}), 1, name + ": ffmpeg failed"));
    expect_only_old(name);
    fs::remove(folder / name);
  }
}

TEST_F(Unix, IgnoresTheLocale) {
  const Words arguments{"info", "scene.json", "--json", "--at=1.5,-2.25"};
  const Outcome plain = run(arguments, {.environment = {"LC_ALL=C"}});
  EXPECT_THAT(plain.output, HasSubstr("[1.5, -2.25]"));
  if (!make_comma_locale(folder)) GTEST_SKIP() << "localedef is not installed";
  for (const char* locale : {"LC_ALL=comma", "LC_ALL=no-such-locale"}) {
    EXPECT_EQ(run(arguments, {.environment = {"LOCPATH=" + folder.path().string(), locale}}).output, plain.output);
  }
}

TEST_F(Unix, WhatWasPrintedBeforeAFailureIsNotLost) {
  const Outcome demo = run({"--size=160x90"}, {.largest_file = 300});
  EXPECT_TRUE(fails_with(demo, 1, "cannot write"));
  EXPECT_THAT(demo.output, HasSubstr("Here is the demo as pictures"));
}

TEST_F(Unix, NeverOverwritesAnInputThroughALink) {
  const std::string art = read_file(folder / "art.png");
  fs::create_symlink("art.png", folder / "link.png");
  for (const char* command : {"render", "convert"}) {
    EXPECT_TRUE(fails_with(run({command, "scene.json", "-o", "link.png"}), 1, "will not overwrite")) << command;
  }
  EXPECT_EQ(read_file(folder / "art.png"), art);
}

TEST_F(Unix, EveryRequestToEndLeavesTheOldVideo) {
  folder.write("film.mp4", "old");
  const Words arguments{"render", "scene.json", "--size=64x64", "--frames=99999999", "-o", "film.mp4"};
  for (const int number : {SIGTERM, SIGHUP}) {
    Process job{launch(arguments, with_encoder("never ends"))};
    ASSERT_TRUE(encoder_has_begun());
    job.signal(number);
    EXPECT_EQ(job.wait().status, 128 + number);
    expect_only_old("film.mp4");
  }
}

TEST_F(Unix, AnEncoderThatASignalEndsIsReported) {
  folder.write("film.webm", "old");
  const Outcome outcome =
      run({"render", "scene.json", "--size=8x8", "--frames=2", "-o", "film.webm"}, with_encoder("crashes"));
  EXPECT_TRUE(fails_with(outcome, 1, "killed by signal " + std::to_string(SIGABRT)));
  EXPECT_EQ(read_file(folder / "film.webm"), "old");
}

}  // namespace
}  // namespace diorama::test
