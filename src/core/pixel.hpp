#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <diorama/color.hpp>

namespace diorama {

static_assert(std::endian::native == std::endian::little, "a Pixel's bytes are red, green, blue, alpha");

/// Premultiplied, as 0xAABBGGRR.
using Pixel = std::uint32_t;

/// The factors that `modulate` nothing.
inline constexpr Pixel untinted = 0xffffffff;

constexpr std::uint32_t alpha_of(Pixel pixel) { return pixel >> 24; }

/// round(a · b / 255)
constexpr std::uint32_t multiply_bytes(std::uint32_t a, std::uint32_t b) { return (a * b + 127) / 255; }

constexpr Pixel premultiply(Color color) {
  return multiply_bytes(color.r, color.a) | multiply_bytes(color.g, color.a) << 8 |
         multiply_bytes(color.b, color.a) << 16 | std::uint32_t{color.a} << 24;
}

/// `premultiply` gives the same pixel back, so saving and loading an image loses nothing.
constexpr Color unpremultiply(Pixel pixel) {
  const std::uint32_t alpha = alpha_of(pixel);
  if (alpha == 0) return transparent;
  const auto straight = [&](int shift) {
    return static_cast<std::uint8_t>(std::min(255U, ((pixel >> shift & 255) * 255 + alpha / 2) / alpha));
  };
  return {straight(0), straight(8), straight(16), static_cast<std::uint8_t>(alpha)};
}

/// Each channel times the same channel of `factors`, over 255.
constexpr Pixel modulate(Pixel pixel, Pixel factors) {
  Pixel product = 0;
  for (int shift = 0; shift < 32; shift += 8)
    product |= multiply_bytes(pixel >> shift & 255, factors >> shift & 255) << shift;
  return product;
}

/// A share from 0 to 1, to the nearest 255th.
constexpr Pixel byte_of(double share) {
  if (share >= 1) return 255;
  return share > 0 ? static_cast<Pixel>(share * 510 + 1) / 2 : 0;
}

/// `opacity` is from 0 to 1.
constexpr Pixel faded(Pixel pixel, double opacity) {
  return opacity >= 1 ? pixel : modulate(pixel, byte_of(opacity) * 0x01010101U);
}

constexpr Pixel over(Pixel source, Pixel behind) {
  return source + modulate(behind, (255 - alpha_of(source)) * 0x01010101U);
}

constexpr Pixel swap_red_and_blue(Pixel pixel) {
  return (pixel & 0xff00ff00U) | (pixel & 255) << 16 | (pixel >> 16 & 255);
}

}  // namespace diorama
