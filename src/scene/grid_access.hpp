#pragma once

#include <algorithm>
#include <diorama/grid.hpp>

namespace diorama {

/// A grid's storage, for the loops that cannot afford `Grid::at`. Cells of one kind are equal; kind 0 is plain and
/// open.
struct GridAccess {
  static const std::uint32_t* kinds_by_cell(const Grid& grid) { return grid.cells_.data(); }
  static const Cell& kind(const Grid& grid, std::uint32_t number) { return grid.kinds_[number].cell; }
  /// No wall, door or ceiling of the grid is above this.
  static double tallest(const Grid& grid, double unit) { return std::max(grid.tallest_, unit); }
  static bool roofed(const Grid& grid) { return grid.roofed_; }
  static bool dimmed(const Grid& grid) { return grid.dimmed_; }
  static bool animated(const Grid& grid) { return grid.animated_; }
};

}  // namespace diorama
