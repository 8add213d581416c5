#pragma once

#include <diorama/collision.hpp>
#include <diorama/input.hpp>

namespace diorama::app {

/// Pans, zooms and dollies. `frame` and the input's mouse are in the same pixels, to which the camera's zoom leads.
void steer(SideCamera& camera, const Input& input, Size frame);

/// Turns, looks and walks, sliding along what is in the way. `look` is the mouse's motion, in the desktop's units.
void walk(FirstPersonCamera& camera, const Input& input, Vec2 look, const Scene& scene);
Circle body_of(const FirstPersonCamera& camera, const Scene& scene);

/// Changes a camera by as much as a scene's animation changed its own, from `before` to `after`.
void apply_camera_change(SideCamera& camera, const SideCamera& before, const SideCamera& after);
void apply_camera_change(FirstPersonCamera& camera, const FirstPersonCamera& before, const FirstPersonCamera& after);

}  // namespace diorama::app
