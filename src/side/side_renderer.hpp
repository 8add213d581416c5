#pragma once

#include "side/node_context.hpp"

namespace diorama {

/// Which nodes a pass draws.
struct Passes {
  bool world = true, hud = true;
};

/// Draws what the side camera sees, and every camera's HUD.
class SideRenderer {
 public:
  void draw(Engine& engine, const SceneData& scene, const SideCamera& camera, const Target& target, Passes passes,
            bool linear);

 private:
  void add(const SceneData& scene, const SideView& view, Slot slot, bool linear);
  void add_cells(Engine& engine, const SceneData& scene, const SideView& view, Slot slot, bool linear);

  std::vector<std::pair<PaintOrder, Slot>> deferred_;
  DisplayList list_;
  Compositor compositor_;
  Offscreen offscreen_;
};

}  // namespace diorama
