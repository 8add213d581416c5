/// @file
/// What surrounds the first-person camera: the floor, the ceiling, the sky and fog.

#pragma once

#include <diorama/art.hpp>
#include <optional>

namespace diorama {

/// A linear mix toward `color`, from none at distance `start` to all at `end`.
struct Fog {
  Color color = black;  ///< What distant things fade to. The sky and the background stay as they are.
  double start = 0;   ///< The distance at which it begins, in the world's pixels along the camera's forward direction.
  double end = 1024;  ///< The distance from which only `color` shows.
  friend bool operator==(const Fog&, const Fog&) = default;
};

/// A panorama, endlessly far. Its top and bottom rows go on for ever.
struct Sky {
  Art image{};         ///< What it shows. With none, there is no sky.
  double repeats = 1;  ///< How many times it goes round, starting at angle 0.
  double horizon = 1;  ///< How far down the image the horizon lies, from 0 to 1.
  double stretch = 1;  ///< How many times as tall as they are wide its texels are at the horizon.
  friend bool operator==(const Sky&, const Sky&) = default;
};

/// What surrounds the first-person camera.
struct Environment {
  double unit = 64;  ///< A cell's side, the ceiling's height, and the span of one repeat of an image.
  Art floor{};       ///< An endless plane at height 0. Without it, the sky or else the background shows.
  Art ceiling{};     ///< An endless plane at the height `unit`. Without it, the sky or else the background shows.
  Sky sky{};         ///< What shows where a ray meets nothing.
  double shade = 1;  ///< From 0 to 1: multiplies the east and west faces of grid walls.
  std::optional<Fog> fog{};  ///< Fades what is far away; there is none unless set.
  double glow = 0;           ///< Brightens what is near: at distance d, it adds glow / max(d, 56) to each cell or area.

  friend bool operator==(const Environment&, const Environment&) = default;
};

}  // namespace diorama
