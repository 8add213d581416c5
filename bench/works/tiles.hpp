#pragma once

#include "race.hpp"
#include "works/props.hpp"

namespace diorama::bench {

/// Orthogonal layers of square cells, seen at a whole zoom.
struct TileView {
  struct Layer {
    TileLayer tiles{};
    double opacity = 1;
  };

  Size frame{};
  int zoom = 1;
  std::vector<Layer> layers{};

  /// The pan starts some way down, below a platformer's sky.
  static constexpr Vec2 first_corner{0, 640}, last_corner{1100, 970};

  /// The pixel of the enlarged map at the top-left corner of the frame.
  [[nodiscard]] static Point corner(int number) {
    constexpr Vec2 travel = last_corner - first_corner;
    const Vec2 point = first_corner + travel * (pan(number, travel.x) / travel.x);
    return {static_cast<int>(point.x), static_cast<int>(point.y)};
  }
};

/// With `enlarged_beforehand`, it keeps copies of the tiles at this one zoom, and no longer scales.
Contender sdl_renderer_tiles(const TileView& view, bool enlarged_beforehand, Region part);

}  // namespace diorama::bench
