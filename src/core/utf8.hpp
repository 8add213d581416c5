#pragma once

#include <string>
#include <string_view>

namespace diorama {

inline constexpr char32_t replacement_character = 0xfffd;

/// Takes one character off the front of `text`, which must not be empty. A byte that starts none is taken alone,
/// and gives `replacement_character`.
char32_t take_character(std::string_view& text);
void append_utf8(std::string& text, char32_t character);

/// The offset of the first byte that is part of no character, or `npos`.
std::size_t find_invalid_utf8(std::string_view text);
/// `text` with `replacement_character` for each such byte.
std::string replace_invalid_utf8(std::string_view text);

/// The same for texts that differ only in case, or in whether an accent is stored apart from its letter.
/// What is not UTF-8 stays as it is.
std::string fold_case_and_form(std::string_view text);

/// Takes what a reader sees as one character off the front of `text`, which must not be empty: a letter with its
/// accents, say. Each control character comes alone.
void take_grapheme(std::string_view& text, std::u32string& grapheme);
/// Unicode's normal forms C and D.
std::u32string composed(std::u32string_view characters);
std::u32string decomposed(std::u32string_view characters);

/// True for a space of any width.
bool is_space(char32_t character);
/// True for what only steers the characters around it, such as a joiner or a soft hyphen.
bool is_invisible(char32_t character);

/// True for a control character, and for one that reorders the text around it.
bool steers_terminal(char32_t character);
/// Valid UTF-8, with whatever could steer a terminal spelled out as an escape.
std::string printable(std::string_view text);

}  // namespace diorama
