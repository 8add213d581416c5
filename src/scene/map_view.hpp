#pragma once

#include "core/numbers.hpp"
#include "scene/bounds.hpp"

// First-person drawables as the side camera sees them: each piece is art stretched over a transformed unit square.

namespace diorama {

inline const Art& seen_from_above(const Cell& cell) {
  return !cell.is_wall() ? cell.floor : cell.top ? cell.top : cell.wall;
}

/// From a unit square to a strip along a line.
inline Affine strip_along(Vec2 from, Vec2 to, double thickness) {
  const Vec2 along = to - from, across = Vec2{-along.y, along.x} * (thickness / length(along));
  const Vec2 corner = from - across / 2;
  return {along.x, along.y, across.x, across.y, corner.x, corner.y};
}

/// What is left of a door that is not wholly open, within its cell's unit square.
inline Affine door_strip(const Grid& grid, Point at) {
  const double open = grid.at(at).open;
  return grid.door_axis(at) == DoorAxis::west_east ? strip_along({open, 0.5}, {1, 0.5}, panel_thickness)
                                                   : strip_along({0.5, open}, {0.5, 1}, panel_thickness);
}

inline Affine wall_strip(const Wall& wall, double unit) {
  return strip_along(wall.from, wall.to, unit * panel_thickness);
}

}  // namespace diorama
