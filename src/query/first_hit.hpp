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
  RayOptions options{};  ///< Only its `range`, `holes`, `ignore` and `mask` count.
};

/// The first thing along a sightline, as the first-person camera draws the level.
std::optional<RayHit> first_hit(const Sightline& line);

}  // namespace diorama
