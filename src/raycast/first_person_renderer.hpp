#pragma once

#include "raster/engine.hpp"
#include "raycast/fan_caster.hpp"
#include "trace/locator.hpp"

namespace diorama {

/// Draws what the first-person camera sees, but for the HUD. It casts fans of columns, and then paints those in bands
/// of rows, since going down a whole frame would miss the cache at every pixel.
class FirstPersonRenderer {
 public:
  void draw(Engine& engine, const SceneData& scene, const FirstPersonCamera& camera, const Target& target, bool linear);

 private:
  Culler culler_;
  LightLocator lights_;
  Lamps lamps_;
  std::vector<FanCaster> casters_;
  std::vector<Fan> fans_;
};

}  // namespace diorama
