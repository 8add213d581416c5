#pragma once

#include "scene/drawables/drawable.hpp"
#include "scene/property_table.hpp"

// What the reader and the writer share beside the table of properties.

namespace diorama::scene_file {

inline constexpr int format_version = 1;

/// JSON has no such numbers, so a key whose range is `any_number` takes these strings for them.
struct NonFinite {
  std::string_view word;
  double number;
};
inline constexpr std::array<NonFinite, 3> non_finite_numbers{
    {{"Infinity", infinity}, {"-Infinity", -infinity}, {"NaN", std::numeric_limits<double>::quiet_NaN()}}};

}  // namespace diorama::scene_file
