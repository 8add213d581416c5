#include "trace/locator.hpp"

#include <algorithm>

#include "trace/grid_walk.hpp"

namespace diorama {
namespace {

/// None if only the environment has a floor there.
std::optional<Located> locate_lowest_floor(const SceneData& scene, Vec2 point) {
  std::optional<Located> lowest, in_ground_plane;
  bool ground_is_cut = false;
  const auto keep_lower = [&](std::optional<Located>& kept, const Located& found) {
    const auto order = [&](const Located& one) {
      return std::pair{-one.volume.floor, scene.tree.rank(one.part.node.slot)};
    };
    if (!kept || order(found) > order(*kept)) kept = found;
  };
  scene.search([&](const Extent& extent) { return extent.touches(rect_at(point, {})); },
               [&](Slot slot) {
                 const auto found = locate_in(scene, slot, point);
                 if (!found || !found->volume.has_floor) return;
                 ground_is_cut |= found->volume.cuts_floor;
                 keep_lower(found->volume.floor == 0 && !found->volume.cuts_floor ? in_ground_plane : lowest, *found);
               });
  if (in_ground_plane && !ground_is_cut) keep_lower(lowest, *in_ground_plane);
  return lowest;
}

}  // namespace

std::optional<Located> locate_in(const SceneData& scene, Slot slot, Vec2 point) {
  const Style& style = scene.style(slot);
  if (!style.visible || style.screen) return {};
  const Affine& world = scene.worlds[slot];
  const NodeVolumes volumes{scene.settings.environment, style.base};
  if (const auto* grid = scene.get<Grid>(slot)) {
    const auto to_cells = offsets_to_cells(world, scene.settings.environment.unit);
    const Point at = to_cells ? cell_under(*grid, to_cells->turn(point - world.origin())) : Point{-1, -1};
    if (grid->contains(at)) return Located{{scene.tree.id(slot), at}, volumes.of(grid->at(at)), grid->at(at).light};
  } else if (const auto* sectors = scene.get<Sectors>(slot)) {
    const auto to_node = world.inverse();
    if (const auto number = to_node ? sectors->area_at(to_node->turn(point - world.origin())) : std::nullopt) {
      const Sectors::Area& area = sectors->areas()[*number];
      return Located{{.node = scene.tree.id(slot), .area = number}, volumes.of(area), area.light.value_or(1)};
    }
  }
  return {};
}

std::optional<Located> locate_in(const SceneData& scene, const SceneData::UpperLevel& level, Vec2 point) {
  if (!level.extent.touches(rect_at(point, {})) || !scene.tree.lives(level.slot)) return {};
  return locate_in(scene, level.slot, point);
}

double lowest_floor(const SceneData& scene, Vec2 point) {
  const auto found = scene.has_storeys ? locate_lowest_floor(scene, point) : std::nullopt;
  return found ? found->volume.floor : 0;
}

void LightLocator::reset(const SceneData& scene) {
  scene_ = &scene;
  unindexed_levels_.clear();
  if (!scene.has_cell_lights) return;
  scene.search([](const Extent& /*indexed*/) { return false; },
               [&](Slot slot) {
                 if (scene.is_level(slot)) unindexed_levels_.push_back(slot);
               });
}

double LightLocator::at(Vec2 point, double height) const {
  const SceneData& scene = *scene_;
  if (!scene.has_cell_lights) return 1;
  double light = 1;
  std::tuple<bool, double, std::uint64_t> best{false, -infinity, 0};
  const auto consider = [&](Slot slot) {
    const auto found = scene.non_sprite(slot) != nullptr ? locate_in(scene, slot, point) : std::nullopt;
    if (!found || !found->volume.has_floor || !scene.style(slot).shows()) return;
    // A billboard that is sunk below every storey takes the lowest one's light.
    const bool is_beneath = found->volume.bottom <= height;
    const double base = scene.style(slot).base;
    if (!is_beneath && base > 0) return;
    const std::tuple order{is_beneath, is_beneath ? base : -base, scene.tree.rank(slot)};
    if (order < best) return;
    light = found->light;
    best = order;
  };
  std::for_each(unindexed_levels_.begin(), unindexed_levels_.end(), consider);
  scene.index.search([&](const Extent& extent) { return extent.touches(rect_at(point, {})); }, consider);
  return light;
}

}  // namespace diorama
