#pragma once

#include "side/tile_view.hpp"

namespace diorama {

/// Pixels that show a block of a layer's texels one for one, so that tiles are simply pasted on them.
struct TileCanvas {
  Block block{};
  Point corner{};  ///< In the layer.

  [[nodiscard]] Region area() const { return {corner.x, corner.y, block.width, block.height}; }

  /// `place` is where the tile lies in the layer.
  void paste(const Kernels& kernels, const CellTexels& tile, Region place, Ink::Mix mix) const {
    const int left = std::max(place.x, corner.x), right = std::min(place.x + place.width, corner.x + block.width);
    const int top = std::max(place.y, corner.y), bottom = std::min(place.y + place.height, corner.y + block.height);
    if (left >= right || top >= bottom) return;
    const Paste one{&tile.at(left - place.x, top - place.y),
                    tile.across,
                    tile.down,
                    left - corner.x,
                    right - left,
                    tile.factors,
                    mix};
    kernels.paste_each(block.part({0, top - corner.y, block.width, bottom - top}), {&one, 1});
  }
};

/// Paints a piece of the picture in two steps: its tiles onto a canvas, and that onto the picture as one image. Unless
/// the layer is much reduced, that is faster than finding a tile for each pixel.
class CanvasWarp {
 public:
  CanvasWarp() = default;
  explicit CanvasWarp(const TileView& view);

  /// False if the canvases would have too many texels for each pixel.
  [[nodiscard]] bool pays() const { return piece_width_ > 0; }
  [[nodiscard]] int piece_width() const { return piece_width_; }

  /// It holds whatever it last did.
  [[nodiscard]] TileCanvas canvas_for(const PaintContext& context, Region piece) const;
  void paint(const PaintContext& context, const TileCanvas& canvas, Region piece, Ink ink) const;

 private:
  Affine to_picture_, to_layer_;
  int piece_width_ = 0;
};

}  // namespace diorama
