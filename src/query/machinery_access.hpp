#pragma once

#include <diorama/movers.hpp>

namespace diorama {

/// What `Doors` and `Movers` remember, for a saved game. Each is as const as its owner.
struct MachineryAccess {
  using Door = Doors::Door;
  using PushedWall = Doors::PushedWall;
  using Motion = Movers::Motion;
  using FlippedSwitch = Movers::FlippedSwitch;

  static auto& options(auto& doors) { return doors.options_; }
  static auto& sliding(auto& doors) { return doors.doors_; }
  static auto& walls(auto& doors) { return doors.walls_; }
  static auto& stamp(auto& doors) { return doors.stamp_; }

  static auto& doors(auto& movers) { return movers.doors_; }
  static auto& motions(auto& movers) { return movers.motions_; }
  static auto& stayed(auto& movers) { return movers.stayed_; }
  static auto& flipped(auto& movers) { return movers.flipped_; }
  static auto& spent(auto& movers) { return movers.spent_; }
};

}  // namespace diorama
