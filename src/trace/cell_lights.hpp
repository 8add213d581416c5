#pragma once

#include <vector>

#include "scene/scene_data.hpp"

namespace diorama {

/// Finds the light in which a billboard stands.
class CellLights {
 public:
  /// Notes the grids that the scene's index does not hold, so that `at` need not look through every moving node.
  void reset(const SceneData& scene);

  /// The light of the cell that holds `point`, in the last grid that has one there.
  [[nodiscard]] double at(Vec2 point) const;

 private:
  const SceneData* scene_ = nullptr;
  std::vector<Slot> unindexed_grids_;
};

}  // namespace diorama
