// What is played is what is replayed.

#include <gmock/gmock.h>

#include "levels.hpp"
#include "player/player.hpp"
#include "player/recorder.hpp"
#include "support/pictures.hpp"
#include "support/process.hpp"

namespace diorama::test {
namespace {

/// A door, a lift that a tripwire starts, and a wall to push, in a row.
constexpr const char* machines = R"({"diorama": 1, "camera": {"type": "first_person", "position": [96, 96]},
  "environment": {"floor": "art.png"},
  "nodes": [{"position": [150, 110], "animation": {"velocity": [40, 0]}, "sprite": {"image": "art.png"}},
            {"grid": {"rows": ["###########", "#.D.TL.P..#", "###########"], "legend": {
    "#": {"wall": "art.png"}, "D": {"door": "art.png"}, "P": {"wall": "#ff8000", "pushable": true},
    "T": {"trigger": {"tags": ["up"], "when": "crossed"}},
    "L": {"floor": "#00ff00", "movers": [{"moves": "floor", "to": 12, "speed": 20, "tag": "up"}]}}}}]})";

class Recording : public testing::Test {
 protected:
  static constexpr Size window{96, 60};

  Recording() { save_png(ramp({32, 32}, 200).sheet_image(), folder / "art.png").value(); }

  void record(const std::string& level) {
    const app::Request request{.file = folder.write("level.json", level), .renderer = {.threads = 1}};
    player_ = std::make_unique<app::Player>(request, app::open_level(request));
    recorder_ = std::make_unique<app::Recorder>(folder / "walk.json", player_->file());
    step({});
  }

  void step(const Input& input) {
    player_->step(input, window);
    recorder_->follow(player_->file(), window);
    const app::Viewer& viewer = player_->file().viewer();
    Image frame{window};
    renderer_.draw(viewer.scene(), viewer.camera(), frame).value();
    seen.emplace_back(reinterpret_cast<const char*>(frame.row(0)), sizeof(Color) * window.width * window.height);
  }

  /// At 20 frames a second. `pressed` is for the first alone.
  void play(const Keys& held, int frames, const Keys& pressed = {}) {
    for (int i = 0; i < frames; ++i) step({.seconds = 0.05, .held = held, .pressed = i == 0 ? pressed : Keys{}});
  }

  void walk_through_machines() {
    record(machines);
    play({Key::w}, 6);
    play({}, 24, {Key::space});
    play({Key::w, Key::right}, 2, {Key::p});
    play({Key::w}, 34, {Key::q});
    play({Key::left}, 2, {Key::p});
    play({}, 20, {Key::space});
    play({Key::d}, 4, {Key::tab});
    finish();
  }

  void finish() { recorder_->finish(); }
  [[nodiscard]] Vec2 position() const { return player_->file().viewer().first_person.position; }

  [[nodiscard]] Outcome render(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {DIORAMA_COMMAND_FILE, "render"});
    return Process{{arguments, folder.path()}}.wait();
  }

  [[nodiscard]] std::vector<std::string> replayed(const std::string& fps) const {
    const Outcome outcome = render({"walk.json", "-o", "-", "--fps", fps});
    EXPECT_EQ(outcome.errors, "");
    std::vector<std::string> frames;
    for (std::size_t at = 0; at < outcome.output.size(); at += seen[0].size())
      frames.push_back(outcome.output.substr(at, seen[0].size()));
    return frames;
  }

  Folder folder;
  std::vector<std::string> seen;

 private:
  std::unique_ptr<app::Player> player_;
  std::unique_ptr<app::Recorder> recorder_;
  Renderer renderer_{{.threads = 1}};
};

TEST_F(Recording, AReplayShowsEveryFrameThatWasPlayed) {
  walk_through_machines();
  ASSERT_GT(position().x, 6 * 64);
  std::filesystem::remove(folder / "level.json");
  const std::vector<std::string> frames = replayed("20");
  ASSERT_EQ(frames.size(), seen.size());
  for (std::size_t i = 0; i < frames.size(); ++i) ASSERT_TRUE(frames[i] == seen[i]) << i;
}

TEST_F(Recording, AHigherRateMovesSmoothlyThroughTheSameMoments) {
  walk_through_machines();
  const std::vector<std::string> frames = replayed("60");
  ASSERT_EQ(frames.size(), 3 * seen.size() - 2);
  for (std::size_t i = 0; i < seen.size(); ++i) ASSERT_TRUE(frames[3 * i] == seen[i]) << i;
  for (const int i : {4, 40, 41}) EXPECT_FALSE(frames[i] == frames[i - 1]) << i;  // Walking, and then the door.
}

TEST_F(Recording, AtAnotherSizeTheSideCameraShowsTheSameView) {
  record(one_sprite);
  play({Key::d}, 5);
  finish();
  EXPECT_EQ(render({"walk.json", "--time=0.25", "-o", "small.png"}).errors, "");
  EXPECT_EQ(render({"walk.json", "--time=0.25", "--size=288x180", "-o", "large.png"}).errors, "");
  const Image small = read_picture(folder / "small.png"), large = read_picture(folder / "large.png");
  EXPECT_NE(small.at(24, 30), black);
  EXPECT_EQ(small, paint(window, [&](int x, int y) { return large.at(3 * x + 1, 3 * y + 1); }));
}

TEST_F(Recording, EachLoadStartsAnotherWalkAndNoneIsLost) {
  record(corridor());
  play({}, 2, {Key::r});  // Nothing had happened yet.
  play({Key::w}, 4);
  play({Key::w}, 8, {Key::r});
  finish();
  EXPECT_EQ(replayed("20").size(), 6U);
  EXPECT_EQ(render({"walk-2.json", "--fps=20", "-o", "-"}).output.size(), 8 * seen[0].size());
  EXPECT_FALSE(std::filesystem::exists(folder / "walk-3.json"));
}

TEST_F(Recording, ADamagedStepIsNamed) {
  record(corridor());
  play({Key::right}, 3);
  finish();
  std::string text = read_file(folder / "walk.json");
  folder.write("walk.json", text.replace(text.rfind("angle"), 5, "angel"));
  EXPECT_THAT(render({"walk.json", "-o", "-"}).errors,
              testing::StartsWith(R"(walk.json: in step 3 of the walk, "angel")"));
}

TEST_F(Recording, AFileThatCannotBeWrittenIsRefusedBeforeThePlay) {
  const app::Request request{.file = folder.write("level.json", one_sprite)};
  const app::OpenFile played{request, app::open_level(request)};
  for (const char* name : {"level.json", "art.png", "no/walk.json", "walk.mp4"}) {
    EXPECT_ANY_THROW((app::Recorder{folder / name, played})) << name;
  }
}

}  // namespace
}  // namespace diorama::test
