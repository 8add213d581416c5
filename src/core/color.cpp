#include <fmt/core.h>

#include <charconv>
#include <diorama/color.hpp>

namespace diorama {

std::optional<Color> parse_color(std::string_view text) {
  if ((text.size() != 7 && text.size() != 9) || text.front() != '#') return {};
  std::uint32_t hex = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data() + 1, end, hex, 16).ptr != end) return {};
  if (text.size() == 7) return rgb(hex);
  Color color = rgb(hex >> 8);
  color.a = static_cast<std::uint8_t>(hex);
  return color;
}

std::string to_string(Color color) {
  const std::string opaque = fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
  return color.a == 255 ? opaque : fmt::format("{}{:02x}", opaque, color.a);
}

}  // namespace diorama
