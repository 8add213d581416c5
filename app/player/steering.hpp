#pragma once

#include <diorama/input.hpp>

#include "walk/visitor.hpp"

namespace diorama::app {

/// Pans, zooms and dollies. `frame` and the input's mouse are in the same pixels, to which the camera's zoom leads.
void steer(SideCamera& camera, const Input& input, Size frame);

/// Turns and looks, and gives the velocity at which to walk. `look` is the mouse's motion, in the desktop's units.
Vec2 steer(FirstPersonCamera& camera, const Input& input, Vec2 look, double unit);

/// The `rise` with which a walker jumps.
double jump_speed(const Walker& walker);

/// Changes a camera by as much as a scene's animation changed its own, from `before` to `after`.
void apply_camera_change(SideCamera& camera, const SideCamera& before, const SideCamera& after);
void apply_camera_change(FirstPersonCamera& camera, const FirstPersonCamera& before, const FirstPersonCamera& after);

}  // namespace diorama::app
