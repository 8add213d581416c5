#include <gtest/gtest.h>

#include "maze/maze.hpp"
#include "platformer/platformer.hpp"

namespace diorama {
namespace {

using games::Maze;
using games::Platformer;

const std::filesystem::path games_folder = std::filesystem::path{DIORAMA_SOURCE_DIR} / "examples/games";
constexpr Size window_size{640, 360};

template <class Game>
Image picture_of(const Game& game) {
  Image frame{window_size};
  Renderer renderer{{.threads = 1}};
  game.draw(renderer, frame).value();
  return frame;
}

std::string hud_text(const Scene& scene) {
  std::string text;
  const auto read = [&](NodeId node, const Affine& /*world*/, int /*level*/) {
    if (const Text* label = scene.get<Text>(node)) text += label->text + '\n';
  };
  scene.walk(read, scene.find("hud"));
  return text;
}

/// Plays the platformer as a person would: by holding keys until the fox is somewhere.
struct Runner {
  void hold(Keys keys, const std::function<bool()>& until) {
    const double give_up = game.scene().time() + 30;
    for (Keys pressed = keys; game.state() == Platformer::State::playing && game.scene().time() < give_up;
         pressed = {}) {
      game.update({.seconds = step, .held = keys, .pressed = pressed}, window_size);
      if (until()) return;
    }
  }
  [[nodiscard]] double column() const { return game.fox().feet().x / 64; }
  void run_to(double target) {
    hold({Key::right}, [&] { return column() >= target; });
  }
  void jump_to(double target) {
    hold({Key::right, Key::space}, [&] { return column() >= target; });
    land();
  }
  void bounce_at(double target) {
    hold({Key::right, Key::space}, [&] { return column() >= target; });
    hold({}, [&] { return game.fox().velocity.y < -1200; });
  }
  void land() {
    hold({}, [&] { return static_cast<bool>(game.fox().contacts.ground); });
  }
  void wait_for(const char* kind, const std::function<bool(double column)>& is_there) {
    const Scene& scene = game.scene();
    hold({}, [&] { return is_there(scene.position(scene.find_class(kind).front()).x / 64); });
  }

  double step = 1.0 / 60;
  Platformer game{games_folder / "platformer"};
};

class PlatformerAtRate : public testing::TestWithParam<int> {};

TEST_P(PlatformerAtRate, ScriptedInputReachesTheVan) {
  Runner fox{.step = 1.0 / GetParam()};
  const Image start = picture_of(fox.game);
  fox.run_to(19.5);  // Up the slope.
  EXPECT_EQ(fox.game.fox().feet().y, 10 * 64);
  fox.jump_to(25);
  fox.run_to(28);
  fox.jump_to(31.5);  // Onto the one-way planks, above the beetles.
  EXPECT_EQ(fox.game.fox().feet().y, 10 * 64);
  fox.run_to(32.5);
  fox.jump_to(36);
  fox.run_to(37.6);
  fox.jump_to(42.5);
  fox.bounce_at(45.1);  // A toadstool throws it up the cliff.
  fox.jump_to(49);
  fox.run_to(57.2);
  fox.wait_for("raft", [](double raft) { return raft > 62; });
  fox.wait_for("raft", [](double raft) { return raft < 62; });
  fox.jump_to(60.2);
  fox.wait_for("raft", [](double raft) { return raft > 75.4; });
  fox.jump_to(78);
  fox.run_to(79.2);
  fox.jump_to(83);
  fox.jump_to(86.5);

  fox.bounce_at(88.1);
  fox.run_to(100.6);
  fox.jump_to(105.5);
  fox.jump_to(110);
  fox.run_to(120);
  EXPECT_EQ(fox.game.state(), Platformer::State::won) << "at column " << fox.column();

  EXPECT_GE(fox.game.fireflies(), 6);
  EXPECT_NE(hud_text(fox.game.scene()).find("Home in"), std::string::npos);
  EXPECT_FALSE(picture_of(fox.game) == start);
}

INSTANTIATE_TEST_SUITE_P(FrameRates, PlatformerAtRate, testing::Values(30, 60, 144));

TEST(Platformer, FallingInTheLakeThreeTimesEndsTheGame) {
  Runner fox;
  for (const int lives : {2, 1, 0}) {
    fox.run_to(21.4);
    fox.hold({}, [&] { return fox.game.lives() == lives; });
    EXPECT_EQ(fox.game.lives(), lives);
  }
  EXPECT_EQ(fox.game.state(), Platformer::State::lost);
  EXPECT_NE(hud_text(fox.game.scene()).find("left without you"), std::string::npos);
}

/// Plays the maze with the mouse and keys: it walks from cell to cell, and casts at any ghost that it sees.
struct Explorer {
  void press(Keys keys, double toward) {
    const double turn = heading(direction(toward - game.camera().angle));
    game.update(
        {.seconds = 1.0 / 30, .held = keys, .pressed = keys, .mouse_motion = {turn / Maze::degrees_per_pixel, 0}},
        window_size);
  }
  [[nodiscard]] std::optional<double> ghost_in_sight() const {
    const Vec2 eye = game.camera().position;
    for (const NodeId ghost : game.scene().find_class("ghost")) {
      const Vec2 at = game.scene().position(ghost);
      if (game.scene().elevation(ghost) == 0 && line_of_sight(game.scene(), eye, at, {.holes = false}))
        return heading(at - eye);
    }
    return std::nullopt;
  }
  /// False if the way is shut.
  bool walk(std::initializer_list<Vec2> cells) {
    for (const Vec2 cell : cells) {
      const auto way = [&] { return (cell + Vec2{0.5, 0.5}) * Maze::unit - game.camera().position; };
      for (int frame = 0; length(way()) > 6 && game.state() == Maze::State::playing; ++frame) {
        if (frame == 200) return false;
        const auto ghost = fights ? ghost_in_sight() : std::nullopt;
        press(ghost ? Keys{Key::space} : Keys{Key::w}, ghost.value_or(heading(way())));
      }
    }
    return true;
  }

  bool fights = true;
  Maze game{games_folder / "maze"};
};

TEST(Maze, ScriptedInputTakesTheCrystal) {
  Explorer player;
  const Image start = picture_of(player.game);
  ASSERT_TRUE(player.walk(
      {{8, 12}, {7, 13}, {3, 13}, {3, 11}, {1, 11}, {1, 9}, {5, 9}, {5, 7}, {2, 7}, {2, 5}, {5, 5}, {5, 3}, {3, 3}}));
  EXPECT_EQ(player.game.message(), "You found the gold key");
  ASSERT_TRUE(player.walk(
      {{5, 3}, {5, 5}, {2, 5}, {2, 7}, {5, 7}, {5, 9}, {1, 9}, {1, 11}, {3, 11}, {3, 13}, {7, 13}, {10, 11}}));
  player.press({Key::e}, -90);
  ASSERT_TRUE(player.walk({{10, 8}, {12, 8}}));
  player.press({Key::e}, 0);
  ASSERT_TRUE(player.walk({{16, 8}}));
  player.press({Key::e}, 90);
  ASSERT_TRUE(player.walk({{16, 10}, {17, 10}, {17, 12}, {16, 12}}));
  EXPECT_EQ(player.game.message(), "You found the charm");
  ASSERT_TRUE(player.walk({{17, 12}, {17, 10}, {16, 10}, {16, 8}, {17, 7}, {17, 5}, {14, 5}, {14, 3}, {16, 3}}));
  ASSERT_TRUE(player.walk({{14, 3}, {14, 5}, {17, 5}, {17, 7}, {14, 8}}));
  player.press({Key::e}, 180);
  ASSERT_TRUE(player.walk({{10, 8}, {10, 5}}));
  player.press({Key::e}, -90);
  ASSERT_TRUE(player.walk({{10, 1}}));
  EXPECT_EQ(player.game.state(), Maze::State::won) << player.game.message();
  EXPECT_NE(hud_text(player.game.scene()).find("The crystal is yours"), std::string::npos);
  EXPECT_FALSE(picture_of(player.game) == start);
}

TEST(Maze, ALockedDoorStaysShutWithoutItsKey) {
  Explorer player;
  ASSERT_TRUE(player.walk({{10, 11}}));
  player.press({Key::e}, -90);
  ASSERT_TRUE(player.walk({{10, 8}, {12, 8}}));
  player.press({Key::e}, 0);
  EXPECT_EQ(player.game.message(), "This door needs the gold key");
  EXPECT_FALSE(player.walk({{14, 8}}));
}

TEST(Maze, GhostsWinAgainstSomeoneWhoNeverCasts) {
  Explorer player{.fights = false};
  ASSERT_TRUE(player.walk({{7, 13}, {3, 13}}));
  for (int frame = 0; frame < 600; ++frame) player.press({}, 0);
  EXPECT_EQ(player.game.state(), Maze::State::lost);
}

}  // namespace
}  // namespace diorama
