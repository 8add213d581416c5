#include "formats/raise/own_properties.hpp"

#include <algorithm>

#include "formats/common/text.hpp"
#include "scene/mover_table.hpp"

namespace diorama::raising {
namespace {

/// JSON, or a `key = value` or `key: value` on each line.
Value parse_custom_data(std::string_view text) {
  if (trim(text).starts_with('{')) {
    Result<Value> parsed = Value::from_json(text);
    return parsed ? *std::move(parsed) : Value{};
  }
  Value::Object members;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find_first_of("\n,;"));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::size_t sign = line.find_first_of("=:");
    if (sign == std::string_view::npos) continue;
    members.emplace_back(trim(line.substr(0, sign)), std::string{trim(line.substr(sign + 1))});
  }
  return members;
}

/// The number after `words` in a name. LDtk's names have no minus sign, so they may spell it.
std::optional<double> number_in_name(std::string_view name, std::string_view words) {
  const std::size_t at = name.find(words);
  if (at == std::string_view::npos) return std::nullopt;
  std::string_view rest = name.substr(at + words.size());
  constexpr std::string_view minus = "minus_";
  const bool negative = rest.starts_with(minus);
  if (negative) rest.remove_prefix(minus.size());
  const std::optional<double> number = parse_number(rest.substr(0, rest.find_first_not_of("-0123456789")));
  return number && negative ? -*number : number;
}

}  // namespace

OwnProperties::OwnProperties(const Value& properties, std::string_view name)
    : properties_(properties), data_(parse_custom_data(properties["data"].string())), name_(lower_case(name)) {}

const Value& OwnProperties::operator[](std::string_view key) const {
  const Value& own = property(properties_, key);
  return own.is_null() ? property(data_, key) : own;
}

std::optional<double> OwnProperties::height(std::string_view key, std::string_view words_in_name) const {
  std::optional<double> found = number(key);
  if (!found && !words_in_name.empty()) found = number_in_name(name_, words_in_name);
  return found ? std::optional{level_extent.clamp(*found)} : std::nullopt;
}

}  // namespace diorama::raising
