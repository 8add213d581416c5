// Pictures as layers, and loops.

#include <numeric>

#include "command.hpp"

namespace diorama::test {
namespace {

class Loops : public Command {
 protected:
  static constexpr int band = 4;

  /// Layer `number` shows only in its own band of rows, where each pixel says its column.
  void paint_layer(const std::string& name, int number, int width, int layers = 3) const {
    const auto color_at = [&](int x, int y) {
      return y / band == number ? Color{static_cast<std::uint8_t>(x % 256), static_cast<std::uint8_t>(x / 256), 200}
                                : transparent;
    };
    std::filesystem::create_directories((folder / name).parent_path());
    save_png(paint({width, band * layers}, color_at), folder / name).value();
  }

  Words paint_layers(const std::vector<int>& widths) const {
    Words names;
    for (const int width : widths) {
      names.push_back("layer" + std::to_string(names.size()) + ".png");
      paint_layer(names.back(), static_cast<int>(names.size()) - 1, width, static_cast<int>(widths.size()));
    }
    return names;
  }

  /// The raw frames of `render`.
  struct Film {
    std::vector<std::string> frames;
    int width = 0;
    std::string errors;

    /// How far a layer moves from each frame to the next, and from the last back to the first.
    [[nodiscard]] std::vector<int> steps(int layer, int period) const {
      const auto column = [&](const std::string& frame) {
        const std::size_t at = std::size_t{4} * layer * band * width;
        return static_cast<std::uint8_t>(frame[at]) + 256 * static_cast<std::uint8_t>(frame[at + 1]);
      };
      std::vector<int> all;
      all.reserve(frames.size());
      for (std::size_t i = 0; i < frames.size(); ++i) {
        all.push_back((column(frames[(i + 1) % frames.size()]) - column(frames[i]) + period) % period);
      }
      return all;
    }

    /// In all. It fails the test unless the steps are even.
    [[nodiscard]] double travel(int layer, int period) const {
      const std::vector<int> all = steps(layer, period);
      EXPECT_LE(std::ranges::max(all) - std::ranges::min(all), 1) << "layer " << layer << " jumps";
      return std::accumulate(all.begin(), all.end(), 0.0);
    }

    [[nodiscard]] bool doubles_a_frame() const {
      return std::adjacent_find(frames.begin(), frames.end()) != frames.end() || frames.front() == frames.back();
    }
  };

  [[nodiscard]] Film film(Words arguments, Size size, const Words& flags = {"--loop"}) const {
    arguments.insert(arguments.begin(), {"render", "-o", "-"});
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    const Outcome outcome = run(arguments);
    const std::size_t bytes = std::size_t{4} * size.width * size.height;
    if (outcome.output.empty() || outcome.output.size() % bytes != 0)
      throw std::runtime_error{"no film: " + outcome.errors};
    Film result{.frames = {}, .width = size.width, .errors = outcome.errors};
    for (std::size_t at = 0; at < outcome.output.size(); at += bytes)
      result.frames.push_back(outcome.output.substr(at, bytes));
    return result;
  }

  /// A node that shows layer `number`, with its left edge on that of a frame 64 wide.
  static std::string strip(int number, const std::string& keys, const std::string& sprite = R"("repeat": "x")") {
    const std::string name = "layer" + std::to_string(number);
    return R"({"name": ")" + name + R"(", )" + keys + R"(, "sprite": {"image": ")" + name + R"(.png", )" + sprite +
           "}}";
  }
};

TEST_F(Loops, HaveNoJumpAndNoDoubledFrameWhateverTheWidths) {
  for (const std::vector<int>& widths : {std::vector{64, 64, 64},
                                         {97, 61, 131},
                                         {301, 53, 47},
                                         {40, 300, 41, 77, 59},
                                         {50},
                                         {4099, 41},
                                         {31, 17, 4099}}) {
    const int count = static_cast<int>(widths.size());
    const Film loop = film(paint_layers(widths), {std::ranges::min(widths), band * count});
    EXPECT_EQ(loop.errors, "");
    EXPECT_FALSE(loop.doubles_a_frame());
    double behind = 0;
    for (int layer = 0; layer < count; ++layer) {
      const double travel = loop.travel(layer, widths[layer]);
      EXPECT_GT(travel, behind);
      behind = travel;
    }
  }
}

TEST_F(Loops, KeepGivenDepthsExactlyWhereTheyCan) {
  const Film loop = film(paint_layers({64, 96, 64}), {64, 12}, {"--loop", "--depths=4,2,1"});
  EXPECT_EQ(loop.errors, "");
  EXPECT_EQ(loop.travel(0, 64), 192);
  EXPECT_EQ(loop.travel(1, 96), 384);
  EXPECT_EQ(loop.travel(2, 64), 768);
}

TEST_F(Loops, ChangeGivenDepthsALittleWhereTheyMustAndSaySo) {
  const Film loop = film(paint_layers({101, 67, 89}), {67, 12}, {"--loop", "--depths=3.7,1.9,1", "--seconds=6"});
  EXPECT_EQ(loop.frames.size(), 180U);
  EXPECT_THAT(loop.errors, HasSubstr("% of its speed"));
  EXPECT_NEAR(loop.travel(2, 89) / loop.travel(0, 101), 3.7, 3.7 * 0.08);
  EXPECT_NEAR(loop.travel(2, 89) / loop.travel(1, 67), 1.9, 1.9 * 0.08);
}

TEST_F(Loops, GoRoundMoreOftenRatherThanStandStill) {
  const Film loop = film(paint_layers({16, 16}), {16, 8}, {"--loop", "--seconds=20", "--fps=50"});
  EXPECT_EQ(loop.frames.size(), 1000U);
  EXPECT_FALSE(loop.doubles_a_frame());
}

TEST_F(Loops, AScaleEnlargesEachPixel) {
  Words arguments = paint_layers({40, 50, 60});
  arguments.insert(arguments.begin(), {"render", "--loop", "--frames=7"});
  for (const Words& more : {Words{"-o", "a%d.png"}, {"--scale=3", "-o", "b%d.png"}}) {
    arguments.insert(arguments.end(), more.begin(), more.end());
    succeed(arguments);
  }
  const Image small = picture("a3.png");
  EXPECT_EQ(picture("b3.png"), paint({120, 36}, [&](int x, int y) { return small.at(x / 3, y / 3); }));
}

TEST_F(Loops, AFolderIsTakenInNaturalOrderWhichIsPrinted) {
  paint_layer("art/Hills 10.png", 2, 40);
  paint_layer("art/hills 9.png", 1, 40);
  paint_layer("art/hills.png", 0, 40);
  folder.write("art/licence.txt", "Free");
  folder.write("art/._hills.png", "A Mac left this");
  const Outcome outcome = run({"render", "art", "-o", "still.png"});
  EXPECT_EQ(outcome.errors, "");
  EXPECT_EQ(outcome.output,
            "From far to near:\n  hills.png at depth 4\n  hills 9.png at depth 2\n  Hills 10.png at depth 1\n");
  EXPECT_EQ(picture("still.png").size(), (Size{40, 12}));

  EXPECT_TRUE(fails_with(run({"render", "art", "-o", "art/hills 9.png"}), 1, "will not overwrite"));
  folder.write("art/sky.png", read_file(folder / "art.png").substr(0, 60));
  EXPECT_TRUE(fails_with(run({"render", "art", "-o", "still.png"}), 1, "sky.png"));
}

TEST_F(Loops, ShortPicturesStandOnTheBottomButASkyHangsFromTheTop) {
  save_png(solid({1, 6}, rgb(0x0000ff)).sheet_image(), folder / "sky.png").value();
  save_png(Image{20, 10}, folder / "air.png").value();
  save_png(solid({30, 2}, rgb(0x00ff00)).sheet_image(), folder / "grass.png").value();
  succeed({"render", "sky.png", "air.png", "grass.png", "-o", "a.png"});
  const auto expected = [](int /*x*/, int y) { return rgb(y < 6 ? 0x0000ff : 0x00ff00 * static_cast<int>(y >= 8)); };
  EXPECT_EQ(picture("a.png"), paint({20, 10}, expected));
  EXPECT_THAT(run({"render", "grass.png", "art.png", "-o", "a.png"}).errors,
              HasSubstr("art.png: warning: this picture is opaque"));
}

TEST_F(Loops, ConvertWritesTheSameLoop) {
  Words arguments = paint_layers({97, 61, 131});
  const Words flags{"--loop", "--seconds=2", "--depths=5,2,1"};
  const Film direct = film(arguments, {61, 12}, flags);
  arguments.insert(arguments.begin(), {"convert", "-o", "loop.json"});
  arguments.insert(arguments.end(), flags.begin(), flags.end());
  succeed(arguments);
  EXPECT_TRUE(film({"loop.json"}, {61, 12}, {"--size=61x12", "--seconds=2"}).frames == direct.frames);
}

TEST_F(Loops, ALevelScrollsByItsOwnParallaxDepthAndDrift) {
  paint_layers({80, 100, 70});
  write_scene(R"("nodes": [)" + strip(0, R"("parallax": [0, 0], "animation": {"velocity": [-7, 0]})") + ',' +
              strip(1, R"("depth": 2)", R"("repeat": "x", "keep_size": true)") + ',' +
              strip(2, R"("parallax": [1.3, 1])") + ']');
  const Film loop = film({"scene.json", "--size=64x12"}, {64, 12});
  EXPECT_FALSE(loop.doubles_a_frame());
  EXPECT_GT(loop.travel(0, 80), 0);
  EXPECT_NEAR(loop.travel(2, 70) / loop.travel(1, 100), 2.6, 2.6 * 0.08);
  EXPECT_THAT(loop.errors, testing::Not(HasSubstr("jumps")));
}

TEST_F(Loops, ASlowDriftAloneIsHastenedUntilItMovesInEveryFrame) {
  paint_layers({200});
  write_scene(R"("nodes": [)" + strip(0, R"("parallax": [0, 0], "animation": {"velocity": [-2, 0]})") + ']');
  for (const Words& flags : {Words{"--loop"}, {"--loop", "--seconds=3"}}) {
    const Film loop = film({"scene.json", "--size=64x4"}, {64, 4}, flags);
    EXPECT_FALSE(loop.doubles_a_frame());
    EXPECT_EQ(loop.travel(0, 200), 200);
    EXPECT_THAT(loop.errors, HasSubstr("% of its speed"));
  }
}

TEST_F(Loops, SnappingMakesNoJump) {
  paint_layers({512, 704});
  write_scene(R"("camera": {"snap": true}, "nodes": [)" + strip(0, R"("depth": 2.7)") + ',' +
              strip(1, R"("depth": 1.3)") + ']');
  EXPECT_THAT(film({"scene.json", "--size=64x8", "--seconds=2"}, {64, 8}).errors, testing::Not(HasSubstr("jumps")));
}

TEST_F(Loops, WhatDoesNotRepeatHoldsStillWithAWarning) {
  paint_layers({80, 100, 70});
  const std::string child = R"("children": [)" + strip(2, R"("parallax": [1, 1])") + ']';
  write_scene(R"("nodes": [)" + strip(0, R"("parallax": [0.5, 1])") + ',' + strip(1, child, R"("repeat": "none")") +
              ']');
  const Film loop = film({"scene.json", "--size=64x12"}, {64, 12});
  EXPECT_THAT(loop.errors, HasSubstr(R"("layer1" does not repeat, so it holds still)"));
  EXPECT_EQ(loop.travel(1, 100), 0);
  EXPECT_EQ(loop.travel(2, 70), 2 * loop.travel(0, 80));
}

TEST_F(Loops, TileLayersAndGroundsComeRoundAndSoDoesALevelThatRepeatsDownward) {
  for (const char* node :
       {R"("tiles": {"set": [{"image": "art.png"}], "cell": [32, 32], "rows": ["1 . . 1 ."], "repeat": "x"})",
        R"("position": [0, 9], "ground": {"image": "art.png", "near": 0.5, "far": 3})",
        R"("rotation": 20, "sprite": {"image": "art.png", "repeat": "xy"})",
        R"("sprite": {"image": "art.png", "repeat": "y"})"}) {
    write_scene(R"("nodes": [{)" + std::string{node} + "}]");
    const Film loop = film({"scene.json", "--size=96x32"}, {96, 32});
    EXPECT_THAT(loop.errors, testing::Not(HasSubstr("jumps"))) << node;
    EXPECT_FALSE(loop.doubles_a_frame()) << node;
  }
}

TEST_F(Loops, TheLengthSuitsAClipOrElseTheJumpIsTold) {
  write_scene(R"("nodes": [{"sprite": {"image": "art.png", "repeat": "x"}},
                           {"screen": true, "scale": 9, "sprite": {"image": {"frames": ["#ff0000", "#0000ff"], "seconds": 0.7}}}])");
  const Film loop = film({"scene.json", "--size=64x12"}, {64, 12});
  EXPECT_EQ(loop.errors, "");
  EXPECT_EQ(loop.frames.size() % 42, 0U);
  EXPECT_THAT(film({"scene.json", "--size=64x12", "--seconds=1"}, {64, 12}).errors, HasSubstr("the loop jumps"));
}

TEST_F(Loops, InFirstPersonItIsOneTurn) {
  write_scene(R"("camera": {"type": "first_person", "position": [90, 100], "angle": 10},
                 "nodes": [{"grid": {"rows": ["###", "#.#", "###"], "legend": {"#": {"wall": "art.png"}}}}])");
  const Film turn = film({"scene.json", "--size=32x20", "--frames=4"}, {32, 20});
  ASSERT_EQ(turn.frames.size(), 4U);
  EXPECT_TRUE(turn.frames[3] == film({"scene.json", "--size=32x20"}, {32, 20}, {"--angle=280"}).frames[0]);
  EXPECT_EQ(film({"scene.json", "--size=32x20"}, {32, 20}).frames.size(), 240U);
}

TEST_F(Loops, MistakesAreNamed) {
  const Words two = paint_layers({40, 40});
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "--loop", "-o", "-"}), 1, "needs a layer that repeats"));
  EXPECT_TRUE(fails_with(run({"render", two[0], "scene.json"}), 2, "scene.json is no picture"));
  EXPECT_TRUE(fails_with(run({"render", "scene.json", "--depths=1"}), 1, "--depths is for pictures"));
  EXPECT_TRUE(fails_with(run({"render", two[0], two[1], "--depths=3,2,1"}), 2, "3 depths for 2 pictures"));
  EXPECT_TRUE(fails_with(run({"render", two[0], two[1], "--depths=2,0"}), 2, "numbers above 0"));
  EXPECT_TRUE(fails_with(run({"render", two[0], "--loop", "-o", "a.png"}), 2, "several frames need"));
  EXPECT_TRUE(fails_with(run({"render", two[0], "--loop", "--whole"}), 2, "cannot go with"));
  EXPECT_TRUE(fails_with(run({"render", two[0], two[1], "--max-total-pixels=500"}), 1, "--max-total-pixels"));
}

TEST_F(Loops, RealArtBecomesAGifOfTheVeryFrames) {
  SKIP_WITHOUT_CORPUS();
  if (!is_installed("ffmpeg")) GTEST_SKIP() << "ffmpeg is not installed";
  Words arguments{"render", "--loop", "--seconds=1", "-o", "street.gif"};
  for (const std::string name : {"back", "mid", "fore"}) {
    arguments.push_back(
        (corpus() / "corpus/art/cyberpunk-street" / ("cyberpunk_street_" + name + "ground.png")).string());
  }
  EXPECT_EQ(run(arguments).errors, "");
  const Outcome decoded =
      Process{{{"ffmpeg", "-i", "street.gif", "-f", "rawvideo", "-pix_fmt", "rgba", "-"}, folder.path()}}.wait();
  arguments[4] = "-";
  arguments.emplace_back("--fps=25");
  EXPECT_EQ(decoded.output.size(), std::size_t{25} * 512 * 192 * 4);
  EXPECT_TRUE(decoded.output == run(arguments).output);
}

}  // namespace
}  // namespace diorama::test
