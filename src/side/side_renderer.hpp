#pragma once

#include "scene/drawables/emitter.hpp"
#include "side/node_context.hpp"

namespace diorama {

/// Which nodes to draw.
struct Passes {
  bool world = true, hud = true;
};

/// Draws what the side camera sees, and every camera's HUD.
class SideRenderer {
 public:
  void draw(Engine& engine, const SceneData& scene, const SideCamera& camera, const Target& target, Passes passes,
            bool linear);

 private:
  /// These are many quads, or need room offscreen, so they wait until the search is over.
  using DeferredDrawable = std::variant<const TileLayer*, const Grid*, const Wall*, const Sectors*, const Emitter*>;
  struct Deferred {
    PaintOrder order;
    Slot slot;
    DeferredDrawable drawable;
  };

  void list(Engine& engine, const SceneData& scene, const SideView& view, const Target& target, Passes passes,
            bool linear);
  void note_treatment(const SceneData& scene, Slot slot, bool full_bright = false);
  void treat_as(const SceneData& scene, Slot slot, bool full_bright = false);
  void add(const SceneData& scene, const SideView& view, Slot slot, bool linear);
  void add_picture(const SceneData& scene, const SideView& view, Slot slot, const Picture& picture, bool linear);
  void add_ground(const SceneData& scene, const SideView& view, Slot slot, const Ground& ground, bool linear);
  void add_deferred(Engine& engine, const SceneData& scene, const SideView& view, const Deferred& deferred,
                    bool linear);

  std::vector<Deferred> deferred_;
  std::vector<Particle> particles_;
  bool has_particles_ = false;
  SideLight light_;
  /// All that is painted before this is treated alike, and so is finished as one.
  PaintOrder first_set_apart_{};
  PainterPool painters_;
  DisplayList list_;
  Compositor compositor_;
  Offscreen offscreen_;
};

}  // namespace diorama
