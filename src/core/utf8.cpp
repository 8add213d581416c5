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

/// What is not UTF-8 stays as it is.
std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const utf8proc_ssize_t length =
      utf8proc_map(bytes_of(text), std::ssize(text), &result, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<void, decltype(&std::free)> owner{result, std::free};
  if (length == UTF8PROC_ERROR_NOMEM) throw std::bad_alloc{};
  return length < 0 ? std::string{text} : std::string(reinterpret_cast<const char*>(result), length);
}

std::u32string normalized(std::u32string_view characters, int form) {
  std::string text;
  for (const char32_t character : characters) append_utf8(text, character);
  text = mapped(text, form | UTF8PROC_STABLE);
  std::u32string normal;
  for (std::string_view rest = text; !rest.empty();) normal += take_character(rest);
  return normal;
}

const utf8proc_property_t& properties_of(char32_t character) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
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

std::string fold_case_and_form(std::string_view text) { return mapped(text, UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE); }

void take_grapheme(std::string_view& text, std::u32string& grapheme) {
  constexpr std::size_t longest = 32;  // Putting accents in order takes quadratic time.
  grapheme.assign(1, take_character(text));
  utf8proc_int32_t state = 0;
  while (!text.empty() && (text[0] & 0x80) != 0 && grapheme.size() < longest) {
    std::string_view rest = text;
    const char32_t next = take_character(rest);
    if (utf8proc_grapheme_break_stateful(static_cast<int>(grapheme.back()), static_cast<int>(next), &state)) return;
    grapheme += next;
    text = rest;
  }
}

std::u32string composed(std::u32string_view characters) { return normalized(characters, UTF8PROC_COMPOSE); }
std::u32string decomposed(std::u32string_view characters) { return normalized(characters, UTF8PROC_DECOMPOSE); }

bool is_space(char32_t character) { return properties_of(character).category == UTF8PROC_CATEGORY_ZS; }
bool is_invisible(char32_t character) { return properties_of(character).ignorable != 0; }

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
