#include <diorama/route.hpp>
#include <numbers>

#include "query/route/box_terrain.hpp"
#include "query/route/search.hpp"
#include "query/route/walker_terrain.hpp"

namespace diorama {
namespace {

using routing::Spot;

constexpr double arrival_distance = 0.01;

std::optional<Route> route_within(double range, std::vector<Waypoint> points) {
  Route route{std::move(points)};
  for (std::size_t i = 1; i < route.points.size(); ++i) {
    route.length += length(route.points[i].position - route.points[i - 1].position);
  }
  if (route.points.empty() || route.length > range) return {};
  return route;
}

/// Adds the end of one straight line, and before it a point on each side of every door.
void add_leg(routing::WalkerMap& map, const Spot& from, const Spot& to, std::vector<Waypoint>& points) {
  routing::LineWalker walker{map};
  walker.walk(from, to.position);
  const std::vector<routing::LineWalker::DoorMet> doors = walker.doors();
  const double end = length(to.position - from.position), stand_off = map.radius * routing::clearance;
  double reached = 0;
  const auto go_to = [&](double distance, const std::optional<LevelPart>& door) {
    reached = confine(distance, reached, end);
    const Vec2 point = reached < end ? from.position + (to.position - from.position) * (reached / end) : to.position;
    points.push_back({point, walker.walk(from, point).value_or(to.height), door});
  };
  for (std::size_t i = 0; i < doors.size(); ++i) {
    const Stretch& stretch = doors[i].stretch;
    if (stretch.enter - stand_off > reached + arrival_distance) go_to(stretch.enter - stand_off, {});
    go_to(std::min(stretch.leave, i + 1 < doors.size() ? doors[i + 1].stretch.enter - stand_off : end),
          doors[i].handle);
  }
  if (doors.empty() || reached < end) points.push_back({to.position, to.height});
}

/// A point is reached from `within` of it.
Vec2 velocity_along(Route& route, Vec2 position, double within, double speed, double seconds) {
  std::vector<Waypoint>& points = route.points;
  // One at a time, so that the game sees every door.
  if (!points.empty() && length(points.front().position - position) <= within) {
    points.erase(points.begin());
  }
  if (points.empty()) return {};
  const Vec2 way = points.front().position - position;
  const double distance = length(way);
  if (!(distance > 0 && speed > 0)) return {};
  return distance < speed * seconds ? way / seconds : way * (speed / distance);
}

}  // namespace

std::optional<Route> find_route(const Scene& scene, const Walker& walker, Vec2 to, const RouteOptions& options) {
  const double sum = walker.position.x + walker.position.y + walker.feet + walker.radius + walker.height + walker.step;
  if (!std::isfinite(sum + to.x + to.y + options.to_height.value_or(0))) return {};
  // A move of no time takes each end out of what it is in.
  Walker here = walker;
  here.mask &= options.mask;
  move(scene, here, 0);
  Walker there = here;
  there.position = to;
  there.feet = storey_at(scene, to, options.to_height).floor;
  there.ground.reset();
  move(scene, there, 0);
  if (length(there.position - to) > walker.radius * std::numbers::sqrt2 + arrival_distance) return {};

  routing::WalkerMap map{scene, here, options};
  const std::optional<double> start = map.settle(here.position, here.feet),
                              goal = map.settle(there.position, there.feet);
  if (!start || !goal) return {};
  routing::WalkerTerrain terrain{map};
  const std::vector<Spot> way = routing::search(terrain, {here.position, *start}, {there.position, *goal}, options);
  if (way.empty()) return {};
  std::vector<Waypoint> points{{here.position, *start}};
  for (std::size_t i = 1; i < way.size(); ++i) add_leg(map, way[i - 1], way[i], points);
  return route_within(options.range, std::move(points));
}

std::optional<Route> find_route(const Scene& scene, const Body& body, Vec2 to, const RouteOptions& options) {
  if (!is_finite(to) || !is_finite(body.box.center())) return {};
  Body here = body;
  here.mask &= options.mask;
  here.velocity = {};
  here.contacts = {};
  Body there = here;
  there.box = shifted(there.box, to - there.box.center());
  move(scene, here, 0);
  move(scene, there, 0);
  if (length(there.box.center() - to) > length({here.box.width, here.box.height}) / 2 + arrival_distance) return {};

  routing::BoxTerrain terrain{scene, here};
  if (!terrain.fits(here.box.center()) || !terrain.fits(there.box.center())) return {};
  std::vector<Waypoint> points;
  for (const Spot& spot : routing::search(terrain, {here.box.center()}, {there.box.center()}, options)) {
    points.push_back({spot.position});
  }
  return route_within(options.range, std::move(points));
}

bool steer(Route& route, Walker& walker, double speed, double seconds) {
  // A route takes each drop straight down. In flight, the walker could come down on something else.
  if (!walker.ground && walker.rise < 0 && walker.gravity > 0) {
    walker.velocity = {};
    return !route.points.empty();
  }
  // Above its point, it is a hair short of leaving a ledge.
  const bool is_above = !route.points.empty() && walker.feet > route.points.front().height + contact_slop;
  walker.velocity = velocity_along(route, walker.position, is_above ? contact_slop : arrival_distance, speed, seconds);
  return !route.points.empty();
}

bool steer(Route& route, Body& body, double speed, double seconds) {
  body.velocity = velocity_along(route, body.box.center(), arrival_distance, speed, seconds);
  return !route.points.empty();
}

}  // namespace diorama
