#pragma once

// What the oracles of both cameras share. An oracle applies the manual's formulas to every pixel, with no shortcut.

#include <algorithm>
#include <cmath>

#include "core/pixel.hpp"
#include "support/random_scenes.hpp"

namespace diorama::test {

inline constexpr Size oracle_size{161, 97};

/// One texture, read as the manual says.
struct TextureOracle {
  Texture texture;
  Filter filter = Filter::nearest;
  bool wraps_x = false, wraps_y = false;

  /// Clear outside the texture.
  [[nodiscard]] Pixel at(Vec2 point) const {
    const auto inside = [](double place, int count, bool wraps) { return wraps || (place >= 0 && place < count); };
    if (!inside(point.x, size.width, wraps_x) || !inside(point.y, size.height, wraps_y)) return 0;
    if (filter == Filter::nearest) return fetch(std::floor(point.x), std::floor(point.y));

    const Vec2 place{std::floor((point.x - 0.5) * 256) / 256, std::floor((point.y - 0.5) * 256) / 256};
    const double x = std::floor(place.x), y = std::floor(place.y);
    const Pixel top_left = fetch(x, y), top_right = fetch(x + 1, y);
    const Pixel bottom_left = fetch(x, y + 1), bottom_right = fetch(x + 1, y + 1);
    Pixel mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
      const auto across = [&](Pixel left, Pixel right) {
        return std::lerp(1.0 * (left >> shift & 255), 1.0 * (right >> shift & 255), place.x - x);
      };
      mixed |= std::lround(std::lerp(across(top_left, top_right), across(bottom_left, bottom_right), place.y - y))
               << shift;
    }
    return mixed;
  }

  [[nodiscard]] Pixel fetch(double x, double y) const {
    const auto within = [](double place, int count, bool wraps) {
      return static_cast<int>(wraps ? place - std::floor(place / count) * count : std::clamp(place, 0.0, count - 1.0));
    };
    return sheet->row(region.y + within(y, size.height, wraps_y))[region.x + within(x, size.width, wraps_x)];
  }

  const Image* sheet = &texture.sheet_image();
  Region region = texture.region();
  Size size = texture.size();
};

inline Vec2 size_of(const Art& art) {
  return {1.0 * art.at(0).image.size().width, 1.0 * art.at(0).image.size().height};
}

inline Pixel tinted(Pixel pixel, const Inherited& style, double light = 1) {
  const auto byte = [&](double share) { return static_cast<Pixel>(std::lround(share * style.opacity)); };
  return modulate(pixel, byte(style.tint.r * light) | byte(style.tint.g * light) << 8 |
                             byte(style.tint.b * light) << 16 | byte(255) << 24);
}

}  // namespace diorama::test
