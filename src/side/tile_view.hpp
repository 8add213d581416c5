#pragma once

#include "scene/drawables/tile_layer.hpp"
#include "side/painter.hpp"

namespace diorama {

/// A tile layer as one frame shows it. The layer must outlive the painting.
struct TileView {
  const TileLayer* layer = nullptr;
  Affine to_picture{};  ///< It holds the rounding rule's epsilon.
  Size picture{};
  Ink ink{};
  double time = 0;
  bool exact_runs = false;  ///< As in NodeContext.

  [[nodiscard]] Affine to_layer() const { return to_picture.inverse().value_or(Affine{}); }

  /// The layer's x and y at each pixel.
  [[nodiscard]] std::array<Gradient, 2> gradients() const {
    const Affine m = to_layer();
    return {Gradient{to_picture.origin(), {m.a, m.c}}, Gradient{to_picture.origin(), {m.b, m.d}}};
  }

  /// True if an int holds the layer's coordinates with ease, all over the picture.
  [[nodiscard]] bool is_near_origin() const {
    const Rect area = to_layer().bounds(rect_at({}, to_vec(picture)));
    return std::max({-area.x, -area.y, area.right(), area.bottom()}) < 0x1p30;
  }

  /// Around the pixels that its tiles can cover.
  [[nodiscard]] Region box() const {
    const Region whole{0, 0, picture.width, picture.height};
    if (layer->repeat() != Repeat::none) return whole;
    return pixels_touching(to_picture.bounds(TileLayerAccess::bounds(*layer).value_or(Rect{})), whole);
  }
};

/// The texel that holds a coordinate, of a view that is near the origin.
inline int texel_at(double place) { return floor_within(place, -(1 << 30), 1 << 30); }

/// `upright` is a tile's picture as it is stored, and `size` is that picture's.
constexpr CellTexels flipped(CellTexels upright, Size size, TileRef ref) {
  const bool diagonal = ref.flip_diagonal != 0;
  const int across = diagonal ? upright.down : upright.across, down = diagonal ? upright.across : upright.down;
  const int last_u = (diagonal ? size.height : size.width) - 1, last_v = (diagonal ? size.width : size.height) - 1;
  const int flip_x = ref.flip_x, flip_y = ref.flip_y;
  return {upright.corner + (flip_x * last_u * across + flip_y * last_v * down), across * (1 - 2 * flip_x),
          down * (1 - 2 * flip_y), upright.factors};
}

}  // namespace diorama
