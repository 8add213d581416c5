#pragma once

#include <diorama/scene.hpp>

/// The built-in demo. Its art is painted at each call, the same on every machine, and each scene comes updated to
/// time 0 with its own camera.
namespace diorama::demo {

/// For the side camera: a camper van that drives for ever along a lake at dusk. The camera's animation follows it.
/// At zoom 1 it fills a frame 720 pixels tall.
Scene stage();

/// For the first-person camera: the castle on that lake.
Scene castle();

}  // namespace diorama::demo
