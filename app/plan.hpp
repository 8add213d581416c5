#pragma once

#include <diorama/scene.hpp>

namespace diorama::app {

/// Repaints a first-person level so that its map reads as a plan: rooms, walls, doors, lifts, secrets and the start.
/// All else is hidden. False if the scene has no walls.
bool restyle_as_plan(Scene& scene);

}  // namespace diorama::app
