#pragma once

#include "formats/tiled/model.hpp"

namespace diorama::tiled {

/// Where a map's orientation puts things on the screen.
struct Projection {
  Lattice lattice{};
  Vec2 lattice_origin{};
  Affine objects{};  ///< From the coordinates that objects are stored in.
};

Projection projection_of(const Map& map);

/// From object coordinates, in which a cell is a square as tall as `tile`, for a grid of so many `rows`.
Affine isometric_projection(Size tile, int rows);

inline Affine without_shift(const Affine& m) { return {m.a, m.b, m.c, m.d, 0, 0}; }

/// The map's own rectangle in tmxrasterizer 1.8.2. `filled` is the region around the cells of an infinite map.
Rect map_area(const Map& map, Region filled);
/// That, with the margins that it adds for the layers' offsets.
Rect with_margins(const Map& map, const Rect& area);

}  // namespace diorama::tiled
