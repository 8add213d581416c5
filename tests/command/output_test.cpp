#include <cstring>

#include "command.hpp"
#include "support/loading.hpp"

namespace diorama::test {
namespace {

namespace fs = std::filesystem;

using Output = Command;

TEST_F(Output, WithNoNameRenderPicksAFreeOneAndSaysSo) {
  fs::copy(folder / "scene.json", folder / "art.json");
  EXPECT_EQ(run({"render", "scene.json"}).output, "Wrote scene.png\n");
  EXPECT_EQ(picture("scene.png").size(), (Size{1280, 720}));
  EXPECT_EQ(run({"render", "art.json", "--size=8x8"}).output, "Wrote art-2.png\n");
}

TEST_F(Output, NeverOverwritesAnInputByAnyName) {
  const std::string art = read_file(folder / "art.png"), scene = read_file(folder / "scene.json");
  fs::create_hard_link(folder / "art.png", folder / "f2.png");
  for (const char* name : {"scene.json", "./art.png", "f2.png"}) {
    EXPECT_TRUE(fails_with(run({"render", "scene.json", "-o", name}), 1, "will not overwrite")) << name;
    EXPECT_TRUE(fails_with(run({"convert", "scene.json", "-o", name}), 1, "will not overwrite")) << name;
  }
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "--frames=3", "-o", "f%d.png"}), 1, "f2.png: will not"));
  EXPECT_FALSE(fs::exists(folder / "f0.png"));
  EXPECT_EQ(read_file(folder / "art.png"), art);
  EXPECT_EQ(read_file(folder / "scene.json"), scene);
}

TEST_F(Output, AMissingFolderIsNamed) {
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "-o", "no/a.png"}), 1, "no/a.png: cannot write"));
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "--frames=9", "-o", "no/%d.png"}), 1, "no/0.png: cannot write"));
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

template <class Entry>
Entry entry_in(const std::string& npy, std::size_t index) {
  Entry entry{};
  std::memcpy(&entry, npy.substr(128 + index * sizeof entry, sizeof entry).data(), sizeof entry);
  return entry;
}

TEST_F(Output, DepthAndIdsAreNumPyArrays) {
  succeed({"render", "scene.json", "--size=100x10", "--depth-buffer=d.npy", "--id-buffer=i.npy", "-o", "a.png"});
  const std::string depth = read_file(folder / "d.npy"), ids = read_file(folder / "i.npy");
  EXPECT_THAT(depth, HasSubstr("{'descr': '<f4', 'fortran_order': False, 'shape': (10, 100)}"));
  EXPECT_THAT(ids, HasSubstr("'<u4'"));
  ASSERT_EQ(depth.size(), 128U + 4 * 1000);
  EXPECT_EQ(entry_in<float>(depth, 0), std::numeric_limits<float>::infinity());
  EXPECT_EQ(entry_in<float>(depth, 50), 1);
  EXPECT_EQ(entry_in<float>(depth, 80), 2);
  const Value far = Value::from_json(run({"info", "scene.json", "--json"}).output).value()["nodes"][1];
  EXPECT_EQ(far["name"].string(), "far");
  EXPECT_EQ(entry_in<std::uint32_t>(ids, 80), far["id"].integer());
  EXPECT_EQ(entry_in<std::uint32_t>(ids, 0), 0U);

  succeed({"render", "scene.json", "--size=100x10", "--frames=3", "--id-buffer=i.npy", "-o", "%d.png"});
  EXPECT_THAT(read_file(folder / "i.npy"), HasSubstr("'shape': (3, 10, 100)"));
  EXPECT_EQ(fs::file_size(folder / "i.npy"), 128U + 3 * 4 * 1000);
}

TEST_F(Output, ABufferNeedsANameOfItsOwn) {
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "--depth-buffer=d.png"}), 2, "must end in .npy"));
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "--depth-buffer=a.npy", "--id-buffer=./a.npy"}), 2, "each"));
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "--id-buffer=no/a.npy"}), 1, "no/a.npy: cannot write"));
  EXPECT_EQ(names(), (std::set<std::string>{"art.png", "scene.json"}));
}

TEST_F(Output, AClosedPipeEndsTheCommand) {
  const Launch how{.output_is_a_closed_pipe = true};
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "--frames=1000000", "-o", "-"}, how), 1, "pipe"));
  const Outcome info = run({"info", "scene.json"}, how);
  EXPECT_EQ(info.status, 1);
  EXPECT_EQ(info.errors, "");
}

TEST_F(Output, AnInterruptLeavesOnlyWholeFrames) {
  Process job{launch({"render", "scene.json", "--size=320x200", "--frames=1000000", "-o", "%d.png"})};
  ASSERT_TRUE(eventually([&] { return fs::exists(folder / "3.png"); }));
  job.interrupt();
  EXPECT_EQ(job.wait().status, interrupted_status);
  for (const std::string& name : names()) {
    EXPECT_TRUE(name == "scene.json" || (name.ends_with(".png") && load_texture(folder / name))) << name;
  }
}

TEST_F(Output, AnInterruptLeavesTheOldVideo) {
  folder.write("film.mp4", "old");
  const Words arguments{"render", "scene.json", "--size=64x64", "--frames=99999999", "-o", "film.mp4"};
  Process job{launch(arguments, with_encoder("never ends"))};
  ASSERT_TRUE(encoder_has_begun());
  job.interrupt();
  EXPECT_EQ(job.wait().status, interrupted_status);
  expect_only_old("film.mp4");
}

TEST_F(Output, TheEncoderGetsEveryByteAndANameInAnyScript) {
  // Line feeds and 0x1a are among the pixels, which a stream of text would change.
  Words arguments{"render", "scene.json", "--size=320x200", "--background=0a1a0d", "--frames=3", "--to=9,0", "-o", "-"};
  const std::string frames = run(arguments).output;
  ASSERT_EQ(frames.size(), 3U * 320 * 200 * 4);
  arguments.back() = "映画 & 'é' ^%PATH%.mp4";
  EXPECT_EQ(run(arguments, with_encoder("copies")).errors, "");
  EXPECT_TRUE(read_file(folder / arguments.back()) == frames);
}

TEST_F(Output, NamesMayBeInAnyScript) {
  fs::create_directory(folder / "уровни 🦊");
  fs::rename(folder / "art.png", folder / "уровни 🦊/絵.png");
  write_scene(R"("nodes": [{"name": "여우", "sprite": {"image": "絵.png"}}])", "уровни 🦊/森.json");
  EXPECT_EQ(run({"render", "уровни 🦊/森.json", "--size=8x8"}).output, "Wrote 森.png\n");
  succeed({"convert", "уровни 🦊/森.json", "-o", "forêt.json", "--root", "уровни 🦊"});
  EXPECT_THAT(read_file(folder / "forêt.json"), HasSubstr(R"("уровни 🦊/絵.png")"));
  succeed({"render", "forêt.json", "--size=8x8", "--hide=여우", "-o", "ß.png"});
  EXPECT_NE(picture("ß.png"), picture("森.png"));
}

TEST_F(Output, AFailedEncoderLeavesTheOldVideo) {
  folder.write("film.webm", "old");
  const Words arguments{"render", "scene.json", "--size=320x200", "--frames=9", "-o", "film.webm"};
  const std::pair<const char*, const char*> failures[] = {
      {"fails", "no such codec (exit status 3)"},
      {"logs an error", "Error closing file"},
      {"stops reading", "stopped reading"},
      {"writes nothing", "wrote nothing"},
  };
  for (const auto& [role, cause] : failures) {
    EXPECT_TRUE(fails_with(run(arguments, with_encoder(role)), 1, cause));
    expect_only_old("film.webm");
  }
  EXPECT_TRUE(fails_with(run(arguments, {.environment = {"PATH=" + folder.path().string()}}), 1, "needs ffmpeg"));
  expect_only_old("film.webm");
}

TEST_F(Output, AnMp4IsH264OrNothing) {
  const Words arguments{"render", "scene.json", "--size=64x64", "--frames=2", "-o", "film.mp4"};
  for (const std::string encoder : {"libx264", "libopenh264", "h264_mf"}) {
    EXPECT_EQ(run(arguments, with_encoder("has only " + encoder)).errors, "");
    EXPECT_EQ(read_file(folder / "film.mp4"), encoder);
  }
  folder.write("film.mp4", "old");
  EXPECT_TRUE(fails_with(run(arguments, with_encoder("has only mpeg4")), 1, "no H.264 encoder"));
  EXPECT_TRUE(fails_with(run(arguments, with_encoder("fails")), 1, "no such codec"));
  expect_only_old("film.mp4");
}

TEST_F(Output, ConvertKeepsItsImagesInOneFolderUnderTheirOwnNames) {
  succeed({"convert", wolfenstein_sample().string(), "-o", "castle.json"});
  EXPECT_EQ(names(), (std::set<std::string>{"art.png", "castle-images", "castle.json", "scene.json"}));
  EXPECT_TRUE(fs::exists(folder / "castle-images/wall-0.png"));
  succeed({"render", wolfenstein_sample().string(), "--size=80x50", "-o", "a.png"});
  succeed({"render", "castle.json", "--size=80x50", "-o", "b.png"});
  EXPECT_EQ(picture("a.png"), picture("b.png"));

  succeed({"convert", "scene.json", "-o", "plain.json"});
  EXPECT_FALSE(fs::exists(folder / "plain-images"));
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

TEST_P(Video, SaysWhatItsColoursAre) {
  if (GetParam() == "gif") GTEST_SKIP() << "a GIF has no tags";
  const std::string name = "film." + GetParam();
  succeed({"render", "scene.json", "--size=64x48", "--frames=2", "-o", name});
  const std::string report = Process{{{"ffmpeg", "-i", name}, folder.path()}}.wait().errors;
  EXPECT_THAT(report, HasSubstr("yuv420p(tv, bt709/bt709/iec61966-2-1"));
  EXPECT_THAT(report, HasSubstr(GetParam() == "mp4" ? "Video: h264" : "Video: vp9"));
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

INSTANTIATE_TEST_SUITE_P(Formats, Video, testing::Values("gif", "mp4", "WEBM"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace diorama::test
