#include "scene/text/line_breaks.hpp"

#include <string_view>

#include "core/utf8.hpp"

namespace diorama {
namespace {

constexpr std::u32string_view no_break_spaces = U"\u00a0\u2007\u202f";
constexpr std::u32string_view hyphens = U"-‐‒–—";
constexpr std::u32string_view never_last = U"([{‘“«‹〈《「『【〔〖（［｛｢$£¥￥\u2060";
constexpr std::u32string_view never_first =
    U")]}’”»›〉》」』】〕〗）］｝｣!?,.:;%…‥、。，．・：；！？％｡､ー々〜ゝゞヽヾ"
    U"ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ\u2060";

bool is_among(std::u32string_view characters, char32_t character) {
  return characters.find(character) != std::u32string_view::npos;
}

/// Of the scripts that put no spaces between words. Korean does, and is broken at them.
bool is_ideographic(char32_t character) {
  const auto within = [&](char32_t first, char32_t last) { return character >= first && character <= last; };
  return within(0x2e80, 0x312f) || within(0x3190, 0x9fff) || within(0xf900, 0xfaff) || within(0xff00, 0xff9f) ||
         within(0x20000, 0x3ffff);
}

}  // namespace

bool is_breaking_space(char32_t character) {
  constexpr char32_t zero_width_space = 0x200b;
  return character == '\t' || character == zero_width_space ||
         (is_space(character) && !is_among(no_break_spaces, character));
}

bool may_break(char32_t before_last, char32_t last, char32_t next) {
  if (is_breaking_space(next)) return false;
  if (is_breaking_space(last)) return true;
  const bool after_hyphen = is_among(hyphens, last) && !is_breaking_space(before_last);  // Not after a minus sign.
  if (!after_hyphen && !is_ideographic(last) && !is_ideographic(next)) return false;
  const bool glued = is_among(no_break_spaces, last) || is_among(no_break_spaces, next);
  return !glued && !is_among(never_last, last) && !is_among(never_first, next) && !is_among(hyphens, next);
}

}  // namespace diorama
