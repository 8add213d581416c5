#pragma once

#include <diorama/art.hpp>
#include <optional>
#include <vector>

namespace diorama {

/// The numbers from which each particle draws its own: `{20, 60}`, or just `40`.
struct Spread {
  constexpr Spread(double only = 0) : from(only), to(only) {}
  constexpr Spread(double first, double last) : from(first), to(last) {}
  friend constexpr bool operator==(Spread, Spread) = default;

  double from, to;
};

/// Particles, as a pure function of the scene's time and `seed`. They live in the node's coordinates, so they move with
/// it, and each is drawn as a sprite is, about its middle. Queries pass through them.
struct Emitter {
  Art image = white;  ///< A clip plays from each particle's birth. A colour is a square of one pixel.

  double rate = 0;                 ///< Births a second.
  int burst = 0;                   ///< Births all at once, at `start`.
  std::optional<double> period{};  ///< Seconds from one burst to the next. Unless set, there is only one.
  /// The scene's times between which any are born. With no `start`, it has always run, and a burst comes at time 0.
  std::optional<double> start{}, stop{};
  int seed = 0;

  Spread life = 1;  ///< Seconds.
  Vec2 area{};      ///< The size of the box around the node in which they are born.
  Spread angle{0, 360};
  Spread speed{};   ///< Pixels a second, along `angle`.
  double drag = 0;  ///< The share of `speed` and `rise` that is lost by the end of a life, from 0 to 1.
  Vec2 gravity{};   ///< Pixels a second, each second.
  Spread rise{};    ///< In first person: pixels a second, upward from the node's elevation.
  double fall = 0;  ///< In first person: what `rise` loses each second.

  Spread scale = 1;
  double growth = 1;            ///< What `scale` has been multiplied by at the end of a life.
  Spread rotation{}, spin{};    ///< From the side: degrees at birth, and degrees a second.
  std::vector<Color> colors{};  ///< Tints that a particle passes through, evenly from birth to death.

  friend bool operator==(const Emitter&, const Emitter&) = default;
};

}  // namespace diorama
