#pragma once

#include "race.hpp"

namespace diorama::bench {

inline constexpr int light_count = 16;

/// Dims the scene, and adds that many lights of several colours, with radii from `least` to `greatest`.
std::vector<NodeId> add_lights(Scene& scene, double least, double greatest);

/// Moves each light to and fro across the camera's view, and never behind a wall.
void keep_in_view(Scene& scene, const std::vector<NodeId>& lights, const FirstPersonCamera& camera, int frame,
                  const std::function<double(Vec2 way)>& distance_to_wall);

}  // namespace diorama::bench
