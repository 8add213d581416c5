#pragma once

#include <diorama/color.hpp>

namespace diorama {

/// Shines from its node, over the scene's `ambient` colour. In first person it hangs at the node's base and elevation.
struct Light {
  Color color = white;
  double radius = 256;  ///< Where it has faded to nothing, in the world's pixels.
  double intensity = 1;

  friend bool operator==(const Light&, const Light&) = default;
};

}  // namespace diorama
