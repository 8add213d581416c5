#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace diorama {

/// 8-bit sRGB with straight alpha.
struct Color {
  std::uint8_t r = 0, g = 0, b = 0, a = 255;
  friend constexpr bool operator==(Color, Color) = default;
};

inline constexpr Color black{0, 0, 0};
inline constexpr Color white{255, 255, 255};
inline constexpr Color transparent{0, 0, 0, 0};

/// An opaque colour from 0xRRGGBB.
constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

/// Reads "#rrggbb" or "#rrggbbaa".
std::optional<Color> parse_color(std::string_view text);
/// The shorter of the forms that `parse_color` reads.
std::string to_string(Color color);

}  // namespace diorama
