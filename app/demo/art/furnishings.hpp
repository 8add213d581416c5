#pragma once

#include "demo/paint/painting.hpp"

/// Sprites for the first-person camera, in the world's pixels. Each stands on its origin.
namespace diorama::demo {

Cutout brazier();
Cutout crystal(Color color);
Cutout treasure_chest();
/// A roof for a round tower of the given radius.
Cutout spire(double radius);
Cutout dome(double radius);
/// A knight on the march, from eight sides.
Cutout guard();

}  // namespace diorama::demo
