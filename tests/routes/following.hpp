#pragma once

#include <gtest/gtest.h>

#include "query/levels.hpp"

namespace diorama::test {

/// Steers along `route` as a game would, opening its doors, and says how it failed if it did not arrive.
inline testing::AssertionResult arrives(Scene scene, Walker walker, Route route, double speed = 200, double rate = 30) {
  const Waypoint goal = route.points.back();
  Movers movers;
  const double seconds = 1 / rate, allowed = route.length / speed + 2.0 * route.points.size();
  for (double time = 0; steer(route, walker, speed, seconds); time += seconds) {
    const Waypoint& next = route.points.front();
    if (time > allowed) {
      return testing::AssertionFailure() << "stuck at " << walker.position.x << ", " << walker.position.y << ", "
                                         << walker.feet << " on the way to " << next.position.x << ", "
                                         << next.position.y << ", " << next.height;
    }
    if (next.door) movers.open(scene, *next.door);
    movers.advance(scene, seconds, {&walker, 1});
    scene.advance(seconds);
    move(scene, walker, seconds);  // Tripwires are left alone: they would change the level under the route.
  }
  if (length(walker.position - goal.position) < 0.02 && std::abs(walker.feet - goal.height) < 0.02) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "ended at a height of " << walker.feet << ", not " << goal.height;
}

inline testing::AssertionResult arrives(const Scene& scene, Body body, Route route, double speed = 90) {
  const Vec2 goal = route.points.back().position;
  constexpr double seconds = 1.0 / 30;
  const double allowed = 1.5 * route.length / speed + 0.2 * route.points.size();
  for (double time = 0; time < allowed && steer(route, body, speed, seconds); time += seconds)
    move(scene, body, seconds);
  if (length(body.box.center() - goal) < 0.02) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "stuck at " << body.box.center().x << ", " << body.box.center().y;
}

/// Rows of ' ' and '#' in a ring of '#'.
inline std::vector<std::string> random_maze(Dice& dice, int side) {
  std::vector<std::string> rows(side, std::string(side, '#'));
  for (int y = 1; y < side - 1; ++y) {
    for (int x = 1; x < side - 1; ++x) rows[y][x] = dice.below(100) < 35 ? '#' : ' ';
  }
  rows[1][1] = ' ';
  return rows;
}

/// Puts '.' in each cell that is joined to `at`.
inline void flood(std::vector<std::string>& rows, Point at) {
  if (rows[at.y][at.x] == '#' || rows[at.y][at.x] == '.') return;
  rows[at.y][at.x] = '.';
  for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}})
    flood(rows, {at.x + step.x, at.y + step.y});
}

}  // namespace diorama::test
