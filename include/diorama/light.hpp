/// @file
/// A lamp that a node carries.

#pragma once

#include <diorama/color.hpp>

namespace diorama {

/// A lamp on a node. It adds color · intensity · (1 − (distance / radius)²)³ to the scene's `ambient` colour. From the
/// side it lights every plane within its disc. In first person it hangs at the node's base and elevation, and what
/// cannot be seen through stops it.
struct Light {
  Color color = white;   ///< The colour that it adds. Its alpha multiplies `intensity`.
  double radius = 256;   ///< Where it has faded to nothing, in the world's pixels.
  double intensity = 1;  ///< Its strength at the centre, where 1 is full light. All light together goes up to 4.

  friend bool operator==(const Light&, const Light&) = default;
};

}  // namespace diorama
