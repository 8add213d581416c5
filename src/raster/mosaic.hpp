#pragma once

#include <array>
#include <cstdint>

#include "core/texels.hpp"

// A mosaic is a block of cells that each show a tile of their own. The kernels paint many of them at a time, so that
// the cost follows the pixels, however small the tiles are and however they are turned.

namespace diorama {

/// A tile as it lies in its cell, flipped or not. Clear unless set.
struct CellTexels {
  static constexpr Pixel clear = 0;

  const Pixel* corner = &clear;
  int across = 0, down = 0;  ///< From one texel to the next.
  Pixel factors = untinted;

  [[nodiscard]] const Pixel& at(int u, int v) const { return corner[u * across + v * down]; }
};

/// The cells, row by row.
struct Mosaic {
  static constexpr int capacity = 2048;

  std::array<const Pixel*, capacity> corners;
  std::array<std::int32_t, capacity> across, down;
  std::array<Pixel, capacity> factors;
  bool same_steps = true, same_factors = true;  ///< As the first cell's, which spares looking them up.

  /// Gives every cell the steps and factors of `model`, and leaves only the corners to be set.
  void make_like(const CellTexels& model) {
    across[0] = model.across;
    down[0] = model.down;
    factors[0] = model.factors;
    same_steps = same_factors = true;
  }

  /// Sets the cells in turn, from the first.
  class Writer {
   public:
    explicit Writer(Mosaic& mosaic) : mosaic_(mosaic) {}

    [[nodiscard]] int count() const { return count_; }
    void add(const CellTexels& cell) {
      mosaic_.corners[count_] = cell.corner;
      mosaic_.across[count_] = cell.across;
      mosaic_.down[count_] = cell.down;
      mosaic_.factors[count_++] = cell.factors;
    }
    /// The next cell that is added is the first of another mosaic.
    const Mosaic& finish() {
      std::uint32_t steps_differ = 0, factors_differ = 0;
      for (int i = 0; i < count_; ++i) {
        steps_differ |= (mosaic_.across[i] ^ mosaic_.across[0]) | (mosaic_.down[i] ^ mosaic_.down[0]);
        factors_differ |= mosaic_.factors[i] ^ mosaic_.factors[0];
      }
      mosaic_.same_steps = steps_differ == 0;
      mosaic_.same_factors = factors_differ == 0;
      count_ = 0;
      return mosaic_;
    }

   private:
    Mosaic& mosaic_;
    int count_ = 0;
  };
};

/// For each of a block's columns, or rows, where in a mosaic it is. A whole vector may be read past a table's end.
struct MosaicAxis {
  const std::int32_t* cells = nullptr;   ///< Counted so that `first_cell` is the mosaic's first.
  const std::int32_t* texels = nullptr;  ///< Within the cell.
  int first_cell = 0;
  int stride = 1;  ///< From one of the mosaic's cells to the next.
};

/// Where a mosaic's cells lie. It is clear all around them.
struct MosaicGrid {
  /// Up to here, a float finds a texel's cell exactly.
  static constexpr int longest_side = 1 << 21;

  Point corner{};
  Size cells{};
  Size cell{};
  int tile_width = 0;  ///< A cell is clear to the right of this.
};

}  // namespace diorama
