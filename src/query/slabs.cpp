#include "query/slabs.hpp"

namespace diorama {
namespace {

std::vector<Located> levels_over(const SceneData& scene, Vec2 point, const NodeFilter& filter) {
  std::vector<Located> levels;
  for (const Slot slot : levels_near(scene, square_around(point, 0), filter)) {
    if (const auto found = locate_in(scene, slot, point)) levels.push_back(*found);
  }
  return levels;
}

}  // namespace

std::vector<Slot> levels_near(const SceneData& scene, const Rect& area, const NodeFilter& filter) {
  std::vector<Slot> levels;
  for_each_near(scene, area, [&](Slot slot) {
    if (scene.is_level(slot) && filter.counts(scene, slot)) levels.push_back(slot);
  });
  std::ranges::sort(levels, {}, [&](Slot slot) { return scene.tree.rank(slot); });
  return levels;
}

Slabs::Slabs(const Scene& scene, Circle body, const NodeFilter& filter)
    : Slabs(scene, levels_over(SceneData::of(scene), body.center, filter)) {
  if (!(body.radius > 0)) return;
  std::vector<Barrier> barriers;
  gather_barriers(scene, square_around(body.center, body.radius), filter, Ledges::with, barriers);
  for (const Barrier& barrier : barriers) {
    if (barrier.kind != Barrier::Kind::open_door && barrier.touches(body)) add(barrier);
  }
}

Slabs::Slabs(const Scene& scene, std::span<const Located> levels) {
  const SceneData& data = SceneData::of(scene);
  const Environment& environment = data.settings.environment;
  solids_.reserve(8);
  const bool floor_is_cut = std::ranges::any_of(levels, [](const Located& one) { return one.volume.cuts_floor; });
  const bool ceiling_is_cut = std::ranges::any_of(levels, [](const Located& one) { return one.volume.cuts_ceiling; });

  if (!floor_is_cut) solids_.push_back({.is_floor = true, .is_step = true});
  if (!ceiling_is_cut && environment.ceiling) solids_.push_back({environment.unit, environment.unit});
  for (const auto& [part, volume, light] : levels) {
    const bool has_floor = volume.has_floor && !(floor_is_cut && volume.floor == 0 && !volume.cuts_floor);
    const bool has_ceiling =
        volume.has_ceiling && !(ceiling_is_cut && volume.ceiling == environment.unit && !volume.cuts_ceiling);
    const auto ceiling = has_ceiling ? std::optional{volume.ceiling} : std::nullopt;
    if (has_ceiling) solids_.push_back({volume.ceiling, volume.top, part});
    if (has_floor) solids_.push_back({volume.bottom, volume.floor, part, true, true, ceiling});
    const Cell* cell = part.cell ? &scene.get<Grid>(part.node)->at(*part.cell) : nullptr;
    if (cell == nullptr || !cell->is_wall()) continue;
    const NodeVolumes volumes{environment, data.style(part.node.slot).base};
    solids_.push_back({volumes.foot_of(*cell, *cell), volumes.top_of(*cell, *cell), part, false, true});
  }
}

std::vector<double> Slabs::floors() const {
  std::vector<double> heights;
  for (const Solid& solid : solids_) {
    if (solid.is_step && std::ranges::count(heights, solid.top) == 0) heights.push_back(solid.top);
  }
  return heights;
}

Storey Slabs::storey(double feet, double step) const {
  const Solid *ground = nullptr, *lowest_floor = nullptr;
  for (const Solid& solid : solids_) {
    if (solid.is_floor && (lowest_floor == nullptr || solid.top < lowest_floor->top)) lowest_floor = &solid;
    const bool bears =
        solid.top <= feet + (solid.is_step ? step : 0) + contact_slop || (solid.is_floor && solid.bottom <= feet);
    if (bears &&
        (ground == nullptr || std::pair{solid.top, solid.is_floor} >= std::pair{ground->top, ground->is_floor})) {
      ground = &solid;
    }
  }
  if (ground == nullptr) ground = lowest_floor;
  if (ground == nullptr) return {};

  Storey storey{ground->top, ground->ceiling, ground->part};
  const double above = std::max(feet, ground->top) + contact_slop;
  for (const Solid& solid : solids_) {
    if (solid.bottom > above) storey.ceiling = std::min(solid.bottom, storey.ceiling.value_or(infinity));
  }
  return storey;
}

double Slabs::ride(const LevelPart& ground, double feet) const {
  std::optional<double> carried;
  double caught = -infinity;  // By the rim of a lift that sinks.
  for (const Solid& solid : solids_) {
    if (solid.part != ground && solid.top <= feet + contact_slop) caught = std::max(caught, solid.top);
    const bool is_underfoot = solid.is_step || solid.top <= feet + contact_slop;
    if (solid.part != ground || !is_underfoot) continue;
    if (!carried || std::abs(solid.top - feet) < std::abs(*carried - feet)) carried = solid.top;
  }
  return carried ? std::max(*carried, caught) : feet;
}

Storey storey_at(const Scene& scene, Vec2 point, std::optional<double> height) {
  if (!is_finite(point)) return {};
  return Slabs{scene, {point, 0}, {}}.storey(height ? *height : lowest_floor(SceneData::of(scene), point), 0);
}

}  // namespace diorama
