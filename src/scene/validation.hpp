#pragma once

#include <string>

#include "scene/property_numbers.hpp"

namespace diorama {

/// What is wrong with a value, as a sentence; none if nothing is.
using ValidationError = std::optional<std::string>;

/// "the OWNER's KEY must be a number above 0", or the like.
std::string range_error(std::string_view owner, std::string_view key, const Range& range);

template <HasTable T>
ValidationError validate_ranges(const T& owner);

/// A struct with a rule that spans its keys has an overload of this beside its table.
template <HasTable T>
ValidationError validate(const T& owner) {
  return validate_ranges(owner);
}

/// Checks a value of one property of the table named `owner`, and any structs inside it.
template <class Row, class T>
ValidationError validate_property(std::string_view owner, const Row& property, const T& value) {
  if constexpr (HasTable<T>) {
    return validate(value);
  } else if constexpr (is_optional<T>) {
    if (value) return validate_property(owner, property, *value);
  } else if constexpr (is_vector<T>) {
    for (const auto& item : value) {
      if (ValidationError error = validate_property(owner, property, item)) return error;
    }
  } else if (!is_within(value, property.accepted)) {
    return range_error(owner, property.name, property.accepted);
  }
  return std::nullopt;
}

/// The same without the words, for the setters.
template <class Row, class T>
[[gnu::always_inline]] inline bool accepts(const Row& property, const T& value) {
  if constexpr (is_optional<T>) {
    return !value || accepts(property, *value);
  } else if constexpr (HasTable<T> || is_vector<T>) {
    return !validate_property({}, property, value);
  } else {
    return is_within(value, property.accepted);
  }
}

/// Checks each property by itself, and gives the first error.
template <HasTable T>
ValidationError validate_ranges(const T& owner) {
  ValidationError error;
  for_each_property<T>([&](const auto& property) {
    if (!error) error = validate_property(property_table<T>.name, property, owner.*property.member);
  });
  return error;
}

}  // namespace diorama
