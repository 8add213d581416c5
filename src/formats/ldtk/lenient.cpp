#include "formats/ldtk/lenient.hpp"

#include <fmt/core.h>

namespace diorama::ldtk {

int Lenient::integer(const Field& field, int otherwise, Range range) const {
  const std::optional<double> found = parse_number(field.text());
  const int value = found ? static_cast<int>(range.clamp(*found)) : otherwise;
  if (field.is_number() && found == value) return value;
  tolerate(context, fmt::format("using {}", value), [&] { field.expected(describe("a whole number", range)); });
  return value;
}

double Lenient::number_or(const Field& field, double otherwise, Range range) const {
  const std::optional<double> found = parse_number(field.text());
  const double value = found ? range.clamp(*found) : otherwise;
  if (!field || (field.is_number() && found == value)) return value;
  tolerate(context, fmt::format("using {}", value), [&] { field.expected(describe("a number", range)); });
  return value;
}

bool Lenient::boolean_or(const Field& field, bool otherwise) const {
  tolerate(context, "it is ignored", [&] { otherwise = field.boolean_or(otherwise); });
  return otherwise;
}

Color Lenient::color_or(const Field& field, Color otherwise) const {
  tolerate(context, "it is ignored", [&] {
    otherwise = field.is_number() ? rgb(field.integer({.min = 0, .max = 0xffffff})) : field.color_or(otherwise);
  });
  return otherwise;
}

Json::Children Lenient::items(const Json& list) const {
  Json::Children found;
  tolerate(context, "it is taken as empty", [&] { found = list.items(); });
  return found;
}

Json renamed(const Json& json, std::string_view key, std::string_view older_key) {
  const Json member = json[key];
  return member || !json[older_key] ? member : json[older_key];
}

}  // namespace diorama::ldtk
