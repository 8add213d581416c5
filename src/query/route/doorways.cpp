#include "query/route/doorways.hpp"

#include "query/hand.hpp"
#include "scene/drawables/sectors.hpp"

namespace diorama::routing {

/// The door's mover of one kind that `Movers::open` starts when it is given `handle`. Null for none.
const Mover* Doorways::mover_worked_by(const LevelPart& handle, const LevelPart& door, Mover::Moves moves) const {
  const Trigger* trigger = trigger_of(scene_, handle);
  if (trigger == nullptr || trigger->when != Trigger::When::used) {
    const Mover* mover = handle == door ? mover_by_hand(scene_, door) : nullptr;
    return mover != nullptr && mover->moves == moves && mover->speed > 0 ? mover : nullptr;
  }
  for (const Mover& mover : movers_of(scene_, door)) {
    if (mover.moves == moves && mover.speed > 0 && std::ranges::count(trigger->tags, mover.tag) > 0) return &mover;
  }
  return nullptr;
}

bool Doorways::slides(const Barrier& barrier) const {
  const LevelPart& door = barrier.part;
  const bool may_be_panel = barrier.kind == Barrier::Kind::fence || barrier.kind == Barrier::Kind::open_door;
  const Cell* cell = may_be_panel ? cell_of(scene_, door) : nullptr;
  if (cell == nullptr || !cell->is_door()) return false;
  const Segment panel =
      cells_to_world(scene_, door.node) * door_panel(*scene_.get<Grid>(door.node), door.cell.value_or(Point{}));
  if (panel.from != barrier.segment.from || panel.to != barrier.segment.to) return false;  // A rim of its ceiling.

  const Mover* mover = mover_worked_by(door, door, Mover::Moves::door);
  const bool is_switch = cell->trigger && cell->trigger->when == Trigger::When::used;
  const bool is_plain = !is_switch && mover_by_hand(scene_, door) == nullptr && is_for_doors(cell);
  return (mover != nullptr ? mover->to >= 1 : is_plain) && !is_locked(door);
}

/// Those that a walker may cross, each with its line as a handle that is yet to be tried.
std::vector<Gate> Doorways::edges_of(const LevelPart& part) const {
  std::vector<Gate> edges;
  const auto add = [&](const Affine& world, const Segment& edge, bool inside_is_right, const LevelPart& handle) {
    const Segment placed = world * edge;
    const Vec2 left{placed.run().y, -placed.run().x};
    const bool mirrored = cross({world.a, world.b}, {world.c, world.d}) < 0;
    edges.push_back({{placed, 0, part, Barrier::Kind::fence}, handle, inside_is_right != mirrored ? left : -left});
  };
  if (part.cell) {
    const auto corners = corners_of(rect_at(to_vec(*part.cell), {1, 1}));
    for (std::size_t i = 0; i < corners.size(); ++i) {
      add(cells_to_world(scene_, part.node), {corners[i], corners[(i + 1) % corners.size()]}, true, part);
    }
    return edges;
  }
  const Sectors& sectors = *scene_.get<Sectors>(part.node);
  const auto& layout = SectorsAccess::layout(sectors);
  for (const std::uint32_t number : layout.blockmap.touching(layout.area_bounds[part.area.value_or(0)])) {
    const Line& line = sectors.lines()[number];
    const bool in_front = area_of(line.front) == part.area;
    if (is_wall(line) || in_front == (area_of(line.back) == part.area)) continue;
    add(scene_.world(part.node), {line.from, line.to}, in_front, {.node = part.node, .line = static_cast<int>(number)});
  }
  return edges;
}

Doorways::RisingDoor Doorways::look_into(const LevelPart& part, const Volume& volume) const {
  const double base = scene_.inherited(part.node).base;
  const bool is_open = volume.ceiling - volume.floor >= height_;
  RisingDoor door{infinity, edges_of(part)};
  for (Gate& gate : door.gates) {
    const LevelPart edge = gate.handle.value_or(part);
    gate.handle.reset();
    for (const LevelPart& handle : {edge, part}) {
      const Mover* mover = mover_worked_by(handle, part, Mover::Moves::ceiling);
      if (gate.handle || mover == nullptr || base + mover->to < volume.floor + height_ || is_locked(handle)) continue;
      if (is_open && !mover->wait) continue;  // It will not come down by itself.
      gate.handle = handle;
      door.ceiling = std::min(door.ceiling, base + mover->to);
    }
  }
  if (door.ceiling == infinity) return {};
  if (is_open) {
    std::erase_if(door.gates, [](const Gate& gate) { return !gate.handle; });
    door.ceiling = volume.ceiling;
  }
  for (Gate& gate : door.gates) {
    gate.barrier.bottom = volume.floor;
    gate.barrier.top = door.ceiling;
  }
  return door;
}

const Doorways::RisingDoor* Doorways::raise(const LevelPart& part, Volume& volume) {
  if (!volume.has_ceiling || movers_of(scene_, part).empty()) return nullptr;
  const auto [entry, is_new] = rising_.try_emplace(key_of(part));
  RisingDoor& door = entry->second;
  if (is_new) door = look_into(part, volume);
  if (door.gates.empty()) return nullptr;
  volume.ceiling = door.ceiling;
  volume.top = std::max(volume.top, door.ceiling);
  volume.cuts_ceiling |=
      volume.bottom < scene_.settings().environment.unit && door.ceiling >= scene_.settings().environment.unit;
  return &door;
}

}  // namespace diorama::routing
