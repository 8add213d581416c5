#pragma once

#include <cstdint>
#include <diorama/collision.hpp>
#include <diorama/walker.hpp>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

namespace diorama {

struct Waypoint {
  Vec2 position{};    ///< Of a walker, or of the centre of a body's box.
  double height = 0;  ///< Of a walker's feet there.
  /// What to give `Movers::open` on the way here. The point before this one is within reach of it.
  std::optional<LevelPart> door{};
};

/// Straight lines from where something is to where it wants to be.
struct Route {
  std::vector<Waypoint> points{};  ///< With both ends.
  double length = 0;               ///< Over the ground, when it was found.
};

struct RouteOptions {
  std::optional<double> to_height{};  ///< For a walker: the storey in which it ends; unless set, the lowest there.
  double range = std::numeric_limits<double>::infinity();  ///< The longest route that is of use.
  std::uint32_t mask = ~0U;  ///< Narrows the body's own, to plan as though the quarry or a crowd were not there.
  std::function<bool(const LevelPart&)> locked{};  ///< True for a `Waypoint::door` that may not be opened.
  int effort = 20000;                              ///< The most places that the search goes on from before it gives up.
};

/// A short way for `walker` to `to`: round walls and pillars, up steps, down drops and through doors that a hand opens.
/// Lifts are taken as they stand. If `to` is too near a wall, it ends as near as the walker fits. None if there is no
/// way. Nothing is kept between calls: each costs what lies near the places that it tries.
std::optional<Route> find_route(const Scene& scene, const Walker& walker, Vec2 to, const RouteOptions& options = {});

/// The same for a body among `solid` nodes, in a game seen from above: with no gravity and no jumps.
std::optional<Route> find_route(const Scene& scene, const Body& body, Vec2 to, const RouteOptions& options = {});

/// Drops the route's first point if it has been reached, and sets the velocity for a move of `seconds` toward the point
/// that is then first. False, with no velocity, once no point is left. A falling walker drops straight down.
bool steer(Route& route, Walker& walker, double speed, double seconds);
bool steer(Route& route, Body& body, double speed, double seconds);

}  // namespace diorama
