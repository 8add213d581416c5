#include "side/tile_canvas.hpp"

namespace diorama {
namespace {

/// A canvas's sides lie on multiples of this, as those of most tiles do, so that pastes are of whole vectors.
constexpr int grain = 8;
/// Around the texels that a piece shows, for rounding.
constexpr int margin = 1;
constexpr double most_texels_a_pixel = 7;
/// Starting on a canvas takes about as long as pasting this many texels.
constexpr double texels_a_canvas = 2000;

}  // namespace

CanvasWarp::CanvasWarp(const TileView& view) : to_picture_(view.to_picture), to_layer_(view.to_layer()) {
  if (!view.is_near_origin()) return;
  double least = most_texels_a_pixel;
  for (const int width : {32, 64, 128, 256}) {
    const Rect area = to_layer_.bounds(centres_of({0, 0, width, band_height}));
    const double most_texels = (area.width + 2 * (margin + grain)) * (area.height + 2 * (margin + 1));
    const double cost = (most_texels + texels_a_canvas) / (width * band_height);
    if (most_texels > Scratch::canvas_texels || cost >= least) continue;
    least = cost;
    piece_width_ = width;
  }
}

TileCanvas CanvasWarp::canvas_for(const PaintContext& context, Region piece) const {
  const Rect area = to_layer_.bounds(centres_of(piece));
  const Point corner{(texel_at(area.x) - margin) & -grain, texel_at(area.y) - margin};
  const int width = (texel_at(area.right()) + margin + grain - corner.x) & -grain;
  const int height = std::min(texel_at(area.bottom()) + margin + 1 - corner.y, Scratch::canvas_texels / width);
  return {{context.scratch.canvas.row(0), width, height, width}, corner};
}

void CanvasWarp::paint(const PaintContext& context, const TileCanvas& canvas, Region piece, Ink ink) const {
  const Vec2 origin = to_picture_ * to_vec(canvas.corner);
  const Block& block = canvas.block;
  const Warp from{{block.data, block.width, block.height, block.width},
                  {origin, {to_layer_.a, to_layer_.c}},
                  {origin, {to_layer_.b, to_layer_.d}}};
  context.kernels.warp(context.picture.part(piece), {piece.x, piece.y}, from, ink);
}

}  // namespace diorama
