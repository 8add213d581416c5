#include <algorithm>
#include <diorama/movers.hpp>
#include <set>

#include "core/ray.hpp"
#include "query/barriers.hpp"
#include "query/moving_part.hpp"
#include "query/parts_along.hpp"

namespace diorama {
namespace {

constexpr double seconds_flipped = 1;  // For a switch that can be used again.

const Mover* mover_by_hand(const Scene& scene, const LevelPart& part) {
  const std::span<const Mover> movers = movers_of(scene, part);
  const auto found = std::ranges::find_if(movers, &Mover::by_hand);
  return found != movers.end() ? &*found : nullptr;
}

/// True of a push wall, and of a door that no mover of its own slides.
bool is_for_doors(const Cell* cell) {
  if (cell == nullptr) return false;
  const auto slides = [](const Mover& mover) { return mover.moves == Mover::Moves::door; };
  return cell->is_wall() ? cell->pushable : cell->is_door() && std::ranges::none_of(cell->movers, slides);
}

bool is_usable(const Scene& scene, const LevelPart& part) {
  const Trigger* trigger = trigger_of(scene, part);
  return (trigger != nullptr && trigger->when == Trigger::When::used) || mover_by_hand(scene, part) != nullptr ||
         is_for_doors(cell_of(scene, part));
}

/// How much of the way a hand gets, at the height of the chest.
double reach_along(const Scene& scene, const Segment& way, const Walker& walker) {
  std::vector<Barrier> barriers;
  gather_barriers(scene, grown(way.bounds(), 1), walker.ignore, Ledges::with, barriers);
  const double chest = walker.feet + walker.height * 0.75;
  double share = 1;
  for (const Barrier& barrier : barriers) {
    const bool is_grate = barrier.kind == Barrier::Kind::fence && barrier.part.line;
    if (barrier.kind == Barrier::Kind::open_door || is_grate || barrier.bottom > chest || barrier.top < chest) continue;
    const auto hit = hit_segment(barrier.segment.from, barrier.segment.to, {way.from, way.run()});
    if (hit) share = std::min(share, hit->distance);
  }
  return share;
}

/// `start`, and all the cells that touch it or one another and have the same mover: one lift, or one wide door.
std::vector<LevelPart> parts_joined_to(const Scene& scene, const LevelPart& start, const Mover& mover) {
  std::vector<LevelPart> parts{start};
  if (!start.cell) return parts;
  std::set<std::pair<int, int>> seen{{start.cell->x, start.cell->y}};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    for (const Point step : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
      const Point from = parts[i].cell.value_or(Point{}), at{from.x + step.x, from.y + step.y};
      const std::span<const Mover> movers = movers_of(scene, {start.node, at});
      const bool has_it = std::ranges::find(movers, mover) != movers.end();
      if (has_it && seen.emplace(at.x, at.y).second) parts.push_back({start.node, at});
    }
  }
  return parts;
}

/// Calls `visit(LevelPart, Mover)` for each mover of the scene that has the tag.
template <class Visit>
void for_each_tagged(const Scene& scene, std::string_view tag, const Visit& visit) {
  const auto look_at = [&](const LevelPart& part, std::span<const Mover> movers) {
    for (const Mover& mover : movers) {
      if (mover.tag == tag) visit(part, mover);
    }
  };
  scene.walk([&](NodeId node, const Affine& /*world*/, int /*level*/) {
    if (const auto* sectors = scene.get<Sectors>(node)) {
      for (int i = 0; i < std::ssize(sectors->areas()); ++i)
        look_at({.node = node, .area = i}, sectors->areas()[i].movers);
    }
    const auto* grid = scene.get<Grid>(node);
    for (int y = 0; grid != nullptr && y < grid->size().height; ++y) {
      for (int x = 0; x < grid->size().width; ++x) look_at({node, Point{x, y}}, grid->at({x, y}).movers);
    }
  });
}

}  // namespace

std::optional<LevelPart> usable_part(const Scene& scene, const Walker& walker, double angle, double reach) {
  const Segment way{walker.position, walker.position + direction(angle) * (reach * scene.settings().environment.unit)};
  if (reach > 0 && std::isfinite(length(way.to))) {
    const double share = reach_along(scene, way, walker) + contact_slop;
    for (const PartMet& met : parts_along(scene, way, walker)) {
      if (met.share <= share && is_usable(scene, met.part)) return met.part;
    }
  }
  const Mover* underfoot = walker.ground ? mover_by_hand(scene, *walker.ground) : nullptr;
  return underfoot != nullptr && underfoot->moves == Mover::Moves::floor ? walker.ground : std::nullopt;
}

bool Movers::use(Scene& scene, const LevelPart& part, Vec2 from) {
  const Trigger* trigger = trigger_of(scene, part);
  if (trigger != nullptr && trigger->when == Trigger::When::used) return fire(scene, part, *trigger);
  const Mover* mover = mover_by_hand(scene, part);
  if (mover == nullptr) {
    return is_for_doors(cell_of(scene, part)) && doors_.use(scene, {part.node, part.cell.value_or(Point{})}, from);
  }
  const auto use_one = [&](const LevelPart& one, const Mover& its) {
    return turn_back(one, its) || begin(scene, one, its);
  };
  if (mover->tag.empty()) return use_one(part, *mover);

  bool moves = false;
  std::vector<LevelPart> done;
  for_each_tagged(scene, mover->tag, [&](const LevelPart& one, const Mover& its) {
    if (std::ranges::find(done, one) != done.end()) return;
    moves |= use_one(one, its);
    for (const LevelPart& joined : parts_joined_to(scene, one, its)) done.push_back(joined);
  });
  return moves;
}

bool Movers::cross(Scene& scene, Vec2 from, const Walker& walker) {
  bool moves = false;
  for (const PartMet& met : parts_along(scene, {from, walker.position}, walker)) {
    const Trigger* trigger = trigger_of(scene, met.part);
    if (trigger != nullptr && trigger->when == Trigger::When::crossed) moves |= fire(scene, met.part, *trigger);
  }
  return moves;
}

bool Movers::start(const Scene& scene, std::string_view tag) {
  bool moves = false;
  if (tag.empty()) return moves;
  for_each_tagged(scene, tag, [&](const LevelPart& part, const Mover& mover) { moves |= begin(scene, part, mover); });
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
  scene.edit<Sectors>(part.node)->flip_switch(*part.line);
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

bool Movers::begin(const Scene& scene, const LevelPart& part, const Mover& mover) {
  const auto is_its = [&](const Motion& motion) { return motion.includes(part, mover.moves); };
  if (!(mover.speed > 0) || std::ranges::any_of(motions_, is_its)) return false;
  Motion motion{mover};
  bool moves = false;
  for (const LevelPart& one : parts_joined_to(scene, part, mover)) {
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
  if (!(seconds > 0) || !busy()) return false;
  std::vector<Circle> bodies;
  for (const Walker& walker : walkers) bodies.push_back({walker.position, walker.radius});
  bool changed = doors_.advance(scene, seconds, bodies);

  for (Motion& motion : motions_) changed |= advance_motion(scene, motion, seconds, walkers);
  std::erase_if(motions_, [](const Motion& motion) { return motion.members.empty(); });

  for (FlippedSwitch& flipped : flipped_) {
    flipped.seconds_left -= seconds;
    if (flipped.seconds_left > 0 || scene.get<Sectors>(flipped.part.node) == nullptr) continue;
    changed |= scene.edit<Sectors>(flipped.part.node)->flip_switch(flipped.part.line.value_or(-1));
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
