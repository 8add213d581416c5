#pragma once

#include <array>
#include <span>

#include "raycast/slices.hpp"

namespace diorama {

/// The floors, or the ceilings, of a grid's cells as one flat. A column may cross hundreds of cells, but a row of a fan
/// seldom more than one, so they are told apart only when the rows are painted.
class Patchwork {
 public:
  /// Takes the place of the texture in the paint of a patchwork, whose `rays` then number it among its fan's.
  static const TextureData* stand_in();

  /// `cells` takes the world to the grid, and `look` is that of the cells' own art.
  Patchwork(const FirstPersonView& view, const Grid& grid, const FlatMapping& cells, const FlatLook& look,
            EndlessFlat flat, const FlatSlice& endless);

  void paint(const Kernels& kernels, const Band& band, const FlatRect& rect, std::span<const FlatRays> rays) const;
  /// Gives the grid's id to the cells that have art of their own. The others are the environment's.
  void label(const Kernels& kernels, const Band& band, const FlatRect& rect, const LabelBuffers& out) const;

 private:
  template <class Take>
  class Cutter;

  [[nodiscard]] FlatPaint paint_of(std::uint32_t kind) const;

  const FirstPersonView* view_;
  const Grid* grid_;
  FlatMapping cells_;
  FlatLook look_;
  const Art Cell::*art_;
  const FlatSlice* endless_;
  std::array<FlatPaint, 16> first_paints_;  // By kind of cell. Most grids have no more.
};

}  // namespace diorama
