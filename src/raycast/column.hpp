#pragma once

#include <vector>

#include "core/numbers.hpp"
#include "raster/kernels.hpp"

namespace diorama {

/// What one surface puts in one column of the picture.
struct Piece {
  StripLayer::Surface surface{};
  double near = 0, far = 0;  ///< Its range of d; one value if it is upright.
  double scale = 0;          ///< Rows for each unit of height, at `far`.
  double drop = infinity;    ///< How far below the eye a level piece lies; infinity for an upright one.
  std::uint64_t rank = 0;    ///< Its node's place in tree order, which settles ties.
  int first_row = 0, end_row = 0;

  // As in StripLayer.
  Pixel factors = untinted;
  std::int32_t u = 0;
  std::uint32_t v = 0, v_step = 0;
  float ray_x = 0, ray_y = 0;

  [[nodiscard]] bool is_level() const { return drop != infinity; }
  [[nodiscard]] bool shares_rows(int first, int end) const { return first_row < end && first < end_row; }
};

/// An opaque wall that reaches from the floor to the eye or higher, and so hides what is behind it up to a slope.
struct Cover {
  static constexpr double all_the_way = 1e200;

  double d = infinity;
  double rise = 0;  ///< Of its top, above the eye.

  /// For something no nearer than `near` whose top is `height` above the eye.
  [[nodiscard]] bool hides(double near, double height) const { return near > d && height * d <= rise * near; }
  [[nodiscard]] bool steeper_than(const Cover& other) const {
    return other.d == infinity || rise * other.d > other.rise * d;
  }
};

/// All that one ray meets.
struct Column {
  /// A range of d in which a grid's own floor or ceiling takes the place of the environment's.
  struct Patch {
    double near = 0, far = 0;
  };

  Vec2 ray{};
  std::vector<Piece> pieces;
  std::vector<Patch> floor_patches, ceiling_patches;
  Cover cover{};

  void reset(Vec2 new_ray) {
    ray = new_ray;
    pieces.clear();
    floor_patches.clear();
    ceiling_patches.clear();
    cover = {};
  }
};

}  // namespace diorama
