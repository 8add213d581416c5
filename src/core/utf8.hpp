#pragma once

#include <string>
#include <string_view>

namespace diorama {

inline constexpr char32_t replacement_character = 0xfffd;

/// Takes one character off the front of `text`, which must not be empty. A byte that starts none is taken alone,
/// and gives `replacement_character`.
char32_t take_character(std::string_view& text);
void append_utf8(std::string& text, char32_t character);

/// Valid UTF-8, with whatever could steer a terminal spelled out as an escape.
std::string printable(std::string_view text);

}  // namespace diorama
