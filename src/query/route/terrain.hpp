#pragma once

#include <cstdint>
#include <vector>

#include "core/ray.hpp"
#include "core/segment.hpp"

namespace diorama::routing {

/// A place where a body fits.
struct Spot {
  Vec2 position{};
  double height = 0;
  bool is_corner = true;  ///< False for one that only helps the search across open ground, or along a wall.
};

/// Spots keep this share of a body's half width clear around it where they can, so that it seldom brushes a corner.
inline constexpr double clearance = 1.0 / 8;

/// The plane, cut into squares.
struct Blocks {
  static constexpr int farthest = 1 << 28;
  double side = 1;

  [[nodiscard]] Point at(Vec2 point) const {
    return {floor_within(point.x / side, -farthest, farthest), floor_within(point.y / side, -farthest, farthest)};
  }
  [[nodiscard]] Rect area(Point block) const { return rect_at(to_vec(block) * side, {side, side}); }
  static std::uint64_t key(Point block) {
    return std::uint64_t{static_cast<std::uint32_t>(block.y)} << 32 | static_cast<std::uint32_t>(block.x);
  }

  /// Calls `visit(block, distance at which the ray leaves it)` up to `range`. False as soon as that is.
  template <class Visit>
  [[nodiscard]] bool all_along(const Ray& ray, double range, const Visit& visit) const {
    const auto exit = [&](int block, double origin, double step) {
      return step == 0 ? infinity : ((block + (step > 0 ? 1 : 0)) * side - origin) / step;
    };
    for (Point block = at(ray.origin);;) {
      const Vec2 exits{exit(block.x, ray.origin.x, ray.step.x), exit(block.y, ray.origin.y, ray.step.y)};
      const double end = std::min({exits.x, exits.y, range});
      if (!visit(block, end)) return false;
      if (end == range) return true;
      exits.x<exits.y ? block.x += ray.step.x > 0 ? 1 : -1 : block.y += ray.step.y> 0 ? 1 : -1;
    }
  }

  /// Calls `visit(point)` for those near a block, of points that lie along a segment at most a side apart.
  template <class Visit>
  void for_each_sample(const Segment& segment, Point block, const Visit& visit) const {
    const Rect around = grown(area(block), side);
    Stretch stretch{0, 1};
    stretch.clip_to(around.x, around.right(), segment.from.x, segment.run().x);
    stretch.clip_to(around.y, around.bottom(), segment.from.y, segment.run().y);
    const int count = ceil_within(length(segment.run()) / side, 1, farthest);
    const int end = ceil_within(stretch.leave * count, 0, count);
    for (int i = floor_within(stretch.enter * count, 0, count); i < end; ++i) {
      visit(segment.from + segment.run() * ((i + 0.5) / count));
    }
  }
};

/// A level as one body finds it, worked out a block at a time as the search asks.
///
/// A shortest way bends only at the corners of what is in the way, so each corner has spots around it. More lie along
/// the walls and in the middle of each block, so that every line that the search tries can be short.
class Terrain {
 public:
  virtual ~Terrain() = default;

  [[nodiscard]] virtual Blocks blocks() const = 0;
  /// Adds those in or beside a block.
  virtual void add_spots(Point block, std::vector<Spot>& spots) = 0;
  /// True if the body gets from one to the other by heading straight for it.
  virtual bool leads(const Spot& from, const Spot& to) = 0;
};

/// Adds `spot` unless the list has it.
inline void add_once(const Spot& spot, std::vector<Spot>& spots) {
  const auto same = std::ranges::find_if(spots, [&](const Spot& other) {
    const Vec2 apart = other.position - spot.position;
    return other.height == spot.height && dot(apart, apart) < contact_slop;
  });
  if (same == spots.end()) return spots.push_back(spot);
  same->is_corner |= spot.is_corner;
}

}  // namespace diorama::routing
