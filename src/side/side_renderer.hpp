#pragma once

#include "side/stage.hpp"

namespace diorama {

/// Which nodes a pass draws.
struct Layers {
  bool world = true, hud = true;
};

/// Draws what the side camera sees, and every camera's HUD.
class SideRenderer {
 public:
  void draw(Engine& engine, const SceneData& scene, const SideCamera& camera, const Target& target, Layers layers,
            bool linear);

 private:
  void add(Engine& engine, const SceneData& scene, const SideView& view, Slot slot, bool linear);

  DisplayList list_;
  Compositor compositor_;
  Offstage offstage_;
};

}  // namespace diorama
