#pragma once

#include "demo/paint/painting.hpp"

/// What the side view's scenery stands on. All of it repeats along x.
namespace diorama::demo {

/// The depths at which the shore begins and ends. The road runs along depth 1.
inline constexpr double shore_near = 0.45, shore_far = 1.5;

/// For a `Ground` between those two depths.
Cutout shore();
/// For a `Ground`: clear water with ripples, to lay over a reflection.
Cutout ripples();
/// The cut through the earth at the stage's front edge, which fades to `palette::ink`.
Cutout soil();

}  // namespace diorama::demo
