#pragma once

#include "support/pictures.hpp"

namespace diorama::test {

inline constexpr Color red = rgb(0xff0000), green = rgb(0x00ff00), blue = rgb(0x0000ff);

/// The block around the pixels of one colour.
inline Region where(const Image& image, Color color) {
  int left = image.width(), top = image.height(), right = 0, bottom = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      if (image.at(x, y) != color) continue;
      left = std::min(left, x), right = std::max(right, x + 1);
      top = std::min(top, y), bottom = y + 1;
    }
  }
  return right > 0 ? Region{left, top, right - left, bottom - top} : Region{};
}

inline bool shows(const Image& image, Color color) { return !where(image, color).empty(); }

}  // namespace diorama::test
