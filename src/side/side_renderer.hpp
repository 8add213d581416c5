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
  void add(const SceneData& scene, const SideView& view, Slot slot, bool linear);
  void add_cells(Engine& engine, const SceneData& scene, const SideView& view, Slot slot, bool linear);

  std::vector<std::pair<PaintOrder, Slot>> with_cells_;
  DisplayList list_;
  Compositor compositor_;
  Offstage offstage_;
};

}  // namespace diorama
