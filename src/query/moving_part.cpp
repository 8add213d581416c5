#include "query/moving_part.hpp"

#include "query/nearby.hpp"
#include "query/parts_along.hpp"
#include "query/slabs.hpp"
#include "scene/drawables/sectors.hpp"
#include "scene/picture.hpp"
#include "trace/locator.hpp"

namespace diorama {
namespace {

/// Unlike `Style::base`, this counts what was set since the last update.
double current_base(const SceneData& scene, Slot slot) {
  double base = 0;
  for (; slot != no_slot; slot = scene.tree.parent(slot)) base += scene.own_style(slot).own.base;
  return base;
}

}  // namespace

MovingPart::MovingPart(const Scene& scene, const LevelPart& part, Mover::Moves moves)
    : scene_(scene), part_(part), moves_(moves), cell_(cell_of(scene, part)), base_(scene.inherited(part.node).base) {
  const auto* sectors = scene.get<Sectors>(part.node);
  if (sectors != nullptr && part.area && *part.area >= 0 && *part.area < std::ssize(sectors->areas())) {
    area_ = &sectors->areas()[*part.area];
  }
  if (moves == Mover::Moves::door) area_ = nullptr;
  if (moves == Mover::Moves::door && cell_ != nullptr && !cell_->is_door()) cell_ = nullptr;
  const NodeVolumes volumes{scene.settings().environment, base_};
  if (exists()) volume_ = cell_ != nullptr ? volumes.of(*cell_) : volumes.of(*area_);
}

double MovingPart::value() const {
  if (moves_ == Mover::Moves::door) return cell_->open;
  if (moves_ == Mover::Moves::floor) return cell_ != nullptr ? cell_->floor_height : area_->floor_height.value_or(0);
  return (cell_ != nullptr ? cell_->ceiling_height : area_->ceiling_height).value_or(volume_.ceiling - base_);
}

double MovingPart::within_range(double number) const {
  return (moves_ == Mover::Moves::door ? fraction : level_extent).clamp(number);
}

bool MovingPart::is_under(Vec2 point, double radius) const {
  if (cell_ != nullptr) {
    return stands_in({point, radius}, cells_to_world(scene_, part_.node), rect_at(to_vec(*part_.cell), {1, 1}));
  }
  const auto found = locate_in(SceneData::of(scene_), part_.node.slot, point);
  if (found && found->part == part_) return true;
  const Sectors& sectors = *scene_.get<Sectors>(part_.node);
  const Affine world = scene_.world(part_.node);
  const Rect around = world.inverse().value_or(Affine{}).bounds(square_around(point, radius));
  return std::ranges::any_of(SectorsAccess::blockmap(sectors).touching(around), [&](std::uint32_t number) {
    const Line& line = sectors.lines()[number];
    return (area_of(line.front) == part_.area || area_of(line.back) == part_.area) &&
           stands_on({point, radius}, world * Segment{line.from, line.to});
  });
}

bool MovingPart::would_crush(const Walker& walker, double number) const {
  const double head = walker.feet + walker.height, height = base_ + number;
  if (moves_ == Mover::Moves::door) {
    const Segment panel = cells_to_world(scene_, part_.node) * door_panel(*scene_.get<Grid>(part_.node), *part_.cell);
    return number < value() && head > volume_.floor && walker.feet < volume_.top &&
           stands_on({walker.position, walker.radius}, panel);
  }
  if (!is_under(walker.position, walker.radius)) return false;
  if (moves_ == Mover::Moves::ceiling) return number < value() && walker.feet < volume_.ceiling && height < head;
  if (number < value()) return walker.feet < volume_.bottom && height < head;
  if (walker.feet < volume_.bottom || height <= walker.feet) return false;
  const Storey storey = Slabs{scene_, {walker.position, walker.radius}, NodeFilter::of(walker)}.storey(walker.feet, 0);
  return storey.ceiling && height + walker.height > *storey.ceiling;
}

std::vector<NodeId> MovingPart::riders() const {
  if (moves_ != Mover::Moves::floor) return {};
  const SceneData& data = SceneData::of(scene_);
  const Rect area = cell_ != nullptr
                        ? cells_to_world(scene_, part_.node).bounds(rect_at(to_vec(*part_.cell), {1, 1}))
                        : scene_.world(part_.node)
                              .bounds(SectorsAccess::layout(*scene_.get<Sectors>(part_.node)).area_bounds[*part_.area]);
  const auto rides = [&](Slot slot) {
    if (picture_of(data, slot).texture == nullptr) return false;
    const double under = current_base(data, slot) - volume_.floor, elevation = data.elevation(slot);
    if (std::abs(under) > contact_slop && std::abs(under + elevation) > contact_slop) return false;
    const auto found = locate_in(data, part_.node.slot, data.worlds[slot].origin());
    return found && found->part == part_;
  };
  std::vector<NodeId> found;
  for_each_near(data, area, [&](Slot slot) {
    if (!rides(slot)) return;
    for (Slot above = data.tree.parent(slot); above != no_slot; above = data.tree.parent(above)) {
      if (rides(above)) return;
    }
    found.push_back(data.tree.id(slot));
  });
  return found;
}

void MovingPart::set(Scene& scene, double number) const {
  if (cell_ == nullptr) {
    Sectors& sectors = *scene.edit<Sectors>(part_.node);
    moves_ == Mover::Moves::floor ? sectors.set_floor_height(*part_.area, number)
                                  : sectors.set_ceiling_height(*part_.area, number);
    return;
  }
  Grid& grid = *scene.edit<Grid>(part_.node);
  switch (moves_) {
    case Mover::Moves::floor: grid.set_floor_height(*part_.cell, number); break;
    case Mover::Moves::ceiling: grid.set_ceiling_height(*part_.cell, number); break;
    case Mover::Moves::door: grid.set_open(*part_.cell, number); break;
  }
}

}  // namespace diorama
