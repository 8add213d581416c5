#pragma once

// What the oracles of both cameras share. An oracle applies the manual's formulas to every pixel, with no shortcut.

#include "core/pixel.hpp"
#include "support/random_scenes.hpp"

namespace diorama::test {

inline constexpr Size oracle_size{161, 97};

/// None outside the texture, along an axis that does not wrap.
inline std::optional<Pixel> texel(const Art& art, Vec2 at, bool wraps_x, bool wraps_y) {
  const Texture& texture = art.at(0).image;
  const Size size = texture.size();
  double x = std::floor(at.x + 0x1p-20), y = std::floor(at.y + 0x1p-20);
  if (wraps_x) x -= std::floor(x / size.width) * size.width;
  if (wraps_y) y -= std::floor(y / size.height) * size.height;
  if (x < 0 || y < 0 || x >= size.width || y >= size.height) return {};
  return texture.sheet_image().row(texture.region().y + static_cast<int>(y))[texture.region().x + static_cast<int>(x)];
}

inline Vec2 size_of(const Art& art) {
  return {1.0 * art.at(0).image.size().width, 1.0 * art.at(0).image.size().height};
}

inline Pixel tinted(Pixel pixel, const Inherited& style, double light = 1) {
  const auto byte = [&](double share) { return static_cast<Pixel>(std::lround(share * style.opacity)); };
  return modulate(pixel, byte(style.tint.r * light) | byte(style.tint.g * light) << 8 |
                             byte(style.tint.b * light) << 16 | byte(255) << 24);
}

}  // namespace diorama::test
