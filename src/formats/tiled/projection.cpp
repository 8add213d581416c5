#include "formats/tiled/projection.hpp"

#include <algorithm>

#include "core/numbers.hpp"

namespace diorama::tiled {
namespace {

/// Tiled halves in integers.
double half(double length) { return std::trunc(length / 2); }

Lattice staggered_lattice(const Map& map) {
  Vec2 cell{std::max(2.0, 2 * half(map.tile.width)), std::max(2.0, 2 * half(map.tile.height))};
  double& along = map.stagger_x ? cell.x : cell.y;
  const double across = map.stagger_x ? cell.y : cell.x;
  if (!map.even_hexagons) {
    // A side, and an equal slope at each end of it.
    const int stated = map.stagger_x ? map.tile.width : map.tile.height;
    along = std::max(1.0, map.hex_side + 2 * half(stated - map.hex_side));
  }
  return {.cell = cell,
          .kind = map.stagger_x ? Lattice::Kind::staggered_columns : Lattice::Kind::staggered_rows,
          .pitch = half(along - map.hex_side) + map.hex_side,
          .stagger = across / 2,
          .stagger_even = map.stagger_even};
}

Rect transposed(const Rect& rect) { return {rect.y, rect.x, rect.height, rect.width}; }

Rect staggered_area(const Map& map, const Rect& cells) {
  const Lattice lattice = staggered_lattice(map);
  const Rect rows = map.stagger_x ? transposed(cells) : cells;
  const Rect area{rows.x * 2 * lattice.stagger, rows.y * lattice.pitch,
                  (2 * rows.width + (rows.height > 1 ? 1 : 0)) * lattice.stagger,
                  (rows.height + 1) * lattice.pitch - map.hex_side};
  return map.stagger_x ? transposed(area) : area;
}

/// The editor stores an infinite map in chunks of 16 by 16 cells, and counts whole chunks.
Rect counted_cells(const Map& map, Region filled) {
  if (!map.infinite) return {0, 0, 1.0 * map.size.width, 1.0 * map.size.height};
  if (filled.empty()) return {0, 0, 1, 1};
  constexpr double chunk = 16;
  const double left = std::floor(filled.x / chunk) * chunk, top = std::floor(filled.y / chunk) * chunk;
  return {left, top, std::ceil((filled.x + filled.width) / chunk) * chunk - left,
          std::ceil((filled.y + filled.height) / chunk) * chunk - top};
}

/// Grows `reach` to hold the total offset of each layer that is not a group.
void reach_offsets(const std::vector<Layer>& layers, Vec2 parent_offset, Rect& reach) {
  for (const Layer& layer : layers) {
    const Vec2 offset = parent_offset + layer.offset;
    if (layer.kind == Layer::Kind::group) {
      reach_offsets(layer.layers, offset, reach);
    } else {
      const Vec2 low{std::floor(offset.x), std::floor(offset.y)};
      reach = united(reach, {low.x, low.y, std::ceil(offset.x) - low.x, std::ceil(offset.y) - low.y});
    }
  }
}

}  // namespace

Affine isometric_projection(Size tile, int rows) {
  const double across = 0.5 * tile.width / tile.height;
  return {across, 0.5, -across, 0.5, half(1.0 * rows * tile.width), 0};
}

Projection projection_of(const Map& map) {
  const Vec2 cell = to_vec(map.tile);
  switch (map.orientation) {
    case Map::Orientation::isometric: {
      const Affine objects = isometric_projection(map.tile, map.size.height);
      return {{.cell = cell, .kind = Lattice::Kind::isometric}, {objects.tx - half(cell.x), 0}, objects};
    }
    case Map::Orientation::staggered:
    case Map::Orientation::hexagonal: return {.lattice = staggered_lattice(map)};
    default:
      // A tile stands on the bottom-left corner of its sheared cell, which is one row further along.
      return {{.cell = cell, .skew = map.skew, .right_to_left = map.right_to_left, .bottom_to_top = map.bottom_to_top},
              {map.skew.x, 0},
              {1, map.skew.y / cell.x, map.skew.x / cell.y, 1, 0, 0}};
  }
}

Rect map_area(const Map& map, Region filled) {
  const Rect cells = counted_cells(map, filled);
  const double width = map.tile.width, height = map.tile.height;
  switch (map.orientation) {
    case Map::Orientation::isometric: {
      const double start = cells.x + cells.y, side = cells.width + cells.height;
      return {half(start * width), half(start * height), half(side * width), half(side * height)};
    }
    case Map::Orientation::staggered:
    case Map::Orientation::hexagonal: return staggered_area(map, cells);
    default: return Affine{width, map.skew.y, map.skew.x, height, 0, 0}.bounds(cells);
  }
}

Rect with_margins(const Map& map, const Rect& area) {
  Rect reach;
  reach_offsets(map.layers, {}, reach);
  return {area.x + reach.x, area.y + reach.y, area.width + reach.width, area.height + reach.height};
}

}  // namespace diorama::tiled
