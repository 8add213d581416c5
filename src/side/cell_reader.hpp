#pragma once

#include <array>

#include "side/cell_lines.hpp"

namespace diorama {

/// The cells, row by row, of the chunk whose first is `corner`. Never null.
inline const TileRef* chunk_at(const TileLayer& layer, Point corner) {
  static constexpr std::array<TileRef, std::size_t{TileLayerAccess::chunk_side} * TileLayerAccess::chunk_side> empty{};
  const TileRef* chunk = TileLayerAccess::run_from(layer, corner);
  return chunk != nullptr ? chunk : empty.data();
}

/// Reads cells that lie near one another, with the layer's repeat applied. It remembers the chunks that it has found.
class CellReader {
 public:
  /// In cells. It reads a block that is wider than this faster in several parts.
  static constexpr int widest_remembered = 7 * TileLayerAccess::chunk_side;

  explicit CellReader(const TileLayer& layer) : layer_(layer), repeats_(layer.repeat() != Repeat::none) {}

  TileRef at(Point cell) { return *find(stored(cell)); }

  /// Calls `visit(index, ref)` for each cell, the empty ones too.
  template <class Visit>
  void for_each(const CellLine& line, const Visit& visit) {
    const int stride = line.step.y * side + line.step.x;
    for (int index = 0; index < line.count;) {
      const Point cell = stored(line.at(index));
      const TileRef* refs = find(cell);
      const int first = index, end = index + std::min(line.count - index, cells_in_step(cell, line.step));
      for (; index < end; ++index) visit(index, refs[(index - first) * stride]);
    }
  }

  /// Calls `visit(cell, ref)` likewise, row by row.
  template <class Visit>
  void for_each(Region block, const Visit& visit) {
    for (int y = block.y; y < block.y + block.height; ++y) {
      for_each(CellLine{{block.x, y}, {1, 0}, block.width}, [&](int x, TileRef ref) { visit({block.x + x, y}, ref); });
    }
  }

 private:
  [[nodiscard]] Point stored(Point cell) const { return repeats_ ? TileLayerAccess::stored_cell(layer_, cell) : cell; }

  const TileRef* find(Point cell) {
    const Point corner{cell.x & -side, cell.y & -side};
    Known& known = known_[(corner.y & (span - 1) * side) / side * span + (corner.x & (span - 1) * side) / side];
    if (known.corner != corner) known = {corner, chunk_at(layer_, corner)};
    return known.cells + ((cell.y - corner.y) * side + (cell.x - corner.x));
  }

  /// How many cells of a line, from a stored one on, lie in its chunk and before the layer repeats.
  [[nodiscard]] int cells_in_step(Point cell, Point step) const {
    int ahead = step.x > 0 ? ~cell.x & (side - 1) : cell.x & (side - 1);
    if (repeats_x(layer_.repeat())) {
      const Region period = layer_.period();
      ahead = std::min(ahead, step.x > 0 ? period.x + period.width - 1 - cell.x : cell.x - period.x);
    }
    if (step.y < 0) ahead = std::min(ahead, cell.y & (side - 1));
    return (step.x == 2 ? ahead / 2 : ahead) + 1;
  }

  static constexpr int side = TileLayerAccess::chunk_side;
  static constexpr int span = 8;  // In chunks.
  struct Known {
    Point corner{1, 1};  // No chunk's.
    const TileRef* cells = nullptr;
  };

  const TileLayer& layer_;
  bool repeats_;
  std::array<Known, std::size_t{span} * span> known_{};
};

}  // namespace diorama
