#include "trace/cell_lights.hpp"

#include <algorithm>

#include "trace/grid_walk.hpp"

namespace diorama {

void CellLights::reset(const SceneData& scene) {
  scene_ = &scene;
  unindexed_grids_.clear();
  if (!scene.has_cell_lights) return;
  scene.search([](const Extent& /*indexed*/) { return false; },
               [&](Slot slot) {
                 if (scene.get<Grid>(slot) != nullptr) unindexed_grids_.push_back(slot);
               });
}

double CellLights::at(Vec2 point) const {
  const SceneData& scene = *scene_;
  if (!scene.has_cell_lights) return 1;
  double light = 1;
  std::uint64_t latest = 0;
  const auto consider = [&](Slot slot) {
    const auto* grid = scene.get<Grid>(slot);
    if (grid == nullptr || scene.tree.rank(slot) < latest) return;
    const auto to_cells = offsets_to_cells(scene.worlds[slot], scene.settings.environment.unit);
    if (!to_cells || !scene.style(slot).shows() || scene.style(slot).screen) return;
    const Point cell = cell_under(*grid, to_cells->turn(point - scene.worlds[slot].origin()));
    if (!grid->contains(cell)) return;
    light = grid->at(cell).light;
    latest = scene.tree.rank(slot);
  };
  std::for_each(unindexed_grids_.begin(), unindexed_grids_.end(), consider);
  scene.index.search([&](const Extent& extent) { return extent.touches(rect_at(point, {})); }, consider);
  return light;
}

}  // namespace diorama
