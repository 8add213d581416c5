#pragma once

#include <diorama/walker.hpp>
#include <vector>

#include "scene/scene_data.hpp"
#include "scene/volume.hpp"

namespace diorama {

/// The cell or the area of one node that lies over a point.
struct Located {
  LevelPart part{};
  Volume volume{};
  double light = 1;
};

/// None unless the node is a visible grid or sectors that has something there.
std::optional<Located> locate_in(const SceneData& scene, Slot slot, Vec2 point);
std::optional<Located> locate_in(const SceneData& scene, const SceneData::UpperLevel& level, Vec2 point);

/// The height of the lowest floor at `point`, where a camera with no `feet` stands.
double lowest_floor(const SceneData& scene, Vec2 point);

/// Finds the light in which a billboard stands.
class LightLocator {
 public:
  /// Notes the levels that the scene's index does not hold, so that `at` need not look through every moving node.
  void reset(const SceneData& scene);

  /// Of the cell or the area at `point` in the highest storey that starts at or below `height`; of several, the last.
  [[nodiscard]] double at(Vec2 point, double height) const;

 private:
  const SceneData* scene_ = nullptr;
  std::vector<Slot> unindexed_levels_;
};

}  // namespace diorama
