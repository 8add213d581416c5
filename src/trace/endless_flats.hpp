#pragma once

#include "scene/art_facts.hpp"
#include "trace/spans.hpp"

namespace diorama {

inline double height_of(EndlessFlat flat, const Environment& environment) {
  return flat == EndlessFlat::floor ? ground_level : ground_level + environment.unit;
}

/// The span of the environment's floor or ceiling, which is the same for every ray. It has no texture if there is none.
inline FlatSpan endless_span(const SceneData& scene, EndlessFlat flat) {
  const Environment& environment = scene.settings.environment;
  const Art& art = flat == EndlessFlat::floor ? environment.floor : environment.ceiling;
  return {.height = height_of(flat, environment), .texture = texture_at(art, scene.time)};
}

inline FlatMapping environment_mapping(const Viewpoint& from) {
  const double unit = from.environment().unit;
  return {.to_repeats = {.a = 1 / unit, .d = 1 / unit}, .origin = from.position / unit, .density = 1 / unit};
}

}  // namespace diorama
