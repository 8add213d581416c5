#include "query/route/line_walker.hpp"

namespace diorama::routing {
namespace {

/// The distances, behind its origin too, at which a circle that goes along a ray touches a barrier.
std::optional<Stretch> touching_stretch(const Ray& ray, double radius, const Barrier& barrier) {
  const double reach = radius + barrier.radius - 2 * contact_slop;
  // With x along the ray and y across it.
  const auto turned = [&](Vec2 point) {
    return Vec2{dot(ray.step, point - ray.origin), cross(ray.step, point - ray.origin)};
  };
  const Vec2 from = turned(barrier.segment.from), to = turned(barrier.segment.to);
  if (std::min(from.y, to.y) >= reach || std::max(from.y, to.y) <= -reach) return {};

  Stretch all{infinity, -infinity};
  const auto include = [&](const Stretch& part) {
    if (part.enter < part.leave) all = {std::min(all.enter, part.enter), std::max(all.leave, part.leave)};
  };
  for (const Vec2 end : {from, to}) {
    const double half_chord = std::sqrt(std::max(reach * reach - end.y * end.y, 0.0));
    include({end.x - half_chord, end.x + half_chord});
  }
  if (const double side_length = length(to - from); side_length > 0) {
    const Vec2 along = (to - from) / side_length;
    Stretch beside{-infinity, infinity};
    beside.clip_to(0, side_length, -dot(along, from), along.x);
    beside.clip_to(-reach, reach, -cross(along, from), -along.y);
    include(beside);
  }
  return all.enter < all.leave ? std::optional{all} : std::nullopt;
}

}  // namespace

std::optional<double> LineWalker::walk(const Spot& from, Vec2 to) {
  from_ = from;
  length_ = length(to - from.position);
  ray_ = {from.position, length_ > 0 ? (to - from.position) / length_ : Vec2{1, 0}};
  return go(map_.radius) ? std::optional{feet_} : std::nullopt;
}

// A walker half as wide falls off the ledges that only just bore the real one.
bool LineWalker::is_sure_footed() {
  const double feet = feet_;
  return !met_ledge_ || (go(map_.radius / 2) && feet_ == feet);
}

bool LineWalker::go(double radius) {
  reached_ = 0;
  feet_ = from_.height;
  fell_at_ = -infinity;
  met_ledge_ = false;
  doors_.clear();
  return map_.blocks.all_along(ray_, length_, [&](Point at, double end) { return cross(map_.block(at), end, radius); });
}

/// Goes on to `end`, from one change of footing to the next.
bool LineWalker::cross(const WalkerMap::Block& block, double end, double radius) {
  touches_.clear();
  const Rect swept = grown(Segment{ray_.at(reached_), ray_.at(end)}.bounds(), map_.radius);
  for (const Barrier& barrier : block.barriers) {
    if (!grown(barrier.segment.bounds(), barrier.radius).overlaps(swept)) continue;
    std::optional<Stretch> stretch = touching_stretch(ray_, map_.radius, barrier);
    // Both ends of the line are as they were found, whatever the radius.
    if (stretch && radius < map_.radius && stretch->enter > 0 && stretch->leave < length_) {
      stretch = touching_stretch(ray_, radius, barrier);
    }
    if (stretch && stretch->enter < end && stretch->leave > reached_) touches_.push_back({&barrier, *stretch});
  }

  for (;;) {
    double stop = infinity, change = infinity;
    for (const auto& [barrier, stretch] : touches_) {
      if (stretch.leave <= reached_) continue;
      if (map_.stops(*barrier, feet_) || may_catch(*barrier, stretch.enter)) {
        stop = std::min(stop, stretch.enter);
      } else if (map_.is_level_with(*barrier, feet_)) {
        change = std::min(change, std::max(stretch.enter, reached_));
      } else if (std::abs(barrier->top - feet_) <= contact_slop) {
        change = std::min(change, stretch.leave);
      }
    }
    if (stop < infinity && stop <= change + contact_slop) return false;
    if (!pass_gates(block, std::min(change, end))) return false;
    met_ledge_ |= change < infinity;
    if (change > end) break;

    reached_ = change + contact_slop;
    touched_.clear();
    for (const auto& [barrier, stretch] : touches_) {
      if (stretch.enter < reached_ && reached_ < stretch.leave) touched_.push_back(barrier);
    }
    const auto settled = map_.settle(map_.slabs_at(ray_.at(reached_)), touched_, feet_);
    if (!settled) return false;
    if (*settled < feet_ - map_.step) std::tie(fell_at_, fell_from_) = std::pair{reached_, feet_};
    feet_ = *settled;
  }
  reached_ = std::max(reached_, end);
  return true;
}

/// True of a ledge so soon after a drop that one frame's stride could reach it, and the walker never fall.
bool LineWalker::may_catch(const Barrier& barrier, double distance) const {
  return distance > fell_at_ && distance < fell_at_ + map_.blocks.side / 4 && barrier.top > feet_ + map_.step &&
         barrier.top <= fell_from_ + map_.step;
}

/// Notes the doors from here to `end`. False at one that does not open from this side.
bool LineWalker::pass_gates(const WalkerMap::Block& block, double end) {
  for (const Gate& gate : block.gates) {
    const Barrier& barrier = gate.barrier;
    const auto stretch = touching_stretch(ray_, map_.radius, barrier);
    if (!stretch || stretch->enter >= end || stretch->leave <= reached_ || !map_.is_level_with(barrier, feet_))
      continue;
    const auto known = std::ranges::find(doors_, barrier.part, &DoorMet::door);
    if (known != doors_.end()) {
      known->stretch = {std::min(known->stretch.enter, stretch->enter), std::max(known->stretch.leave, stretch->leave)};
    } else if (gate.handle) {
      doors_.push_back({barrier.part, *gate.handle, *stretch});
    }
    const Vec2 first_touch = ray_.at(std::max(stretch->enter, 0.0));
    const bool comes_in = dot(first_touch - barrier.segment.from, gate.outward) > 0 && dot(ray_.step, gate.outward) < 0;
    if (!gate.handle && comes_in) return false;
  }
  std::ranges::sort(doors_, {}, [](const DoorMet& met) { return std::pair{met.stretch.enter, key_of(met.door)}; });
  return true;
}

}  // namespace diorama::routing
