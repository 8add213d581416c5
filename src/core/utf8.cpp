#include "core/utf8.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>

namespace diorama {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

}  // namespace

char32_t take_character(std::string_view& text) {
  utf8proc_int32_t character = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
  text.remove_prefix(length > 0 ? length : 1);
  return length > 0 ? static_cast<char32_t>(character) : replacement_character;
}

void append_utf8(std::string& text, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const utf8proc_ssize_t length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), length);
}

std::size_t find_invalid_utf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    // Levels are nearly all ASCII, and a call for each byte would take as long as parsing them.
    if ((text[at] & 0x80) == 0) {
      ++at;
      continue;
    }
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t length = utf8proc_iterate(bytes_of(text) + at, std::ssize(text) - at, &character);
    if (length < 0) return at;
    at += length;
  }
  return std::string_view::npos;
}

std::string replace_invalid_utf8(std::string_view text) {
  std::string valid;
  for (std::size_t at = 0; (at = find_invalid_utf8(text)) != std::string_view::npos; text.remove_prefix(at + 1)) {
    append_utf8(valid.append(text.substr(0, at)), replacement_character);
  }
  return valid.append(text);
}

std::string fold_case_and_form(std::string_view text) {
  constexpr auto options = static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE);
  utf8proc_uint8_t* folded = nullptr;
  const utf8proc_ssize_t length = utf8proc_map(bytes_of(text), std::ssize(text), &folded, options);
  const std::unique_ptr<void, decltype(&std::free)> owner{folded, std::free};
  if (length == UTF8PROC_ERROR_NOMEM) throw std::bad_alloc{};
  return length < 0 ? std::string{text} : std::string(reinterpret_cast<const char*>(folded), length);
}

bool steers_terminal(char32_t character) {
  const bool control = character < 0x20 || (character >= 0x7f && character < 0xa0);
  const bool reorders = (character >= 0x2028 && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
  return control || reorders;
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
