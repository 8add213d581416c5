#pragma once

#include <diorama/movers.hpp>

// The body behind the first-person camera. The player and a replay both go through these, and so do the same.

namespace diorama::app {

/// Someone at rest where the camera stands, of a size that suits the level.
Walker walker_at(const FirstPersonCamera& camera, const Scene& scene);
/// In the world.
double eye_height(const FirstPersonCamera& camera, const Scene& scene);

/// Works the door, the lift, the switch or the push wall ahead, if there is one.
void use_what_is_ahead(const FirstPersonCamera& camera, Scene& scene, Movers& movers);
/// Nothing closes on the camera. True if the scene changed.
bool advance_movers(const FirstPersonCamera& camera, Scene& scene, Movers& movers, double seconds);

}  // namespace diorama::app
