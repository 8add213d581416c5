#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace diorama {

/// What a thing in a level of DOOM or Wolfenstein 3D is for.
enum class ThingKind : std::uint8_t { start, marker, decoration, obstacle, pickup, enemy };

/// The class of its node.
inline const char* class_name_of(ThingKind kind) {
  static constexpr std::array names{"start", "marker", "decoration", "obstacle", "pickup", "enemy"};
  return names[static_cast<std::size_t>(kind)];
}

}  // namespace diorama
