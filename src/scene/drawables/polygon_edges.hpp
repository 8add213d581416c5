#pragma once

#include "scene/drawables/sectors.hpp"

namespace diorama {

/// Which edge of which polygon.
struct EdgeId {
  int area = 0, number = 0;
};

/// The edges of a plan's polygons, each as one straight piece or more.
struct PolygonEdges {
  Blockmap pieces{};
  std::vector<EdgeId> ids{};  ///< One for each piece.
};

/// Nobody can put a corner exactly on a slanted edge. So where two edges run together less than a pixel apart, corners
/// side by side become one, each edge is bent through the other's corners, and they share that stretch exactly.
PolygonEdges welded_edges(std::span<const Area> areas, const WorkMeter& meter);

/// From the start of `edge` to its end.
void sort_along(const Segment& edge, std::vector<Vec2>& points);

/// As it was given.
Segment edge_of(std::span<const Area> areas, EdgeId id);

}  // namespace diorama
