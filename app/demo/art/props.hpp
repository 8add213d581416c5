#pragma once

#include "demo/paint/painting.hpp"

/// What moves or shines in the side view.
namespace diorama::demo {

inline constexpr double wheel_radius = 23, wheel_offset = 70;

/// The van's origin is on the road, half way between its wheels.
Cutout van_body();
Cutout van_wheel();
Cutout van_shadow();
Cutout headlight_beam();

/// A soft ball of light, of radius 32: a firefly, or with a tint, dust.
Cutout spark(Color color);
Cutout balloon(Color stripe);
Cutout sailboat();
Cutout birds();
/// A length of fence with a string of lamps above it. Repeats along x.
Cutout fence();

}  // namespace diorama::demo
