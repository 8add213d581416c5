#include "query/route/walker_terrain.hpp"

namespace diorama::routing {
namespace {

/// Finds the spots of one block.
class SpotFinder {
 public:
  SpotFinder(WalkerMap& map, Point block, std::vector<Spot>& spots)
      : map_(map), at_(block), block_(map.block(block)), spots_(spots) {}

  void run() {
    add_at(map_.blocks.area(at_).center(), false, {});
    std::vector<const Barrier*> obstacles;
    for (const Barrier& barrier : block_.barriers) {
      if (may_stop(barrier)) obstacles.push_back(&barrier);
    }
    for (const Barrier* barrier : obstacles) {
      barrier->segment.run() == Vec2{} ? add_round(*barrier) : add_along(*barrier);
      const Rect around = grown(barrier->segment.bounds(), barrier->radius + 3 * map_.radius);
      for (const Barrier* other : obstacles) {
        if (!other->segment.bounds().overlaps(around) && other->radius == 0) continue;
        add_in_gap(*barrier, barrier->segment.from, *other);
        add_in_gap(*barrier, barrier->segment.to, *other);
      }
    }
  }

 private:
  /// False for most stairs and for the trim of most ceilings.
  [[nodiscard]] bool may_stop(const Barrier& barrier) const {
    return block_.levels.size() > 1 || !barrier.floors || map_.stops(barrier, (*barrier.floors)[0]) ||
           map_.stops(barrier, (*barrier.floors)[1]);
  }

  /// Adds a spot for each floor at `point` on which the walker fits, and is stopped by all of `causes`.
  bool add_at(Vec2 point, bool is_corner, std::initializer_list<const Barrier*> causes) {
    bool added = false;
    for (const double floor : map_.slabs_at(point).floors()) {
      const auto stops_it = [&](const Barrier* cause) { return map_.stops(*cause, floor); };
      const auto feet = std::ranges::all_of(causes, stops_it) ? map_.settle(point, floor) : std::nullopt;
      if (!feet) continue;
      add_once({point, *feet, is_corner}, spots_);
      added = true;
    }
    return added;
  }

  /// `offset` is in radii. Where there is no room to spare, the walker may touch the barrier.
  void add_beside(const Barrier& barrier, Vec2 point, Vec2 offset, bool is_corner) {
    const double touching = barrier.radius + map_.radius;
    const Vec2 clear = point + offset * (touching + map_.radius * clearance);
    if (map_.blocks.at(clear) != at_ || add_at(clear, is_corner, {&barrier})) return;
    add_at(point + offset * touching, is_corner, {&barrier});
  }

  /// The corners of a polygon around a pillar.
  void add_round(const Barrier& pillar) {
    const int corners = 8 * ceil_within(pillar.radius / map_.radius / 2, 1, 64);
    const double beyond = 1 / direction(180.0 / corners).x;
    for (int i = 0; i < corners; ++i) {
      add_beside(pillar, pillar.segment.from, direction((i + 0.5) * 360 / corners) * beyond, true);
    }
  }

  void add_along(const Barrier& barrier) {
    const Segment& segment = barrier.segment;
    const Vec2 along = segment.run() / length(segment.run()), across{-along.y, along.x};
    for (const auto& [end, onward] : {std::pair{segment.from, -along}, std::pair{segment.to, along}}) {
      if (goes_on(barrier, end, onward)) continue;
      add_beside(barrier, end, onward + across, true);
      add_beside(barrier, end, onward - across, true);
      add_on_ledge(barrier, end);
    }
    map_.blocks.for_each_sample(segment, at_, [&](Vec2 point) {
      add_beside(barrier, point, across, false);
      add_beside(barrier, point, -across, false);
      add_on_ledge(barrier, point);
    });
  }

  /// True if the next piece of a straight wall starts at `end`.
  [[nodiscard]] bool goes_on(const Barrier& barrier, Vec2 end, Vec2 onward) const {
    return std::ranges::any_of(block_.barriers, [&](const Barrier& next) {
      if (next.segment.from != end && next.segment.to != end) return false;
      const Vec2 run = next.segment.from == end ? next.segment.run() : -next.segment.run();
      return dot(run, onward) > 0 && std::abs(cross(run, onward)) < contact_slop && next.top == barrier.top &&
             next.bottom == barrier.bottom && next.kind == barrier.kind;
    });
  }

  /// A catwalk may be too narrow for any other spot.
  void add_on_ledge(const Barrier& ledge, Vec2 point) {
    if (ledge.kind != Barrier::Kind::ledge || map_.blocks.at(point) != at_) return;
    if (const auto feet = map_.settle(point, ledge.top)) add_once({point, *feet}, spots_);
  }

  /// Between `end` and another barrier, a gap can be wide enough for the walker and yet too narrow for a corner's spot.
  void add_in_gap(const Barrier& barrier, Vec2 end, const Barrier& other) {
    const double narrowest = 2 * map_.radius + barrier.radius + other.radius, widest = narrowest + map_.radius / 2;
    const Vec2 gap = other.segment.nearest_to(end) - end;
    if (dot(gap, gap) < narrowest * narrowest - contact_slop || dot(gap, gap) > widest * widest) return;
    const double width = length(gap);
    const Vec2 middle = end + gap * ((width + barrier.radius - other.radius) / 2 / width);
    if (map_.blocks.at(middle) != at_ || !add_at(middle, true, {&barrier, &other})) return;
    const Vec2 through = Vec2{-gap.y, gap.x} * (map_.radius / width);
    add_at(middle + through, true, {&barrier, &other});
    add_at(middle - through, true, {&barrier, &other});
  }

  WalkerMap& map_;
  Point at_;
  const WalkerMap::Block& block_;
  std::vector<Spot>& spots_;
};

}  // namespace

void WalkerTerrain::add_spots(Point block, std::vector<Spot>& spots) { SpotFinder{map_, block, spots}.run(); }

bool WalkerTerrain::leads(const Spot& from, const Spot& to) {
  const std::optional<double> feet = walker_.walk(from, to.position);
  return feet && std::abs(*feet - to.height) <= contact_slop && walker_.is_sure_footed();
}

}  // namespace diorama::routing
