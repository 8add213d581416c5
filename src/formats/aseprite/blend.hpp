#pragma once

#include <cstdint>
#include <diorama/color.hpp>

namespace diorama::aseprite {

/// Numbered as in the file.
enum class BlendMode : std::uint16_t {
  normal,
  multiply,
  screen,
  overlay,
  darken,
  lighten,
  color_dodge,
  color_burn,
  hard_light,
  soft_light,
  difference,
  exclusion,
  hue,
  saturation,
  color,
  luminosity,
  addition,
  subtract,
  divide,
};

/// Lays `top`, faded by `opacity` out of 255, over `under`. Aseprite works with straight alpha, and so does this.
Color blend(Color under, Color top, BlendMode mode, int opacity);

}  // namespace diorama::aseprite
