#pragma once

#include "scene/drawables/tile_layer.hpp"

namespace diorama {

/// Cells that are painted one after another, at even steps.
struct CellLine {
  Point first{};
  Point step{};  ///< (±1, 0), (2, 0) or (1, −1).
  int count = 0;

  [[nodiscard]] Point at(int index) const { return {first.x + index * step.x, first.y + index * step.y}; }
};

/// Calls `visit` with lines of the cells of `block`, in the order of `paint_rank`. It may leave out cells whose corner
/// is not in `corners`, which on an isometric lattice are most of the block.
template <class Visit>
void for_each_line(const Lattice& lattice, Region block, const Rect& corners, const Visit& visit) {
  if (block.empty()) return;
  const int left = block.x, right = block.x + block.width - 1, top = block.y, bottom = block.y + block.height - 1;
  switch (lattice.kind) {
    case Lattice::Kind::orthogonal:
      for (int row = 0; row < block.height; ++row) {
        visit(CellLine{{lattice.right_to_left ? right : left, lattice.bottom_to_top ? bottom - row : top + row},
                       {lattice.right_to_left ? -1 : 1, 0},
                       block.width});
      }
      break;
    case Lattice::Kind::isometric: {
      const Vec2 half = lattice.cell / 2;
      const int last = floor_within(corners.bottom() / half.y, left + top - 1, right + bottom);
      for (int sum = ceil_within(corners.y / half.y, left + top, right + bottom + 1); sum <= last; ++sum) {
        const int least = std::max(left, sum - bottom), most = std::min(right, sum - top);
        const int first = ceil_within((corners.x / half.x + sum) / 2, least, most + 1);
        const int end = floor_within((corners.right() / half.x + sum) / 2, least - 1, most) + 1;
        if (first < end) visit(CellLine{{first, sum - first}, {1, -1}, end - first});
      }
      break;
    }
    case Lattice::Kind::staggered_rows:
      for (int y = top; y <= bottom; ++y) visit(CellLine{{left, y}, {1, 0}, block.width});
      break;
    case Lattice::Kind::staggered_columns:
      for (int y = top; y <= bottom; ++y) {
        for (const bool even : {!lattice.stagger_even, lattice.stagger_even}) {
          const int first = ((left & 1) == 0) == even ? left : left + 1;
          if (first <= right) visit(CellLine{{first, y}, {2, 0}, (right - first) / 2 + 1});
        }
      }
      break;
  }
}

}  // namespace diorama
