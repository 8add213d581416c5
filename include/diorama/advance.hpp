#pragma once

#include <diorama/collision.hpp>
#include <diorama/movers.hpp>
#include <span>

// One frame of a game, in the order that keeps a rider on its platform: the level moves, then the bodies, and then
// their nodes. Set velocities and change the scene before the call; ask and draw after it.

namespace diorama {

/// Lets `seconds` pass in the scene, moves each body, puts its `node` at its feet and updates the scene.
void advance(Scene& scene, std::span<Body> bodies, double seconds);
inline void advance(Scene& scene, Body& body, double seconds) { advance(scene, std::span{&body, 1}, seconds); }

/// Lets `seconds` pass for the movers and the scene, moves each walker, sets off the triggers that it crosses, gives
/// its `node` its position and the `base` of its feet, and updates the scene.
void advance(Scene& scene, Movers& movers, std::span<Walker> walkers, double seconds);
inline void advance(Scene& scene, Movers& movers, Walker& walker, double seconds) {
  advance(scene, movers, std::span{&walker, 1}, seconds);
}

}  // namespace diorama
