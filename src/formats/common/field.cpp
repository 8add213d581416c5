#include "formats/common/field.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

std::optional<std::int64_t> whole_number(std::string_view text) {
  if (const auto integer = parse_integer(text)) return integer;
  const std::optional<double> number = parse_number(text);
  if (!number || *number != std::floor(*number) || std::abs(*number) >= 0x1p63) return std::nullopt;
  return static_cast<std::int64_t>(*number);
}

std::string describe(const Field& field) {
  constexpr std::size_t longest_number = 40;
  switch (field.kind()) {
    case Field::Kind::null: return "null";
    case Field::Kind::array: return "an array";
    case Field::Kind::object: return "an object";
    case Field::Kind::boolean:
    case Field::Kind::number: return std::string{field.text().substr(0, longest_number)};
    default: return quote(field.text());
  }
}

}  // namespace

Place Field::place() const { return file_ != nullptr ? file_->place(offset_) : Place{}; }

double Field::number(Range range) const {
  const auto found = kind_ == Kind::number || kind_ == Kind::text ? parse_number(text_) : std::nullopt;
  if (!found || !range.holds(*found)) expected(describe("a number", range));
  return *found;
}

std::int64_t Field::integer64(Range range) const {
  const auto found = kind_ == Kind::number || kind_ == Kind::text ? whole_number(text_) : std::nullopt;
  if (!found || !range.holds(static_cast<double>(*found))) expected(describe("a whole number", range));
  return *found;
}

int Field::integer(Range range) const {
  using Bounds = std::numeric_limits<int>;
  const std::int64_t found = integer64(range);
  if (found < Bounds::min() || found > Bounds::max()) {
    expected(describe("a whole number", {std::max<double>(range.open ? range.min + 1 : range.min, Bounds::min()),
                                         std::min<double>(range.max, Bounds::max())}));
  }
  return static_cast<int>(found);
}

bool Field::boolean() const {
  const std::string_view word = kind_ == Kind::string ? std::string_view{} : trim(text_);
  if (word == "true" || word == "1") return true;
  if (word == "false" || word == "0") return false;
  expected("true or false");
}

std::string Field::string() const {
  if (kind_ != Kind::string && kind_ != Kind::text) expected("a string");
  return std::string{text_};
}

Color Field::color() const {
  const std::optional<Color> found = parse_color(text_);
  if (!found) expected(R"(a colour, "#rrggbb" or "#rrggbbaa")");
  return *found;
}

std::size_t Field::index_in(std::span<const std::string_view> names) const {
  const auto found = std::find(names.begin(), names.end(), text_);
  if (found != names.end() && (kind_ == Kind::string || kind_ == Kind::text)) return found - names.begin();
  std::vector<std::string> quoted(names.size());
  std::transform(names.begin(), names.end(), quoted.begin(), quote);
  expected(either_of(quoted), suggestion(text_, names));
}

void Field::expected(std::string_view what, std::string_view advice) const {
  const std::string name = key_.empty() ? "this value" : quote(key_);
  const std::string_view joint = advice.empty() || advice.starts_with(';') ? "" : "; ";
  if (kind_ == Kind::absent) {
    fail({.place = place(),
          .message = fmt::format("{} is missing: it must be {}{}{}", name, what, joint, advice),
          .key = std::string{key_},
          .code = Problem::Code::missing_key});
  }
  fail(place(), fmt::format("{} must be {}, not {}{}{}", name, what, describe(*this), joint, advice));
}

}  // namespace diorama
