#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "formats/common/thing_kind.hpp"

namespace diorama::doom {

struct ThingType {
  enum Look : std::uint8_t { plain, full_bright, shadow };

  int number = 0;
  ThingKind kind = ThingKind::marker;
  std::string_view sprite{}, frames{};  ///< What it shows while it stands idle: four letters, and one for each frame.
  std::array<int, 6> tics{};            ///< For each frame; 0 is for ever.
  int radius = 0;
  Look look = plain;
  int hangs = 0;  ///< How far below the ceiling its base is; 0 if it stands on the floor.
};

/// For a number that DOOM does not know, a marker.
ThingType thing_type(int number);

}  // namespace diorama::doom
