#pragma once

#include "raycast/strip.hpp"
#include "raycast/things.hpp"

namespace diorama {

/// Draws what the first-person camera sees, but for the HUD. Each task takes a fan of neighbouring columns all the
/// way: it finds what they may show, casts them, and paints them strip by strip.
class FirstPersonRenderer {
 public:
  void draw(Engine& engine, const SceneData& scene, const FirstPersonCamera& camera, const Target& target, bool linear);

 private:
  static constexpr int fan_width = 4 * strip_width;

  struct alignas(64) Workspace {
    Workspace();

    std::array<Column, fan_width> columns;
    std::vector<Thing> things;
    Strip strip;
    Image edge_strip;  // Stands in for the last strip of a picture that ends part of the way across it.
  };

  void cast_fan(const Sight& sight, std::span<Column> columns, int first_column, std::vector<Thing>& things) const;
  static void paint_fan(const Sight& sight, const Kernels& kernels, const Target& fan, Workspace& workspace);

  Survey survey_;
  std::vector<Workspace> workspaces_;
};

}  // namespace diorama
