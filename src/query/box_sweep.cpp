#include "query/box_sweep.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace diorama {
namespace {

// Along `axis`, the box overlaps the segment while its offset lies between `low` and `high`.
struct Slab {
  Vec2 axis;
  double low, high;
};

// A box and a segment overlap unless one of these three axes separates them.
std::array<Slab, 3> slabs(const Rect& box, const Segment& segment) {
  const Vec2 from = segment.from - Vec2{box.x, box.y}, to = segment.to - Vec2{box.x, box.y};
  const Slab down{{0, 1}, std::min(from.y, to.y) - box.height, std::max(from.y, to.y)};
  const Slab across{{1, 0}, std::min(from.x, to.x) - box.width, std::max(from.x, to.x)};
  const Vec2 run = segment.run();
  if (run.x == 0 || run.y == 0) return {down, across, across};
  const Vec2 normal = Vec2{run.y, -run.x} / length(run), half{box.width / 2, box.height / 2};
  const double middle = dot(normal, from - half), reach = std::abs(normal.x) * half.x + std::abs(normal.y) * half.y;
  return {down, across, Slab{normal, middle - reach, middle + reach}};
}

}  // namespace

std::optional<SweepInterval> sweep_interval(const Rect& box, Vec2 motion, const Segment& segment) {
  constexpr double never = std::numeric_limits<double>::infinity();
  SweepInterval result{.leave = never};
  double deep_from = -never, deep_until = never;  // While the overlap is more than the slop.
  for (const Slab& slab : slabs(box, segment)) {
    const double rate = dot(slab.axis, motion), speed = std::abs(rate);
    const double near = rate > 0 ? slab.low : -slab.high, far = rate > 0 ? slab.high : -slab.low;
    if (speed == 0) {
      if (near + contact_slop >= 0 || far - contact_slop <= 0) return {};
      continue;
    }
    if (const double from = (near + contact_slop) / speed; from > deep_from) {
      deep_from = from;
      result.enter = near / speed;
      result.normal = rate > 0 ? -slab.axis : slab.axis;
      result.gap = near;
    }
    deep_until = std::min(deep_until, (far - contact_slop) / speed);
    result.leave = std::min(result.leave, far / speed);
  }
  if (!(deep_from < deep_until) || deep_until <= 0) return {};
  return result;
}

bool cuts(const Segment& segment, const Rect& box) {
  constexpr double slop = 2 * contact_slop;
  return std::ranges::all_of(slabs(box, segment),
                             [&](const Slab& slab) { return slab.low < -slop && slab.high > slop; });
}

}  // namespace diorama
