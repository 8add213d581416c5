#include <algorithm>
#include <diorama/movers.hpp>
#include <set>

#include "query/hand.hpp"
#include "query/moving_part.hpp"
#include "query/parts_along.hpp"
#include "query/stamp.hpp"
#include "scene/drawables/grid.hpp"
#include "scene/drawables/sectors.hpp"

namespace diorama {
namespace {

constexpr double seconds_flipped = 1;  // For a switch that can be used again.

/// The cells or the areas that share an edge with one.
std::vector<LevelPart> neighbours_of(const Scene& scene, const LevelPart& part) {
  std::vector<LevelPart> found;
  if (part.cell) {
    for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
      found.push_back({part.node, Point{part.cell->x + step.x, part.cell->y + step.y}});
    }
  }
  const auto* sectors = scene.get<Sectors>(part.node);
  if (sectors == nullptr || !part.area) return found;
  const auto& layout = SectorsAccess::layout(*sectors);
  for (const std::uint32_t number : layout.blockmap.touching(layout.area_bounds[*part.area])) {
    const Line& line = sectors->lines()[number];
    if (area_of(line.front) == part.area) found.push_back({.node = part.node, .area = area_of(line.back)});
    if (area_of(line.back) == part.area) found.push_back({.node = part.node, .area = area_of(line.front)});
  }
  return found;
}

/// `start`, and all the parts that touch it or one another and have the same mover: one lift, or one wide door.
std::vector<LevelPart> parts_joined_to(const Scene& scene, const LevelPart& start, const Mover& mover) {
  std::vector<LevelPart> parts{start};
  std::set seen{key_of(start)};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    for (const LevelPart& beside : neighbours_of(scene, parts[i])) {
      const std::span<const Mover> movers = movers_of(scene, beside);
      if (std::ranges::find(movers, mover) != movers.end() && seen.insert(key_of(beside)).second)
        parts.push_back(beside);
    }
  }
  return parts;
}

/// The grids and the sectors in tree order, with those that came since the last update.
std::vector<Slot> levels_in_order(const SceneData& scene) {
  std::vector<Slot> levels{scene.levels.begin(), scene.levels.end()};
  for (const Slot slot : scene.dirty_slots) {
    if (scene.is_level(slot) && !scene.levels.contains(slot)) levels.push_back(slot);
  }
  std::ranges::stable_sort(levels, {}, [&](Slot slot) { return scene.tree.rank(slot); });
  return levels;
}

/// Row by row, at least the cells that have a mover with the tag.
std::vector<Point> cells_tagged(const Grid& grid, std::string_view tag) {
  std::vector<std::uint8_t> is_tagged(GridAccess::kinds(grid));
  for (std::uint32_t kind = 0; kind < is_tagged.size(); ++kind) {
    is_tagged[kind] = std::ranges::count(GridAccess::kind(grid, kind).movers, tag, &Mover::tag) > 0 ? 1 : 0;
  }
  std::vector<Point> cells;
  if (std::ranges::count(is_tagged, 1) == 0) return cells;
  const std::uint32_t* kind = GridAccess::kinds_by_cell(grid);
  for (int y = 0; y < grid.size().height; ++y) {
    for (int x = 0; x < grid.size().width; ++x) {
      if (is_tagged[*kind++] != 0) cells.push_back({x, y});
    }
  }
  return cells;
}

/// Calls `visit(parts, Mover)` for each set of joined parts in the scene whose mover has the tag.
template <class Visit>
void for_each_tagged(const Scene& scene, std::string_view tag, const Visit& visit) {
  std::set<std::pair<PartKey, Mover::Moves>> visited;
  const auto look_at = [&](const LevelPart& part, std::span<const Mover> movers) {
    for (const Mover& mover : movers) {
      if (mover.tag != tag || visited.contains({key_of(part), mover.moves})) continue;
      const std::vector<LevelPart> joined = parts_joined_to(scene, part, mover);
      for (const LevelPart& one : joined) visited.emplace(key_of(one), mover.moves);
      visit(joined, mover);
    }
  };
  const SceneData& data = SceneData::of(scene);
  for (const Slot slot : levels_in_order(data)) {
    const NodeId node = data.tree.id(slot);
    if (const auto* sectors = scene.get<Sectors>(node)) {
      for (int i = 0; i < std::ssize(sectors->areas()); ++i)
        look_at({.node = node, .area = i}, sectors->areas()[i].movers);
    }
    if (const auto* grid = scene.get<Grid>(node)) {
      for (const Point cell : cells_tagged(*grid, tag)) look_at({node, cell}, grid->at(cell).movers);
    }
  }
}

}  // namespace

void Movers::attach(const Scene& scene) {
  if (is_stale(doors_.stamp_, scene)) {
    Movers fresh;
    fresh.doors_ = std::move(doors_);
    *this = std::move(fresh);
  }
  doors_.attach(scene);
}

bool Movers::use(Scene& scene, const LevelPart& part, Vec2 from) {
  attach(scene);
  const Trigger* trigger = trigger_of(scene, part);
  if (trigger != nullptr && trigger->when == Trigger::When::used) return fire(scene, part, *trigger);
  const Mover* mover = mover_by_hand(scene, part);
  if (mover == nullptr) {
    return is_for_doors(cell_of(scene, part)) && doors_.use(scene, {part.node, part.cell.value_or(Point{})}, from);
  }
  return work_by_hand(scene, part, *mover, true);
}

bool Movers::open(Scene& scene, const LevelPart& part) {
  attach(scene);
  const Trigger* trigger = trigger_of(scene, part);
  if (trigger != nullptr && trigger->when == Trigger::When::used) return fire(scene, part, *trigger);
  if (const Mover* mover = mover_by_hand(scene, part)) return work_by_hand(scene, part, *mover, false);
  return is_for_doors(cell_of(scene, part)) && doors_.open(scene, {part.node, part.cell.value_or(Point{})});
}

bool Movers::work_by_hand(const Scene& scene, const LevelPart& part, const Mover& mover, bool sends_back) {
  const auto use_one = [&](std::span<const LevelPart> joined, const Mover& its) {
    const bool may_turn = sends_back || is_returning(joined.front(), its);
    return (may_turn && turn_back(joined.front(), its)) || begin(scene, joined, its);
  };
  if (mover.tag.empty()) return use_one(parts_joined_to(scene, part, mover), mover);

  bool moves = false;
  for_each_tagged(scene, mover.tag,
                  [&](std::span<const LevelPart> joined, const Mover& its) { moves |= use_one(joined, its); });
  return moves;
}

bool Movers::cross(Scene& scene, Vec2 from, const Walker& walker) {
  attach(scene);
  bool moves = false;
  for (const PartMet& met : parts_along(scene, {from, walker.position}, walker)) {
    const Trigger* trigger = trigger_of(scene, met.part);
    if (trigger != nullptr && trigger->when == Trigger::When::crossed) moves |= fire(scene, met.part, *trigger);
  }
  return moves;
}

bool Movers::start(const Scene& scene, std::string_view tag) {
  attach(scene);
  bool moves = false;
  if (tag.empty()) return moves;
  for_each_tagged(scene, tag,
                  [&](std::span<const LevelPart> joined, const Mover& mover) { moves |= begin(scene, joined, mover); });
  return moves;
}

bool Movers::fire(Scene& scene, const LevelPart& part, const Trigger& trigger) {
  if (std::ranges::find(spent_, part) != spent_.end()) return false;
  bool moves = false;
  for (const std::string& tag : trigger.tags) moves |= start(scene, tag);
  if (!moves) return false;
  if (trigger.once) spent_.push_back(part);
  const bool is_flipped = std::ranges::find(flipped_, part, &FlippedSwitch::part) != flipped_.end();
  if (!part.line || trigger.when != Trigger::When::used || is_flipped) return true;
  if (!trigger.once) flipped_.push_back({part, seconds_flipped});
  SectorsAccess::flip_switch(*scene.edit<Sectors>(part.node), *part.line);
  return true;
}

bool Movers::Motion::includes(const LevelPart& part, Mover::Moves moves) const {
  return mover.moves == moves && std::ranges::find(members, part, &Member::part) != members.end();
}

bool Movers::turn_back(const LevelPart& part, const Mover& mover) {
  const auto is_its = [&](const Motion& motion) { return motion.includes(part, mover.moves); };
  if (const auto stayed = std::ranges::find_if(stayed_, is_its); stayed != stayed_.end()) {
    motions_.push_back(*stayed);
    stayed_.erase(stayed);
  }
  const auto motion = std::ranges::find_if(motions_, is_its);
  if (motion == motions_.end()) return false;
  motion->outward = !motion->outward;
  motion->waited = 0;
  return true;
}

bool Movers::is_returning(const LevelPart& part, const Mover& mover) const {
  return std::ranges::any_of(motions_,
                             [&](const Motion& one) { return !one.outward && one.includes(part, mover.moves); });
}

bool Movers::begin(const Scene& scene, std::span<const LevelPart> joined, const Mover& mover) {
  const auto is_its = [&](const Motion& motion) { return motion.includes(joined.front(), mover.moves); };
  if (!(mover.speed > 0) || std::ranges::any_of(motions_, is_its)) return false;
  Motion motion{mover};
  bool moves = false;
  for (const LevelPart& one : joined) {
    const MovingPart moving{scene, one, mover.moves};
    if (!moving.exists()) continue;
    motion.mover.to = moving.within_range(mover.to);
    motion.members.push_back({one, moving.value()});
    moves |= moving.value() != motion.mover.to;
  }
  if (!moves) return false;
  std::erase_if(stayed_, is_its);
  motions_.push_back(std::move(motion));
  return true;
}

bool Movers::advance(Scene& scene, double seconds, std::span<const Walker> walkers) {
  attach(scene);
  if (!(seconds > 0) || !busy()) return false;
  std::vector<Circle> bodies;
  for (const Walker& walker : walkers) bodies.push_back({walker.position, walker.radius});
  bool changed = doors_.advance(scene, seconds, bodies);

  for (Motion& motion : motions_) changed |= advance_motion(scene, motion, seconds, walkers);
  std::erase_if(motions_, [](const Motion& motion) { return motion.members.empty(); });

  for (FlippedSwitch& flipped : flipped_) {
    flipped.seconds_left -= seconds;
    if (flipped.seconds_left > 0 || scene.get<Sectors>(flipped.part.node) == nullptr) continue;
    changed |= SectorsAccess::flip_switch(*scene.edit<Sectors>(flipped.part.node), flipped.part.line.value_or(-1));
  }
  std::erase_if(flipped_, [](const FlippedSwitch& flipped) { return flipped.seconds_left <= 0; });
  return changed;
}

/// Clears a motion that has come to rest. Time that one stage leaves over goes to the next.
bool Movers::advance_motion(Scene& scene, Motion& motion, double seconds, std::span<const Walker> walkers) {
  const Mover& mover = motion.mover;
  std::erase_if(motion.members, [&](const auto& one) { return !MovingPart{scene, one.part, mover.moves}.exists(); });
  const Leg leg = go(scene, motion, seconds, walkers);
  if (leg.blocked) {
    if (mover.wait) motion = {mover, motion.members, !motion.outward};
    return leg.moved;
  }
  if (leg.seconds_left < 0) return leg.moved;
  if (motion.outward && mover.wait) {
    motion.waited += leg.seconds_left;
    if (!(motion.waited > *mover.wait)) return leg.moved;
    motion.outward = false;
    return advance_motion(scene, motion, std::min(motion.waited - *mover.wait, seconds), walkers) || leg.moved;
  }
  if (motion.outward) stayed_.push_back(motion);
  motion.members.clear();
  return leg.moved;
}

Movers::Leg Movers::go(Scene& scene, const Motion& motion, double seconds, std::span<const Walker> walkers) {
  const Mover& mover = motion.mover;
  Leg leg{.seconds_left = seconds};
  std::vector<double> numbers;
  for (const Motion::Member& member : motion.members) {
    const MovingPart part{scene, member.part, mover.moves};
    const double target = motion.outward ? mover.to : member.rest, way = target - part.value();
    const double needed = std::abs(way) / mover.speed;
    const double number = needed <= seconds ? target : part.value() + std::copysign(mover.speed * seconds, way);
    const auto is_crushed = [&](const Walker& walker) { return part.would_crush(walker, number); };
    if (std::ranges::any_of(walkers, is_crushed)) return {.blocked = true};
    numbers.push_back(number);
    leg.seconds_left = std::min(leg.seconds_left, seconds - needed);
  }
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const MovingPart part{scene, motion.members[i].part, mover.moves};
    const double change = numbers[i] - part.value();
    if (change == 0) continue;
    for (const NodeId rider : part.riders()) scene.set_base(rider, scene.base(rider) + change);
    part.set(scene, numbers[i]);
    leg.moved = true;
  }
  return leg;
}

}  // namespace diorama
