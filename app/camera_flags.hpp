#pragma once

#include "request.hpp"

namespace diorama::app {

/// Of both cameras, and of the animation that would undo them.
void apply_flags(const CameraFlags& flags, Settings& settings);
/// To the one that is in use.
Camera with_flags(const CameraFlags& flags, Camera camera);

}  // namespace diorama::app
