#include <diorama/side_ray.hpp>

#include "core/ray.hpp"
#include "query/outlines.hpp"

namespace diorama {
namespace {

/// A ray starts this far back, so that one from a body's feet meets the ground on which they rest.
constexpr double run_up = 4 * contact_slop;

/// Keeps the first outline that one ray enters. The ray's step has a length of 1.
class FirstSolid {
 public:
  FirstSolid(const Ray& ray, Vec2 aside) : ray_(ray), aside_(aside) {}

  [[nodiscard]] const std::optional<SideHit>& hit() const { return hit_; }

  void test(const Outline& outline) {
    const double winding = outline.winding();
    const Ray from_behind{ray_.at(-run_up) + aside_, ray_.step};
    bool inside = false;
    for (std::size_t i = 0; i < outline.sides(); ++i) {
      const Segment side = outline.side(i);
      if (side.passes_right_of(ray_.at(run_up) + aside_)) inside = !inside;
      if (!hit_segment(side.from, side.to, from_behind)) continue;
      const double turn = cross(side.run(), ray_.step);
      if (turn * winding < 0) continue;  // It leaves by this side.
      const Vec2 normal = Vec2{side.run().y, -side.run().x} * (std::copysign(1.0, turn) / length(side.run()));
      const double distance = cross(side.run(), side.from - ray_.origin) / turn;
      // What starts on a line counts as above it.
      const bool only_from_above = outline.one_way() || (winding == 0 && distance < run_up);
      if (!only_from_above || normal.y < 0) offer(outline, std::max(distance, 0.0), normal);
    }
    if (inside && outline.closed && !outline.one_way() && !(hit_ && hit_->distance <= run_up)) {
      offer(outline, 0, -ray_.step);
    }
  }

 private:
  void offer(const Outline& outline, double distance, Vec2 normal) {
    if (hit_ && hit_->distance <= distance) return;
    const Overlap& source = outline.source;
    hit_ = {source.node, ray_.at(distance), normal, distance, source.shape, source.tile, source.cell};
  }

  Ray ray_;
  Vec2 aside_;
  std::optional<SideHit> hit_;
};

}  // namespace

std::optional<SideHit> cast_side_ray(const Scene& scene, Vec2 from, Vec2 to, const SideRayOptions& options) {
  const double range = length(to - from);
  if (!(range > 0 && range < infinity)) return {};
  const Ray ray{from, (to - from) / range};
  // Only what stops a ray on each side stops this one. So it slides along a floor, but not between two tiles.
  const Vec2 aside = Vec2{-ray.step.y, ray.step.x} * (2 * contact_slop);
  FirstSolid left{ray, -aside}, right{ray, aside};
  const OutlineVisitor test = [&](const Outline& outline) {
    if (outline.one_way() && !options.one_way) return;
    left.test(outline);
    right.test(outline);
  };
  for (double reached = 0; reached < range;) {
    const double start = reached;
    reached = std::min(start + std::max(start / 64, 64.0), range);
    const Rect area = grown(Segment{ray.at(start), ray.at(reached)}.bounds(), run_up);
    for_each_solid(scene, area, {options.ignore, options.mask}, test);
    const std::optional<SideHit>&first = left.hit(), &second = right.hit();
    if (!first || !second) continue;
    const SideHit& later = second->distance > first->distance ? *second : *first;
    if (later.distance <= reached) return later;
  }
  return {};
}

}  // namespace diorama
