#pragma once

#include <vector>

#include "scene/scene_data.hpp"

namespace diorama {

/// The ambient colour, to `modulate` by. Its alpha says nothing.
inline Pixel ambient_factors(const SceneData& scene) {
  const Color ambient = scene.settings.ambient;
  return premultiply({ambient.r, ambient.g, ambient.b});
}

/// A node's light that is on.
struct Shine {
  Slot slot = 0;
  double radius = 0;
  std::array<double, 3> color{};  ///< With its intensity and the node's opacity; 1 is full light.

  /// Where `full` is full light.
  [[nodiscard]] std::array<float, 3> scaled_color(double full) const {
    const auto scaled = [full](double channel) { return static_cast<float>(confine(channel, 0, 1e9) * full); };
    return {scaled(color[0]), scaled(color[1]), scaled(color[2])};
  }
};

/// Replaces `shines` with those of the scene in the order of the tree, since a sum of floats depends on its order.
inline void find_shines(const SceneData& scene, std::vector<Shine>& shines) {
  shines.clear();
  shines.reserve(scene.lights.size());
  for (const Slot slot : scene.lights) {
    const std::optional<Light>& light = scene.cold_data(slot).light;
    if (!light || !scene.tree.lives(slot) || !scene.style(slot).visible) continue;
    const double share = light->intensity * scene.style(slot).opacity * light->color.a / (255 * 255);
    if (!(share > 0 && light->radius > 0)) continue;
    shines.push_back({slot, light->radius, {light->color.r * share, light->color.g * share, light->color.b * share}});
  }
  std::ranges::sort(shines, {}, [&](const Shine& one) { return scene.tree.rank(one.slot); });
}

}  // namespace diorama
