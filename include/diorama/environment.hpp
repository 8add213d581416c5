#pragma once

#include <diorama/art.hpp>
#include <optional>

namespace diorama {

/// A linear mix toward `color`, from none at distance `start` to all at `end`.
struct Fog {
  Color color = black;
  double start = 0, end = 1024;
  friend bool operator==(const Fog&, const Fog&) = default;
};

/// A panorama, endlessly far. Its top and bottom rows go on for ever.
struct Sky {
  Art image{};
  double repeats = 1;  ///< How many times it goes round, starting at angle 0.
  double horizon = 1;  ///< How far down the image the horizon lies, from 0 to 1.
  double stretch = 1;  ///< How many times as tall as they are wide its texels are at the horizon.
  friend bool operator==(const Sky&, const Sky&) = default;
};

/// What surrounds the first-person camera.
struct Environment {
  double unit = 64;        ///< A cell's side, the ceiling's height, and the span of one repeat of an image.
  Art floor{}, ceiling{};  ///< Endless planes. Where one is absent, the sky or else the background shows.
  Sky sky{};
  double shade = 1;  ///< From 0 to 1: multiplies the east and west faces of grid walls.
  std::optional<Fog> fog{};
  double glow = 0;  ///< Light that falls with the distance d: glow / max(d, 56) is added to each cell's and area's.

  friend bool operator==(const Environment&, const Environment&) = default;
};

}  // namespace diorama
