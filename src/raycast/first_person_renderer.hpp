#pragma once

#include "raycast/strip.hpp"
#include "raycast/things.hpp"

namespace diorama {

/// Draws what the first-person camera sees, but for the HUD: it casts fans of columns into strips, and then paints
/// those in bands of rows, since going down a whole frame would miss the cache at every pixel.
class FirstPersonRenderer {
 public:
  void draw(Engine& engine, const SceneData& scene, const FirstPersonCamera& camera, const Target& target, bool linear);

 private:
  static constexpr int fan_width = 4 * strip_width;

  struct alignas(64) Workspace {
    Workspace();

    std::array<Column, fan_width> columns;
    std::vector<Thing> things;
    StripBuilder builder;
  };

  void cast_fan(const Sight& sight, std::span<Column> columns, int first_column, std::vector<Thing>& things) const;
  void paint_band(const Kernels& kernels, const StripView& view, const Target& band, int top) const;

  Survey survey_;
  std::vector<Workspace> workspaces_;
  std::vector<Strip> strips_;
};

}  // namespace diorama
