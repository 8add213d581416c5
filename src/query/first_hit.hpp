#pragma once

#include "trace/spans.hpp"

namespace diorama {

/// A line through a first-person level. It starts at the viewpoint's eye, and each unit of distance takes it by `step`
/// over the ground and by `rise` upward.
struct Sightline {
  Viewpoint from;
  Vec2 step{};
  double rise = 0;
  bool fisheye = false;
  RayOptions options{};  ///< Its height and `sprites` are for the viewpoint to say.
};

/// Floors, ceilings and the tops of walls have no surface, face or normal.
struct SightlineHit : RayHit {
  double height = 0;
};

/// The first thing along a sightline, as the first-person camera draws the level.
std::optional<SightlineHit> first_hit(const Sightline& line);

}  // namespace diorama
