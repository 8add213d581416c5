#pragma once

#include <diorama/geometry.hpp>

// The side camera shows first-person drawables as a map, on which art is stretched over transformed unit squares.

namespace diorama {

/// How thick doors and thin walls are on the map, in cells.
inline constexpr double panel_thickness = 0.125;
/// The same for the steps and the grates of sectors.
inline constexpr double step_thickness = 0.03125;

/// From a unit square to a strip along a line.
inline Affine strip_along(Vec2 from, Vec2 to, double thickness) {
  const Vec2 along = to - from, across = Vec2{-along.y, along.x} * (thickness / length(along));
  const Vec2 corner = from - across / 2;
  return {along.x, along.y, across.x, across.y, corner.x, corner.y};
}

}  // namespace diorama
