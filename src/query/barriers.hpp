#pragma once

#include <diorama/doors.hpp>
#include <vector>

#include "query/segment.hpp"

namespace diorama {

/// Something in a first-person body's way: all the world within `radius` of a segment.
struct Barrier {
  Segment segment{};
  double radius = 0;  ///< Above 0 only for a sprite.
  GridCell place{};
  bool open = false;  ///< A door that lets bodies through.
};

/// Replaces `barriers` with at least those that touch `area`, but for those under `ignore`.
void gather_barriers(const Scene& scene, const Rect& area, NodeId ignore, std::vector<Barrier>& barriers);

/// True if `point` lies in a grid's wall cell.
bool is_in_wall(const Scene& scene, Vec2 point, NodeId ignore);

/// From coordinates in which a grid's cells are 1 wide.
Affine cells_to_world(const Scene& scene, NodeId grid);

/// The whole panel of a cell's door, in those coordinates.
Segment door_panel(const Grid& grid, Point cell);

}  // namespace diorama
