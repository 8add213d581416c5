#pragma once

#include <diorama/ray_cast.hpp>

#include "query/grid_walk.hpp"
#include "scene/scene_data.hpp"

namespace diorama {

/// A line through a first-person level: at each d, it is over `ray.at(d)` at `height + rise · d`.
struct Sightline {
  Ray ray{};
  Vec2 forward{};  ///< Sprites stand square to this, which has length 1. Each unit of d goes 1 along it.
  double height = 0, rise = 0;
  bool fisheye = false;
  Marcher marcher = Marcher::dda;
  RayOptions options{};  ///< The range is in d, and the height plays no part.
};

/// A hit whose distance is d. Floors, ceilings and the tops of walls have no surface, face or normal.
struct Sighting : RayHit {
  double height = 0;
};

/// The first thing along a sightline, as the first-person camera draws the level.
std::optional<Sighting> first_in_sight(const SceneData& scene, const Sightline& line);

}  // namespace diorama
