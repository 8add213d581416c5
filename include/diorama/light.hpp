#pragma once

#include <diorama/color.hpp>

namespace diorama {

/// Adds color · intensity · (1 − (distance / radius)²)³ to the scene's `ambient` colour, round its node. In first
/// person it hangs at the node's base and elevation, and what cannot be seen through stops it.
struct Light {
  Color color = white;
  double radius = 256;  ///< Where it has faded to nothing, in the world's pixels.
  double intensity = 1;

  friend bool operator==(const Light&, const Light&) = default;
};

}  // namespace diorama
