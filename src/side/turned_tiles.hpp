#pragma once

#include "side/cell_reader.hpp"
#include "side/fitted_tiles.hpp"
#include "side/tile_canvas.hpp"

namespace diorama {

/// A plain layer whose tiles all fit their cells, at any angle.
class TurnedTiles final : public Painter {
 public:
  /// The view must be near the layer's origin.
  void lay_out(const TileView& view);

  [[nodiscard]] Region box() const override { return box_; }
  [[nodiscard]] Ink ink() const override { return tiles_.ink(); }
  [[nodiscard]] Cost pixel_cost() const override;
  [[nodiscard]] std::uint64_t bytes() const override { return tiles_.bytes(); }
  void classify(Region part, std::vector<ShownColumns>& found) const override;
  void paint(const PaintContext& context, Region part) const override;

 private:
  [[nodiscard]] Region cells_under(Region piece) const;
  void paint_by_canvas(const PaintContext& context, CellReader& reader, Region piece) const;
  void paint_as_mosaic(const PaintContext& context, CellReader& reader, Region piece, Region cells) const;
  void paint_pixel_by_pixel(const PaintContext& context, CellReader& reader, Region piece) const;

  const TileLayer* layer_ = nullptr;
  FittedTiles tiles_;
  CanvasWarp canvas_warp_;
  Affine to_cells_;
  std::array<Gradient, 2> gradients_;
  Region box_;
};

}  // namespace diorama
