#include <gtest/gtest.h>

#include "support/pictures.hpp"
#include "support/process.hpp"

namespace diorama::test {
namespace {

class Example : public testing::Test {
 protected:
  void SetUp() override {
    if (std::string_view{DIORAMA_EXAMPLES_DIR}.empty()) GTEST_SKIP() << "DIORAMA_EXAMPLES is off";
  }

  // Returns what it printed.
  std::string run(const std::string& name) {
    const Outcome outcome = Process{{.arguments = {DIORAMA_EXAMPLES_DIR "/" + name}, .folder = folder_.path()}}.wait();
    EXPECT_EQ(outcome.status, 0) << outcome.errors;
    return outcome.output;
  }
  [[nodiscard]] Texture picture(const std::string& name) const { return load_texture(folder_ / name).value(); }
  [[nodiscard]] Sound sound(const std::string& name) const { return load_sound(folder_ / name).value(); }

 private:
  Folder folder_;
};

TEST_F(Example, TheVehicleKeepsItsWheelsWhileTheGroundGoesBy) {
  run("vehicle");
  const Texture first = picture("vehicle0.png"), later = picture("vehicle1.png");
  for (const Texture& frame : {first, later}) {
    EXPECT_EQ(frame.at(200, 184), rgb(0xd1463d));
    EXPECT_EQ(frame.at(173, 203), rgb(0x23202e));
    EXPECT_EQ(frame.at(227, 203), rgb(0x23202e));
  }
  EXPECT_NE(first.at(178, 193), later.at(178, 193));  // A spoke has turned.
  EXPECT_NE(first.at(240, 260), later.at(240, 260));
}

TEST_F(Example, TheMinimapShowsThePlayerAndTheLowWall) {
  run("minimap");
  const Texture frame = picture("minimap.png");
  EXPECT_EQ(frame.at(364 + 16, 8 + 52), white);
  EXPECT_EQ(frame.at(364 + 30, 8 + 42), rgb(0x7fab5c));
  EXPECT_EQ(frame.at(240, 2), rgb(0x2b2733));
}

TEST_F(Example, PickingNamesWhatIsUnderTheMouse) {
  EXPECT_EQ(run("picking"), "ball at texel 16, 16\nmoon at texel 122, 42\nnothing\nball at texel 16, 15\n");
}

TEST_F(Example, TheCoinHopsAndTurns) {
  run("animation");
  const Texture frame = picture("animation.png");
  for (const Point at : {Point{40, 150}, {160, 30}, {280, 150}}) EXPECT_EQ(frame.at(at.x, at.y), rgb(0xf7cf4f));
  EXPECT_EQ(frame.at(160, 150), black);
}

/// How many pixels of a region pass a test.
int count_in(const Texture& frame, Region region, bool (*passes)(Color)) {
  int count = 0;
  for (int y = region.y; y < region.y + region.height; ++y) {
    for (int x = region.x; x < region.x + region.width; ++x) count += passes(frame.at(x, y)) ? 1 : 0;
  }
  return count;
}

TEST_F(Example, TheFountainIsBlueAndTheFireworkGolden) {
  run("particles");
  const Texture frame = picture("particles.png");
  EXPECT_GT(count_in(frame, {0, 0, 160, 180}, [](Color c) { return c.b > c.r + 80; }), 500);
  EXPECT_GT(count_in(frame, {160, 0, 160, 180}, [](Color c) { return c.r > c.b + 80; }), 500);
}

TEST_F(Example, TheDialogueGrowsLetterByLetter) {
  run("dialogue");
  const auto ink_at = [&, frame = picture("dialogue.png")](int moment) {
    return count_in(frame, {0, 72 * moment, 240, 72}, [](Color c) { return c.r > 200; });
  };
  EXPECT_GT(ink_at(0), 50);
  EXPECT_GT(ink_at(1), ink_at(0));
  EXPECT_GT(ink_at(2), ink_at(1));
}

TEST_F(Example, TheBeeFliesFromLeftToRight) {
  run("sound");
  const Sound recording = sound("sound.wav");
  const auto lean_of = [](std::span<const float> samples) {
    double right_over_left = 0;
    for (std::size_t i = 0; i < samples.size(); i += 2)
      right_over_left += std::abs(samples[i + 1]) - std::abs(samples[i]);
    return right_over_left;
  };
  const std::size_t half = recording.samples().size() / 4 * 2;
  EXPECT_LT(lean_of(recording.samples().first(half)), -1);
  EXPECT_GT(lean_of(recording.samples().last(half)), 1);
}

TEST_F(Example, TheLightsAreThoseOfTheManual) {
  run("lights");
  EXPECT_TRUE(
      agrees(picture("lights.png").sheet_image(), read_picture(DIORAMA_SOURCE_DIR "/docs/pictures/lights.png")));
}

TEST_F(Example, TheGuardArrives) { EXPECT_TRUE(run("routes").ends_with("to 352, 224\nthere after 5 seconds\n")); }

TEST_F(Example, ASavedPushGoesOn) {
  EXPECT_EQ(run("saving"), "resumed at 0.5 s with 1 secret\nthe wall stopped at x = 256 at 2 s\n");
}

TEST_F(Example, DrawsIntoTheCallersPixels) {
  EXPECT_EQ(run("own_pixels"), "............\n..####......\n..####......\n......####..\n......####..\n............\n");
}

TEST_F(Example, TheRunnerReachesTheWall) {
  EXPECT_EQ(run("running"), "on the floor\non the ramp\nin the air\non the floor\nat the wall, seen from x = 480\n");
}

TEST(ExampleScenes, LoadWithoutAWarningAndShowSomething) {
  int scenes = 0;
  for (const auto& file : std::filesystem::directory_iterator{DIORAMA_SOURCE_DIR "/examples/scenes"}) {
    if (file.path().extension() != ".json") continue;
    ++scenes;
    LoadReport report;
    Scene scene = load(file, {}, &report).value();
    for (const Problem& warning : report.warnings) ADD_FAILURE() << to_string(warning);
    const Image frame = draw(scene, scene.camera(), {320, 180});
    for (const NodeId id : scene.children(Scene::root())) scene.remove(id);
    EXPECT_FALSE(agrees(frame, draw(scene, scene.camera(), {320, 180}))) << file;
  }
  EXPECT_GE(scenes, 3);
}

}  // namespace
}  // namespace diorama::test
