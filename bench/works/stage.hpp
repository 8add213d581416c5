#pragma once

#include "race.hpp"
#include "works/props.hpp"

namespace diorama::bench {

/// Parallax layers, far to near, each centred on the origin. The first is opaque.
struct Stage {
  struct Layer {
    Texture image{};
    double parallax = 1;
    int top = 0;  ///< The first row that is not clear.
  };

  Size frame{};
  double zoom = 1;
  Filter filter = Filter::nearest;
  std::vector<Layer> layers{};

  [[nodiscard]] double camera_x(int number) const { return pan(number, frame.width - 2) - frame.width / 2.0 + 1; }
  /// The point of a layer's image at the top-left corner of the frame.
  [[nodiscard]] Vec2 corner(const Layer& layer, int number) const {
    const Size image = layer.image.size();
    return {(image.width - frame.width / zoom) / 2 + layer.parallax * camera_x(number),
            (image.height - frame.height / zoom) / 2};
  }
};

/// At zoom 1 only.
Contender sdl_run_length_stage(const Stage& stage, Region part);
Contender pixman_stage(const Stage& stage, Region part);

}  // namespace diorama::bench
