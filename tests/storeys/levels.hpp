#pragma once

#include "first_person_formats/levels.hpp"
#include "query/levels.hpp"
#include "support/pictures.hpp"

namespace diorama::test {

inline constexpr Color grey = rgb(0x808080);

/// A stretch of a corridor that runs east, from y = 0 to 64.
inline std::vector<Vec2> stretch(double west, double east) { return {{west, 0}, {east, 0}, {east, 64}, {west, 64}}; }

enum class Made { of_sectors, of_cells };

/// One square of 64 in that corridor.
struct Square {
  double floor = 0, ceiling = 128;
  std::vector<Mover> movers{};
  std::optional<Trigger> trigger{};  ///< On its west edge.
};

/// Closed all round. Floors are green, ceilings blue, lower faces red, upper faces yellow and walls grey.
inline Scene corridor_of(const std::vector<Square>& squares, Made made) {
  const auto count = static_cast<int>(squares.size());
  Sectors::Plan plan{.wall = grey};
  Grid grid{{count + 2, 3}};
  for (int i = 0; i < 3 * (count + 2); ++i) grid.set({i / 3, i % 3}, {.wall = grey});
  for (int x = 0; x < count; ++x) {
    const Square& square = squares[x];
    plan.areas.push_back({.points = stretch(64 * x, 64 * x + 64),
                          .floor_height = square.floor,
                          .ceiling_height = square.ceiling,
                          .floor = green,
                          .ceiling = blue,
                          .upper = yellow,
                          .lower = red,
                          .edges = {{3, {.trigger = square.trigger}}},
                          .movers = square.movers});
    grid.set({x + 1, 1}, {.floor = green,
                          .ceiling = blue,
                          .floor_height = square.floor,
                          .ceiling_height = square.ceiling,
                          .upper = yellow,
                          .lower = red,
                          .movers = square.movers,
                          .trigger = square.trigger});
  }
  Scene scene;
  put(scene, made == Made::of_sectors ? Node{.name = "level", .drawable = Sectors{plan}}
                                      : Node{.name = "level", .position = {-64, -64}, .drawable = grid});
  return scene;
}

/// Each test runs on sectors and on a grid.
class BothKinds : public testing::TestWithParam<Made> {
 protected:
  void build(const std::vector<Square>& squares) { scene = corridor_of(squares, GetParam()); }

  /// The game's loop.
  void play(double seconds, Vec2 velocity = {}, double rate = 60) {
    hero.velocity = velocity;
    for (int frame = 0; frame < std::lround(seconds * rate); ++frame) {
      movers.advance(scene, 1 / rate, {&hero, 1});
      scene.update(scene.time() + 1 / rate);
      const Vec2 from = hero.position;
      move(scene, hero, 1 / rate);
      movers.cross(scene, from, hero);
    }
  }

  bool use() {
    const std::optional<LevelPart> part = usable_part(scene, hero, 0);
    return part && movers.use(scene, *part, hero.position);
  }
  [[nodiscard]] Storey square(int number) const { return storey_at(scene, {64.0 * number + 32, 32}); }

  Scene scene;
  Walker hero{.position = {32, 32}};
  Movers movers;
};

#define ON_BOTH_KINDS(suite)                                                               \
  INSTANTIATE_TEST_SUITE_P(Made, suite, testing::Values(Made::of_sectors, Made::of_cells), \
                           [](const auto& made) { return made.param == Made::of_cells ? "cells" : "sectors"; })

inline constexpr Vec2 east{128, 0};

}  // namespace diorama::test
