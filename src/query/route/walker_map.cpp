#include "query/route/walker_map.hpp"

#include <numbers>

#include "query/circle_mover.hpp"

namespace diorama::routing {

WalkerMap::WalkerMap(const Scene& scene, const Walker& walker, const RouteOptions& options)
    : radius(std::max(walker.radius, least_radius)),
      height(walker.height),
      step(step_of(walker)),
      reach(radius * (1 + 2 * clearance) * std::numbers::sqrt2),
      blocks{std::max(scene.settings().environment.unit, 3 * radius)},
      scene_(scene),
      filter_(NodeFilter::of(walker)),
      doorways_(scene, walker.height, options) {}

const WalkerMap::Block& WalkerMap::block(Point at) {
  const auto [entry, is_new] = blocks_.try_emplace(Blocks::key(at));
  Block& made = entry->second;
  if (!is_new) return made;
  const Rect area = grown(blocks.area(at), reach);
  const auto is_near = [&](const Barrier& barrier) {
    return grown(barrier.segment.bounds(), barrier.radius + contact_slop).overlaps(area);
  };

  std::vector<const Doorways::RisingDoor*> doors;
  const VolumeEditor open_door = [&](const LevelPart& part, Volume& volume) {
    const Doorways::RisingDoor* door = doorways_.raise(part, volume);
    if (door == nullptr || std::ranges::count(doors, door) > 0) return;
    doors.push_back(door);
    std::ranges::copy_if(door->gates, std::back_inserter(made.gates), is_near, &Gate::barrier);
  };
  gather_barriers_for_route(scene_, area, filter_, open_door, gathered_);
  for (const Barrier& barrier : gathered_) {
    if (!is_near(barrier)) continue;
    if (doorways_.slides(barrier)) {
      made.gates.push_back({barrier, barrier.part});
    } else if (barrier.kind != Barrier::Kind::open_door) {
      made.barriers.push_back(barrier);
    }
  }
  made.levels = levels_near(SceneData::of(scene_), area, filter_);
  return made;
}

Slabs WalkerMap::slabs_at(Vec2 point) {
  const std::vector<Slot>& levels = block(blocks.at(point)).levels;
  located_.clear();
  for (const Slot slot : levels) {
    if (const auto found = locate_in(SceneData::of(scene_), slot, point)) located_.push_back(*found);
  }
  for (Located& found : located_) doorways_.raise(found.part, found.volume);
  return {scene_, located_};
}

std::optional<double> WalkerMap::settle(Vec2 point, double feet) {
  touched_.clear();
  for (const Barrier& barrier : block(blocks.at(point)).barriers) {
    if (barrier.touches({point, radius})) touched_.push_back(&barrier);
  }
  return settle(slabs_at(point), touched_, feet);
}

std::optional<double> WalkerMap::settle(Slabs slabs, std::span<const Barrier* const> touched, double feet) const {
  for (const Barrier* barrier : touched) slabs.add(*barrier);
  Storey storey = slabs.storey(feet, step);
  while (storey.floor > feet) {  // One step brings the next within reach.
    feet = storey.floor;
    storey = slabs.storey(feet, step);
  }
  const auto is_in_the_way = [&](const Barrier* barrier) { return stops(*barrier, storey.floor); };
  const bool has_headroom = storey.ceiling.value_or(infinity) - storey.floor >= height - contact_slop;
  if (!has_headroom || std::ranges::any_of(touched, is_in_the_way)) return {};
  return storey.floor;
}

}  // namespace diorama::routing
