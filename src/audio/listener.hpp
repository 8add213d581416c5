#pragma once

#include <diorama/camera.hpp>

namespace diorama {

/// How a placed sound reaches the listener.
struct Hearing {
  double volume = 1, pan = 0;
};

/// Silent for a place or a camera that is not finite. `range` is positive.
Hearing hear(const Camera& listener, Vec2 position, double range);

}  // namespace diorama
