/// @file
/// Finds a way through a level for a walker or a body, and follows it.

#pragma once

#include <cstdint>
#include <diorama/collision.hpp>
#include <diorama/walker.hpp>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

namespace diorama {

/// A point of a route: an end, a bend, or a place beside a door.
struct Waypoint {
  Vec2 position{};    ///< Where a walker stands, or where the centre of a body's box is, in the world.
  double height = 0;  ///< The height of a walker's feet there.
  /// What to give `Movers::open` on the way here. The point before this one is within reach of it.
  std::optional<LevelPart> door{};
};

/// Straight lines from where something is to where it wants to be.
struct Route {
  std::vector<Waypoint> points{};  ///< The points in order, with both ends. `steer` drops them as it goes.
  double length = 0;               ///< Its length over the ground when it was found, in the world's pixels.
};

/// Where a route may go, and how hard to look for one.
struct RouteOptions {
  /// For a walker: a height in the storey in which it ends; unless set, the lowest there.
  std::optional<double> to_height{};
  double range = std::numeric_limits<double>::infinity();  ///< The longest that is of use, in pixels.
  std::uint32_t mask = ~0U;  ///< Narrows the body's own `mask`, to plan as though the quarry or a crowd were not there.
  /// Returns true for a `Waypoint::door` that may not be opened. Unless set, none is locked.
  std::function<bool(const LevelPart&)> locked{};
  int effort = 20000;  ///< How many places the search tries before it gives up.
};

/// A short way for `walker` to `to`: round walls and pillars, up steps, down drops and through doors that a hand opens.
/// Lifts are taken as they stand. If `to` is too near a wall, it ends as near as the walker fits. None if there is no
/// way. Nothing is kept between calls: each costs what lies near the places that it tries.
std::optional<Route> find_route(const Scene& scene, const Walker& walker, Vec2 to, const RouteOptions& options = {});

/// A short way for the centre of `body` to `to` among `solid` nodes, in a game seen from above: with no gravity and no
/// jumps. If `to` is too near a wall, it ends as near as the body fits. None if there is no way.
std::optional<Route> find_route(const Scene& scene, const Body& body, Vec2 to, const RouteOptions& options = {});

/// Sets a walker's velocity to follow a route, at up to `speed` pixels a second, for a move of `seconds`. It drops the
/// first point once that is reached, and heads for the point that is then first. False, with no velocity, once no point
/// is left. A falling walker drops straight down.
bool steer(Route& route, Walker& walker, double speed, double seconds);
/// Sets a body's velocity to follow a route, at up to `speed` pixels a second, for a move of `seconds`. It drops the
/// first point once that is reached. False, with no velocity, once no point is left.
bool steer(Route& route, Body& body, double speed, double seconds);

}  // namespace diorama
