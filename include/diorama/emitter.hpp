/// @file
/// Particles: smoke, sparks, rain and the like.

#pragma once

#include <diorama/art.hpp>
#include <optional>
#include <vector>

namespace diorama {

/// A range from which each particle draws its own number: `{20, 60}`, or just `40`.
struct Spread {
  /// Gives every particle the same number.
  constexpr Spread(double only = 0) : from(only), to(only) {}
  /// Gives each particle a number between `first` and `last`.
  constexpr Spread(double first, double last) : from(first), to(last) {}
  friend constexpr bool operator==(Spread, Spread) = default;

  double from;  ///< One end of the range.
  double to;    ///< The other end of the range.
};

/// Particles, as a pure function of the scene's time and `seed`. They live in the node's coordinates, so they move with
/// it, and each is drawn as a sprite is, about its middle. Queries pass through them.
struct Emitter {
  Art image = white;  ///< What each shows. A clip plays from its birth, and a colour is a square of one pixel.

  double rate = 0;                 ///< Births a second, evenly spaced. At most 65,536 particles may be alive at once.
  int burst = 0;                   ///< How many are born all at once, at `start`.
  std::optional<double> period{};  ///< Seconds from one burst to the next. Unless set, there is only one.
  /// The scene's time at which births begin. Unless set, it has always run, and a burst comes at time 0.
  std::optional<double> start{};
  std::optional<double> stop{};  ///< The scene's time at which births end. Those that are alive then live on.
  int seed = 0;                  ///< Emitters that are equal in all else differ by this.

  Spread life = 1;       ///< How long each lives, in seconds.
  Vec2 area{};           ///< The size of the box around the node in which they are born.
  Spread angle{0, 360};  ///< Which way each sets off, in degrees clockwise from the node's x axis.
  Spread speed{};        ///< How fast each sets off along `angle`, in pixels a second.
  double drag = 0;       ///< The share of `speed` and `rise` that is lost by the end of a life, from 0 to 1.
  Vec2 gravity{};        ///< Added to each one's velocity, in pixels a second, each second.
  Spread rise{};         ///< In first person: pixels a second, upward from the node's elevation.
  double fall = 0;       ///< In first person: what `rise` loses each second.

  Spread scale = 1;             ///< Multiplies the size of the image at birth.
  double growth = 1;            ///< What `scale` has been multiplied by at the end of a life.
  Spread rotation{};            ///< From the side: how far each is turned at birth, in degrees.
  Spread spin{};                ///< From the side: how fast each turns, in degrees a second.
  std::vector<Color> colors{};  ///< Tints that a particle passes through, evenly from birth to death.

  friend bool operator==(const Emitter&, const Emitter&) = default;
};

}  // namespace diorama
