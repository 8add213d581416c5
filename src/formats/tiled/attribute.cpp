#include "formats/tiled/attribute.hpp"

#include <fmt/core.h>

#include <cmath>

#include "formats/common/compression.hpp"
#include "formats/common/context.hpp"

namespace diorama::tiled {

double Attribute::number_or(double otherwise, Range range) const {
  try {
    return *this ? number(range) : otherwise;
  } catch (const Failure& failure) {
    const double used = range.clamp(parse_number(text_).value_or(otherwise));
    forgive(failure, fmt::format("{} is used", used), context_);
    return used;
  }
}

std::int64_t Attribute::needed_integer(Range range, std::int64_t otherwise) const {
  try {
    return integer64(range);
  } catch (const Failure& failure) {
    // The editor rounds a JSON number, but cannot read the same digits as text.
    const double rounded = std::round(parse_number(text_).value_or(HUGE_VAL));
    if (is_number() && range.holds(rounded) && std::abs(rounded) < 0x1p63)
      otherwise = static_cast<std::int64_t>(rounded);
    forgive(failure, fmt::format("{} is used", otherwise), context_);
    return otherwise;
  }
}

bool Attribute::boolean_or(bool otherwise) const {
  try {
    return *this ? boolean() : otherwise;
  } catch (const Failure& failure) {
    const bool used = !text_.empty() && !equal_ignoring_case(text_, "false") && parse_number(text_) != 0.0;
    forgive(failure, used ? "true is used" : "false is used", context_);
    return used;
  }
}

std::string Attribute::string_or(std::string_view otherwise) const {
  if (is_array() || is_object()) ignore("a string");
  return std::string{*this ? text_ : otherwise};
}

std::optional<Color> Attribute::argb() const {
  const std::string text = string_or();
  if (text.empty()) return {};
  const std::optional<Color> color = parse_argb(trim(text));
  if (!color) ignore("a colour, as #RRGGBB or #AARRGGBB");
  return color;
}

void Attribute::ignore(std::string_view what) const {
  tolerate(context_, "it is ignored", [&] { expected(what); });
}

std::optional<Color> parse_argb(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  if (text.size() == 3) return parse_color(std::string{'#', text[0], text[0], text[1], text[1], text[2], text[2]});
  const std::size_t alpha_digits = text.size() == 8 ? 2 : 0;
  return parse_color(fmt::format("#{}{}", text.substr(alpha_digits), text.substr(0, alpha_digits)));
}

std::string read_base64(std::string_view text, const Place& place, LoadContext& context) {
  try {
    return decode_base64(text, place);
  } catch (const Failure& failure) {
    forgive(failure, "that is skipped", context);
    std::string digits{text};
    std::erase_if(digits, [](char c) { return base64_alphabet.find(c) == std::string_view::npos; });
    if (digits.size() % 4 == 1) digits.pop_back();
    return decode_base64(digits, place);
  }
}

}  // namespace diorama::tiled
