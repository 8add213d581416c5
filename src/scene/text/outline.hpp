#pragma once

#include <diorama/image.hpp>

#include "core/pixel.hpp"
#include "core/range.hpp"

namespace diorama {

inline constexpr Range outline_widths{.min = 0, .max = 32};

/// Multiplies `letters` by `fill`, and puts `edge` behind them and for `width` pixels around.
void add_outline(Image& letters, Pixel fill, int width, Pixel edge);

}  // namespace diorama
