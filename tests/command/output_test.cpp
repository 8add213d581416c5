#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#include "command.hpp"

namespace diorama::test {
namespace {

namespace fs = std::filesystem;

class Output : public Command {
 protected:
  /// How to launch with a shell script in place of ffmpeg. `$out` is the file that it was asked to write.
  [[nodiscard]] Launch with_encoder(const std::string& script) const {
    const fs::path file = tools.write("ffmpeg", "#!/bin/sh\nfor out; do :; done; out=${out#file:}\n" + script);
    fs::permissions(file, fs::perms::owner_all);
    return {.environment = {"PATH=" + tools.path().string() + ":/usr/bin:/bin"}};
  }

  void expect_only_old(const std::string& name) const {
    EXPECT_EQ(read_file(folder / name), "old");
    EXPECT_EQ(names(), (std::set<std::string>{"art.png", "scene.json", name}));
  }

  Folder tools;
};

TEST_F(Output, WithNoNameRenderPicksAFreeOneAndSaysSo) {
  fs::copy(folder / "scene.json", folder / "art.json");
  EXPECT_EQ(run({"render", "scene.json"}).output, "Wrote scene.png\n");
  EXPECT_EQ(picture("scene.png").size(), (Size{1280, 720}));
  EXPECT_EQ(run({"render", "art.json", "--size=8x8"}).output, "Wrote art-2.png\n");
}

TEST_F(Output, NeverOverwritesAnInputByAnyName) {
  const std::string art = read_file(folder / "art.png"), scene = read_file(folder / "scene.json");
  fs::create_symlink("art.png", folder / "link.png");
  fs::create_hard_link(folder / "art.png", folder / "f2.png");
  for (const char* name : {"scene.json", "./art.png", "link.png", "f2.png"}) {
    EXPECT_TRUE(fails_with(run({"render", "scene.json", "-o", name}), 1, "will not overwrite")) << name;
    EXPECT_TRUE(fails_with(run({"convert", "scene.json", "-o", name}), 1, "will not overwrite")) << name;
  }
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "--frames=3", "-o", "f%d.png"}), 1, "f2.png: will not"));
  EXPECT_FALSE(fs::exists(folder / "f0.png"));
  EXPECT_EQ(read_file(folder / "art.png"), art);
  EXPECT_EQ(read_file(folder / "scene.json"), scene);
}

TEST_F(Output, ReplacingKeepsALinkAndThePermissions) {
  const fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(folder.write("real.png", "old"), private_file);
  fs::create_symlink("real.png", folder / "link.png");
  succeed({"render", "scene.json", "--size=8x8", "-o", "link.png"});
  EXPECT_TRUE(fs::is_symlink(folder / "link.png"));
  EXPECT_EQ(picture("real.png").size(), (Size{8, 8}));
  EXPECT_EQ(fs::status(folder / "real.png").permissions(), private_file);
  EXPECT_EQ(run({"render", "scene.json", "--size=8x8", "-o", "/dev/stdout"}).output, read_file(folder / "real.png"));
}

TEST_F(Output, ASceneFileNamesNewImagesAfterItselfEvenThroughALink) {
  folder.write("map.tmx", R"(<map width="1" height="1" tilewidth="8" tileheight="8" orientation="orthogonal">
                               <imagelayer><image source="art.png" trans="000000"/></imagelayer></map>)");
  folder.write("far/real.json", "old");
  fs::create_symlink("far/real.json", folder / "link.json");
  for (const std::string stem : {"plain", "link"}) {
    succeed({"convert", "map.tmx", "-o", stem + ".json"});
    succeed({"check", stem + ".json"});
    EXPECT_THAT(names(), testing::Contains(testing::MatchesRegex(stem + "-[0-9a-f]{8}\\.png")));
  }
  EXPECT_TRUE(fs::is_symlink(folder / "link.json"));
}

TEST_F(Output, AMissingFolderIsNamed) {
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "-o", "no/a.png"}), 1, "no/a.png: cannot write"));
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "--frames=9", "-o", "no/%d.png"}), 1, "no/0.png: cannot write"));
}

TEST_F(Output, AFullDiskLeavesTheOldFile) {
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

TEST_F(Output, RawFramesAreStraightRgba) {
  const Words flags{"render", "scene.json", "--size=50x40", "--background=#ff000080", "--frames=2", "--to=9,0", "-o"};
  Words to_files = flags, to_output = flags;
  to_files.push_back("%d.png");
  to_output.push_back("-");
  succeed(to_files);
  std::string expected;
  for (const Image& frame : {picture("0.png"), picture("1.png")}) {
    for (int i = 0; i < 50 * 40; ++i) {
      const Color color = frame.at(i % 50, i / 50);
      for (const std::uint8_t channel : {color.r, color.g, color.b, color.a}) expected += static_cast<char>(channel);
    }
  }
  EXPECT_TRUE(expected.starts_with(std::string{'\xff', 0, 0, '\x80'}));
  EXPECT_TRUE(run(to_output).output == expected);
}

TEST_F(Output, AClosedPipeEndsTheCommand) {
  int ends[2];
  ASSERT_EQ(pipe(ends), 0);
  close(ends[0]);
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "--frames=1000000", "-o", "-"}, {.output = ends[1]}), 1, "pipe"));
  const Outcome info = run({"info", "scene.json"}, {.output = ends[1]});
  EXPECT_EQ(info.status, 1);
  EXPECT_EQ(info.errors, "");
  close(ends[1]);
}

TEST_F(Output, ATerminalGetsProgressButNoRawPixels) {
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

TEST_F(Output, AnInterruptLeavesOnlyWholeFrames) {
  Process job{launch({"render", "scene.json", "--size=320x200", "--frames=1000000", "-o", "%d.png"})};
  ASSERT_TRUE(eventually([&] { return fs::exists(folder / "3.png"); }));
  job.signal(SIGINT);
  EXPECT_EQ(job.wait().status, 128 + SIGINT);
  for (const std::string& name : names()) {
    EXPECT_TRUE(name == "scene.json" || (name.ends_with(".png") && load_texture(folder / name))) << name;
  }
}

TEST_F(Output, AnInterruptLeavesTheOldVideo) {
  folder.write("film.mp4", "old");
  const Launch how = with_encoder(R"(echo partial > "$out"; touch "$0.started"; exec cat > /dev/null)");
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    Process job{launch({"render", "scene.json", "--size=64x64", "--frames=99999999", "-o", "film.mp4"}, how)};
    ASSERT_TRUE(eventually([&] { return fs::remove(tools / "ffmpeg.started"); }));
    job.signal(number);
    EXPECT_EQ(job.wait().status, 128 + number);
    expect_only_old("film.mp4");
  }
}

TEST_F(Output, AnInterruptLeavesTheOldSceneFile) {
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

TEST_F(Output, AFailedEncoderLeavesTheOldVideo) {
  folder.write("film.webm", "old");
  const Words arguments{"render", "scene.json", "--size=320x200", "--frames=9", "-o", "film.webm"};
  const std::pair<const char*, const char*> failures[] = {
      {R"(echo partial > "$out"; echo no such codec >&2; exit 3)", "no such codec (exit status 3)"},
      {R"(cat > "$out"; kill -KILL $$)", "killed by signal 9"},
      {R"(cat > "$out"; echo '[error] Error closing file' >&2)", "Error closing file"},
      {R"(echo partial > "$out")", "stopped reading"},
      {"cat > /dev/null", "wrote nothing"},
  };
  for (const auto& [script, cause] : failures) {
    EXPECT_TRUE(fails_with(run(arguments, with_encoder(script)), 1, cause));
    expect_only_old("film.webm");
  }
  EXPECT_TRUE(fails_with(run(arguments, {.environment = {"PATH=" + folder.path().string()}}), 1, "needs ffmpeg"));
  expect_only_old("film.webm");
}

class Video : public Output, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    if (!is_installed("ffmpeg")) GTEST_SKIP() << "ffmpeg is not installed";
  }
};

TEST_P(Video, HoldsEveryFrameInItsColours) {
  // Sides that are odd, and a name that a shell or ffmpeg would each take for something else.
  const std::string name = "-a:$(touch b) 5%d." + GetParam();
  succeed({"render", "scene.json", "--size=65x49", "--background=c84020", "--frames=4", "--fps=10", "--to=8,0",
           "--output=" + name});
  EXPECT_EQ(names(), (std::set<std::string>{"art.png", "scene.json", name}));

  fs::rename(folder / name, folder / "film");
  const Outcome decoded = Process{{{"ffmpeg", "-i", "film", "%d.png"}, folder.path()}}.wait();
  ASSERT_EQ(decoded.status, 0) << decoded.errors;
  EXPECT_FALSE(fs::exists(folder / "5.png"));
  const Color corner = picture("4.png").at(60, 2);
  EXPECT_NEAR(corner.r, 0xc8, 5);
  EXPECT_NEAR(corner.g, 0x40, 5);
  EXPECT_NEAR(corner.b, 0x20, 5);
}

TEST_P(Video, KeepsABlink) {
  write_scene(
      R"("nodes": [{"sprite": {"image": {"frames": ["#ff0000", "#0000ff"], "seconds": 0.1}, "repeat": "xy"}}])");
  const std::string name = "film." + GetParam();
  succeed({"render", "scene.json", "--size=32x32", "--frames=4", "--fps=10", "--time=0.05", "-o", name});
  ASSERT_EQ((Process{{{"ffmpeg", "-i", name, "%d.png"}, folder.path()}}.wait().status), 0);
  EXPECT_GT(picture("3.png").at(9, 9).r, 240);
  EXPECT_GT(picture("4.png").at(9, 9).b, 240);
}

TEST_P(Video, AFullDiskLeavesTheOldOne) {
  const std::string name = "film." + GetParam();
  folder.write(name, "old");
  const Words arguments{"render", "scene.json", "--size=64x48", "--frames=20", "--to=30,9", "-o", name};
  EXPECT_TRUE(fails_with(run(arguments, {.largest_file = 600}), 1, name + ": ffmpeg failed"));
  expect_only_old(name);
}

INSTANTIATE_TEST_SUITE_P(Formats, Video, testing::Values("gif", "mp4", "WEBM"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace diorama::test
