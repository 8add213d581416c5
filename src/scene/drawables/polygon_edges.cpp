#include "scene/drawables/polygon_edges.hpp"

namespace diorama {
namespace {

/// The nearest whole pixel to a point on an edge is within this of it.
constexpr double widest_gap = 0.75;
/// A gap is a slip only if the edges run together for this many times as far.
constexpr double least_length_to_gap = 32;

PolygonEdges straight_edges(std::span<const Area> areas) {
  std::vector<Segment> pieces;
  std::vector<EdgeId> ids;
  for (int area = 0; area < std::ssize(areas); ++area) {
    for (int number = 0; number < std::ssize(areas[area].points); ++number) {
      const Segment edge = edge_of(areas, {area, number});
      if (!(length(edge.run()) > 0)) continue;
      pieces.push_back(edge);
      ids.push_back({area, number});
    }
  }
  return {Blockmap{std::move(pieces)}, std::move(ids)};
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

/// The points that one edge passes through, from end to end.
std::vector<Vec2> course_of(const PolygonEdges& edges, std::uint32_t number, const WorkMeter& meter) {
  const Segment& edge = edges.pieces.segments()[number];
  const std::vector<std::uint32_t> others = edges.pieces.touching(grown(edge.bounds(), widest_gap));
  meter(others.size(), 0);
  std::vector<Vec2> bends;
  for (const std::uint32_t other_number : others) {
    const Segment& other = edges.pieces.segments()[other_number];
    if (edges.ids[other_number].area == edges.ids[number].area || !nearly_coincide(edge, other)) continue;
    for (const Vec2 corner : {other.from, other.to}) {
      // Of two corners side by side, only the earlier is shared.
      const bool is_beside_own = std::min(length(corner - edge.from), length(corner - edge.to)) <= widest_gap;
      if (edge.distance_to(corner) <= widest_gap && !(is_beside_own && other_number > number)) bends.push_back(corner);
    }
  }
  std::ranges::sort(bends, {}, [&](Vec2 at) { return std::tuple{dot(at - edge.from, edge.run()), at.x, at.y}; });
  bends.insert(bends.begin(), edge.from);
  bends.push_back(edge.to);
  bends.erase(std::unique(bends.begin(), bends.end()), bends.end());
  return bends;
}

}  // namespace

PolygonEdges welded_edges(std::span<const Area> areas, const WorkMeter& meter) {
  const PolygonEdges straight = straight_edges(areas);
  std::vector<Segment> pieces;
  std::vector<EdgeId> ids;
  for (std::uint32_t number = 0; number < straight.ids.size(); ++number) {
    const std::vector<Vec2> course = course_of(straight, number, meter);
    meter(0, course.size() - 2);
    for (std::size_t i = 1; i < course.size(); ++i) {
      pieces.push_back({course[i - 1], course[i]});
      ids.push_back(straight.ids[number]);
    }
  }
  return {Blockmap{std::move(pieces)}, std::move(ids)};
}

Segment edge_of(std::span<const Area> areas, EdgeId id) {
  const std::vector<Vec2>& points = areas[id.area].points;
  return {points[id.number], points[(id.number + 1) % points.size()]};
}

}  // namespace diorama
