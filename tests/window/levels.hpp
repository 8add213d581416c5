#pragma once

#include <diorama/color.hpp>
#include <string>

namespace diorama::test {

inline constexpr Color door_color = rgb(0x0000ff), side_color = rgb(0x808080), ceiling_color = rgb(0x202020);

/// The camera looks east along it, at a door in cell 5 that hides a wall of `end_color` in cell 8.
inline std::string corridor(const std::string& end_color = "#ff0000") {
  return R"({"diorama": 1, "camera": {"type": "first_person", "position": [96, 96]},
    "environment": {"floor": "#404040", "ceiling": "#202020"},
    "nodes": [{"name": "level", "grid": {"rows": ["#########", "#....D..E", "#########"],
      "legend": {"#": {"wall": "#808080"}, "D": {"door": "#0000ff"}, "E": {"wall": ")" +
         end_color + R"("}}}}]})";
}

/// art.png in the middle, on black.
inline constexpr const char* one_sprite =
    R"({"diorama": 1, "nodes": [{"name": "art", "sprite": {"image": "art.png"}}]})";

}  // namespace diorama::test
