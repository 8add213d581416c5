/// @file
/// One frame of a game, in the order that keeps a rider on its platform: the level, the bodies, their nodes.

#pragma once

#include <diorama/collision.hpp>
#include <diorama/movers.hpp>
#include <span>

namespace diorama {

/// Runs one frame of a side-view game. It lets `seconds` pass in the scene, moves each body, puts its `node` at its
/// feet and updates the scene. Set velocities and change the scene before the call; ask and draw after it.
void advance(Scene& scene, std::span<Body> bodies, double seconds);
/// Runs one frame of a side-view game that has only one body. It lets the scene's time pass, so call it once a frame.
inline void advance(Scene& scene, Body& body, double seconds) { advance(scene, std::span{&body, 1}, seconds); }

/// Runs one frame of a first-person game. It lets `seconds` pass for the movers and the scene, moves each walker, sets
/// off the triggers that it crosses, gives its `node` its position and the `base` of its feet, and updates the scene.
/// Set velocities and change the scene before the call; ask and draw after it.
void advance(Scene& scene, Movers& movers, std::span<Walker> walkers, double seconds);
/// Runs one frame of a first-person game that has only one walker. It lets the scene's time pass, so call it once a
/// frame.
inline void advance(Scene& scene, Movers& movers, Walker& walker, double seconds) {
  advance(scene, movers, std::span{&walker, 1}, seconds);
}

}  // namespace diorama
