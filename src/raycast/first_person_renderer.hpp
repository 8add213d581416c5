#pragma once

#include "raster/engine.hpp"
#include "raster/label_stage.hpp"
#include "raycast/fan_caster.hpp"
#include "trace/locator.hpp"

namespace diorama {

/// Draws what the first-person camera sees, but for the HUD. It casts fans of columns, and then paints those in bands
/// of rows, since going down a whole frame would miss the cache at every pixel.
class FirstPersonRenderer {
 public:
  void draw(Engine& engine, const SceneData& scene, const FirstPersonCamera& camera, const Target& target, bool linear);

 private:
  /// Each thread has its own.
  struct alignas(64) Labeller {
    RunLabeller runs;
    LabelStage stage;
  };

  void draw_pass(Engine& engine, const SceneData& scene, const FirstPersonCamera& camera, const Target& target,
                 bool linear);
  void prepare(int threads, int fan_count, const Target& target);
  void paint_band(const Kernels& kernels, const Target& target, const Band& band, int number, int fan_count) const;
  void label_band(const Kernels& kernels, const Target& target, const Band& band, int number, Labeller& labeller) const;

  Culler culler_;
  LightLocator lights_;
  Lamps lamps_;
  std::vector<FanCaster> casters_;
  std::vector<Fan> fans_;
  std::vector<Fan> plain_fans_;            // Those that had effects, cast again without them.
  std::vector<const Fan*> labelled_fans_;  // Each is one or the other.
  std::vector<Labeller> labellers_;
};

}  // namespace diorama
