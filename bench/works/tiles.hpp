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

  static constexpr Vec2 travel{1100, 330};
  /// The pixel of the enlarged map at the top-left corner of the frame.
  [[nodiscard]] static Point corner(int number) {
    const double along = pan(number, travel.x);
    return {static_cast<int>(along), static_cast<int>(along * travel.y / travel.x)};
  }
};

/// With `enlarged_beforehand`, it keeps copies of the tiles at this one zoom, and no longer scales.
Contender sdl_renderer_tiles(const TileView& view, bool enlarged_beforehand);

}  // namespace diorama::bench
