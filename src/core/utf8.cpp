#include "core/utf8.hpp"

#include <fmt/core.h>

#include <array>
#include <bit>
#include <cstdint>

namespace diorama {
namespace {

bool steers_terminal(char32_t c) {
  const bool control = c < 0x20 || (c >= 0x7f && c < 0xa0);
  const bool reorders = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
  return control || reorders;
}

}  // namespace

char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<std::uint8_t>(text.front());
  const auto bytes = static_cast<std::size_t>(std::countl_one(lead));
  const std::string_view rest = text.substr(1);
  text = rest;
  if (bytes == 0) return lead;
  if (bytes == 1 || bytes > 4 || rest.size() < bytes - 1) return replacement_character;

  char32_t character = lead & (0x7fU >> bytes);
  for (const char byte : rest.substr(0, bytes - 1)) {
    if ((byte & 0xc0) != 0x80) return replacement_character;
    character = character << 6 | (byte & 0x3f);
  }
  constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xd800 && character < 0xe000;
  if (character < smallest[bytes] || character > 0x10ffff || surrogate) return replacement_character;
  text.remove_prefix(bytes - 1);
  return character;
}

void append_utf8(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  const int tail = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  text += static_cast<char>(0xff80U >> tail | character >> 6 * tail);
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | (character >> 6 * i & 0x3f));
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (steers_terminal(character)) {
      safe += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(character));
    } else {
      append_utf8(safe, character);
    }
  }
  return safe;
}

}  // namespace diorama
