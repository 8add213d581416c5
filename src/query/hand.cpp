#include "query/hand.hpp"

#include <algorithm>
#include <diorama/movers.hpp>
#include <map>

#include "core/ray.hpp"
#include "query/barriers.hpp"
#include "query/parts_along.hpp"

namespace diorama {
namespace {

bool is_usable(const Scene& scene, const LevelPart& part) {
  const Trigger* trigger = trigger_of(scene, part);
  return (trigger != nullptr && trigger->when == Trigger::When::used) || mover_by_hand(scene, part) != nullptr ||
         is_for_doors(cell_of(scene, part));
}

/// True if the barriers leave no gap between a walker's feet and its head.
bool shuts_out(std::vector<Barrier>& barriers, const Walker& walker) {
  std::ranges::sort(barriers, {}, &Barrier::bottom);
  double shut_up_to = walker.feet;
  for (const Barrier& barrier : barriers) {
    if (barrier.bottom <= shut_up_to + contact_slop) shut_up_to = std::max(shut_up_to, barrier.top);
  }
  return shut_up_to >= walker.feet + walker.height - contact_slop;
}

/// How much of the way a hand gets, at the height that lets it farthest.
double reach_along(const Scene& scene, const Segment& way, const Walker& walker) {
  std::vector<Barrier> nearby;
  gather_barriers(scene, grown(way.bounds(), 1), NodeFilter::of(walker), Ledges::with, nearby);
  std::multimap<double, Barrier> by_share;
  for (const Barrier& barrier : nearby) {
    const bool is_grate = barrier.kind == Barrier::Kind::fence && barrier.part.line;
    if (barrier.kind == Barrier::Kind::open_door || is_grate) continue;
    const auto hit = hit_segment(barrier.segment.from, barrier.segment.to, {way.from, way.run()});
    if (hit && hit->distance < 1) by_share.emplace(hit->distance, barrier);
  }
  std::vector<Barrier> passed;
  for (const auto& [share, barrier] : by_share) {
    passed.push_back(barrier);
    if (shuts_out(passed, walker)) return share;
  }
  return 1;
}

}  // namespace

const Mover* mover_by_hand(const Scene& scene, const LevelPart& part) {
  const std::span<const Mover> movers = movers_of(scene, part);
  const auto found = std::ranges::find_if(movers, &Mover::by_hand);
  return found != movers.end() ? &*found : nullptr;
}

bool is_for_doors(const Cell* cell) {
  if (cell == nullptr) return false;
  const auto slides = [](const Mover& mover) { return mover.moves == Mover::Moves::door; };
  return cell->is_wall() ? cell->pushable : cell->is_door() && std::ranges::none_of(cell->movers, slides);
}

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

}  // namespace diorama
