#include "maze/maze.hpp"

#include "games/playing.hpp"

namespace diorama::test {
namespace {

using games::Maze;

/// Plays the maze with the mouse and keys: it walks from cell to cell, and casts at any ghost that it sees.
struct Explorer {
  void press(Keys keys, double toward, double pitch = 0) {
    const Vec2 look{heading(direction(toward - game.camera().angle)), game.camera().pitch - pitch};
    game.update({.seconds = 1.0 / 30, .held = keys, .pressed = keys, .mouse_motion = look / Maze::degrees_per_pixel},
                window_size);
    setup.mixer.skip(1.0 / 30);
  }
  [[nodiscard]] const Walker& hero() const { return game.garden().walkers.front(); }
  /// False if it sees none.
  bool cast_at_a_ghost() {
    for (const Walker& ghost : std::span{game.garden().walkers}.subspan(1)) {
      const Vec2 way = ghost.position - hero().position;
      const double pitch = heading({length(way), ghost.feet - hero().feet});
      const auto hit = cast_ray(game.scene(), hero().position, heading(way),
                                {.height = hero().feet + 32, .ignore = hero().node, .pitch = pitch});
      if (!fights || !hit || hit->node != ghost.node || std::abs(pitch) > 30) continue;
      press({Key::space}, heading(way), pitch);
      return true;
    }
    return false;
  }
  /// False if the way is shut.
  bool walk(std::initializer_list<Vec2> cells) {
    for (const Vec2 cell : cells) {
      const auto way = [&] { return (cell + Vec2{0.5, 0.5}) * 64 - hero().position; };
      for (int frame = 0; length(way()) > 6 && game.state() == Maze::State::playing; ++frame) {
        if (frame == 300) return false;
        if (!cast_at_a_ghost()) press({Key::w}, heading(way()));
      }
    }
    return true;
  }
  void wait(double seconds) {
    for (int frame = 0; frame < seconds * 30; ++frame) press({}, game.camera().angle);
  }

  bool fights = true;
  Folder saves{};
  games::Setup setup = setup_of("maze", saves);
  Maze game{setup};
};

TEST(Maze, ItsLevelLoadsWithNoWarning) {
  LoadReport report;
  load(setup_of("maze", Folder{}).assets / "level.tmx", {.view = View::first_person}, &report).value();
  for (const Problem& warning : report.warnings) ADD_FAILURE() << to_string(warning);
}

TEST(Maze, ScriptedInputTakesTheCrystal) {
  Explorer player;
  ASSERT_TRUE(player.walk({{8, 12},
                           {7, 13},
                           {3, 13},
                           {3, 11},
                           {1, 11},
                           {1, 9},
                           {4, 9},
                           {5, 8.6},
                           {5, 7},
                           {2, 7},
                           {2, 5},
                           {5, 5},
                           {5, 3},
                           {3, 3}}));
  EXPECT_EQ(player.game.message(), "You found the gold key");
  ASSERT_TRUE(player.walk({{5, 3},
                           {5, 1},
                           {5, 5},
                           {2, 5},
                           {2, 7},
                           {5, 7},
                           {5, 8.6},
                           {4, 9},
                           {1, 9},
                           {1, 11},
                           {3, 11},
                           {3, 13},
                           {7, 13},
                           {10, 11}}));
  player.press({Key::e}, -90);
  ASSERT_TRUE(player.walk({{10, 8}, {12, 8}}));
  player.press({Key::e}, 0);
  ASSERT_TRUE(player.walk({{16, 8}}));
  player.press({Key::e}, 90);
  ASSERT_TRUE(player.walk({{16, 10}, {17, 10}, {17, 12}, {16, 12}}));
  EXPECT_EQ(player.game.message(), "You found the charm");

  ASSERT_TRUE(player.walk({{17, 12}, {17, 10}, {16, 10}, {16, 8}, {17, 8}, {17, 5}}));  // Up the stairs.
  EXPECT_EQ(player.hero().feet, 64);
  ASSERT_TRUE(player.walk({{14, 5}, {14, 1}, {14, 3}, {15, 3}, {14, 3}, {14, 5}, {17, 5}, {17, 8}, {14, 8}}));
  player.press({Key::e}, 180);
  ASSERT_TRUE(player.walk({{10, 8}, {10, 5}}));
  player.press({Key::e}, -90);
  ASSERT_TRUE(player.walk({{10, 2}}));
  EXPECT_FALSE(player.walk({{10, 1}}));
  player.press({Key::e}, -90);  // The lift.
  player.wait(1.6);
  ASSERT_TRUE(player.walk({{10, 1}}));
  EXPECT_EQ(player.game.state(), Maze::State::won) << player.game.message();
  EXPECT_GT(player.hero().feet, 70);
  EXPECT_GT(loudness(player.setup.mixer), 0.1);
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

TEST(Maze, AGhostFollowsOutOfItsHallAndRoundTheCorner) {
  Explorer player{.fights = false};
  ASSERT_TRUE(player.walk({{10, 11}}));
  player.press({Key::e}, -90);
  const std::vector<Walker>& walkers = player.game.garden().walkers;
  const auto from_the_hall = std::ranges::find(walkers, Vec2{10.5, 7.5} * 64, &Walker::position);
  ASSERT_NE(from_the_hall, walkers.end());
  ASSERT_TRUE(player.walk({{10, 10}, {10, 11}, {13, 13}}));
  ASSERT_FALSE(line_of_sight(player.game.scene(), from_the_hall->position, player.hero().position));
  player.wait(20);
  EXPECT_LT(length(from_the_hall->position - player.hero().position), 200);
  EXPECT_EQ(player.game.state(), Maze::State::lost);
}

TEST(Maze, ACastLeavesAMarkAndASavedGameComesBackToThePixel) {
  Explorer player;
  ASSERT_TRUE(player.walk({{10, 11}}));
  player.press({Key::space}, -60);
  player.press({Key::e}, -90);
  player.wait(0.2);  // The door is half open, and sparks are in the air.
  player.press({Key::f5}, -80);
  const auto view = [&] {
    Image frame{320, 180};
    Renderer{{.threads = 1}}.draw(player.game.scene(), player.game.camera(), frame).value();
    return frame;
  };
  const Image saved = view();
  ASSERT_TRUE(player.walk({{10, 8}}));
  EXPECT_FALSE(view() == saved);
  player.game.update({.pressed = {Key::f9}}, window_size);
  EXPECT_TRUE(view() == saved);
  EXPECT_TRUE(std::ranges::any_of(player.game.scene().find_class("passing"),
                                  [&](NodeId node) { return player.game.scene().get<Decal>(node) != nullptr; }));
  EXPECT_TRUE(player.walk({{10, 8}}));
}

}  // namespace
}  // namespace diorama::test
