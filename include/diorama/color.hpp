/// @file
/// Colours, and their text form.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace diorama {

/// A colour in 8-bit sRGB, with straight alpha.
struct Color {
  std::uint8_t r = 0;    ///< Red, from 0 to 255.
  std::uint8_t g = 0;    ///< Green, from 0 to 255.
  std::uint8_t b = 0;    ///< Blue, from 0 to 255.
  std::uint8_t a = 255;  ///< Alpha, from 0 for clear to 255 for opaque.
  friend constexpr bool operator==(Color, Color) = default;
};

inline constexpr Color black{0, 0, 0};           ///< Opaque black.
inline constexpr Color white{255, 255, 255};     ///< Opaque white, which as a tint changes nothing.
inline constexpr Color transparent{0, 0, 0, 0};  ///< Wholly clear.

/// An opaque colour from 0xRRGGBB.
constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

/// Reads `#rrggbb` or `#rrggbbaa`. None for any other text.
std::optional<Color> parse_color(std::string_view text);
/// Writes `#rrggbb` for an opaque colour, and `#rrggbbaa` for any other.
std::string to_string(Color color);

}  // namespace diorama
