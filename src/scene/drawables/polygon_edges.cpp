#include "scene/drawables/polygon_edges.hpp"

#include <map>

namespace diorama {
namespace {

/// The nearest whole pixel to a point on an edge is within this of it.
constexpr double widest_gap = 0.75;
/// A gap is a slip only if the edges run together for this many times as far.
constexpr double least_length_to_gap = 32;

/// The same edges, each led through the points that `course_of(number)` gives.
template <class Course>
PolygonEdges rerouted(std::span<const EdgeId> ids, const Course& course_of) {
  std::vector<Segment> pieces;
  std::vector<EdgeId> piece_ids;
  for (std::uint32_t number = 0; number < ids.size(); ++number) {
    const std::vector<Vec2> course = course_of(number);
    for (std::size_t i = 1; i < course.size(); ++i) {
      if (!(length(course[i] - course[i - 1]) > 0)) continue;
      pieces.push_back({course[i - 1], course[i]});
      piece_ids.push_back(ids[number]);
    }
  }
  return {Blockmap{std::move(pieces)}, std::move(piece_ids)};
}

PolygonEdges given_edges(std::span<const Area> areas) {
  std::vector<EdgeId> ids;
  for (int area = 0; area < std::ssize(areas); ++area) {
    for (int number = 0; number < std::ssize(areas[area].points); ++number) ids.push_back({area, number});
  }
  return rerouted(ids, [&](std::uint32_t number) {
    const Segment edge = edge_of(areas, ids[number]);
    return std::vector{edge.from, edge.to};
  });
}

/// True if two edges were meant to share a stretch, and miss each other a little.
bool nearly_coincide(const Segment& a, const Segment& b) {
  std::optional<Rect> shared;
  double gap = 0;
  for (const auto& [end, other] : {std::pair{a.from, b}, {a.to, b}, {b.from, a}, {b.to, a}}) {
    const double distance = other.distance_to(end);
    if (distance > widest_gap) continue;
    include(shared, rect_at(end, {}));
    gap = std::max(gap, distance);
  }
  return shared && gap > 0 && length({shared->width, shared->height}) >= least_length_to_gap * gap;
}

/// The corners of other polygons that were meant to lie on one edge.
std::vector<Vec2> corners_meant_for(const PolygonEdges& edges, std::uint32_t number, const WorkMeter& meter) {
  const Segment& edge = edges.pieces.segments()[number];
  const std::vector<std::uint32_t> others = edges.pieces.touching(grown(edge.bounds(), widest_gap));
  meter(others.size(), 0);
  std::vector<Vec2> corners;
  for (const std::uint32_t other_number : others) {
    const Segment& other = edges.pieces.segments()[other_number];
    if (edges.ids[other_number].area == edges.ids[number].area || !nearly_coincide(edge, other)) continue;
    for (const Vec2 corner : {other.from, other.to}) {
      if (edge.distance_to(corner) <= widest_gap) corners.push_back(corner);
    }
  }
  return corners;
}

/// Sets of corners, each of which is drawn at one of them.
class CornerSets {
 public:
  void join(Vec2 a, Vec2 b) {
    const Vec2 kept = place_of(a), moved = place_of(b);
    if (kept != moved) moved_to_[{moved.x, moved.y}] = kept;
  }

  /// It shortens the chain that it follows.
  Vec2 place_of(Vec2 corner) {
    std::vector<Vec2*> chain;
    for (auto next = moved_to_.find({corner.x, corner.y}); next != moved_to_.end();
         next = moved_to_.find({corner.x, corner.y})) {
      chain.push_back(&next->second);
      corner = next->second;
    }
    for (Vec2* link : chain) *link = corner;
    return corner;
  }

 private:
  std::map<std::pair<double, double>, Vec2> moved_to_;
};

PolygonEdges with_corners_joined(const PolygonEdges& edges, const WorkMeter& meter) {
  CornerSets sets;
  for (std::uint32_t number = 0; number < edges.ids.size(); ++number) {
    const Segment& edge = edges.pieces.segments()[number];
    const double reach = std::min(widest_gap, length(edge.run()) / 8);  // A short edge keeps both its ends.
    for (const Vec2 corner : corners_meant_for(edges, number, meter)) {
      for (const Vec2 own : {edge.from, edge.to}) {
        if (length(corner - own) <= reach) sets.join(own, corner);
      }
    }
  }
  return rerouted(edges.ids, [&](std::uint32_t number) {
    const Segment& edge = edges.pieces.segments()[number];
    return std::vector{sets.place_of(edge.from), sets.place_of(edge.to)};
  });
}

PolygonEdges bent_through_corners(const PolygonEdges& edges, const WorkMeter& meter) {
  return rerouted(edges.ids, [&](std::uint32_t number) {
    const Segment& edge = edges.pieces.segments()[number];
    std::vector<Vec2> course = corners_meant_for(edges, number, meter);
    meter(0, course.size());
    sort_along(edge, course);
    course.insert(course.begin(), edge.from);
    course.push_back(edge.to);
    return course;
  });
}

}  // namespace

PolygonEdges welded_edges(std::span<const Area> areas, const WorkMeter& meter) {
  return bent_through_corners(with_corners_joined(given_edges(areas), meter), meter);
}

void sort_along(const Segment& edge, std::vector<Vec2>& points) {
  std::ranges::sort(points, {}, [&](Vec2 at) { return std::tuple{dot(at - edge.from, edge.run()), at.x, at.y}; });
}

Segment edge_of(std::span<const Area> areas, EdgeId id) {
  const std::vector<Vec2>& points = areas[id.area].points;
  return {points[id.number], points[(id.number + 1) % points.size()]};
}

}  // namespace diorama
