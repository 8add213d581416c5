#pragma once

#include "request.hpp"

namespace diorama::app {

/// Does for a scene file's first-person camera what loading does for other formats' starts, with a warning. Such a file
/// may put its camera in a wall on purpose, to see out, so it moves only if it sees nothing or was never placed.
void free_camera(const Request& request, Scene& scene, LoadReport& report);

}  // namespace diorama::app
