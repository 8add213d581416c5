#pragma once

#include "core/ray.hpp"
#include "scene/art_facts.hpp"
#include "trace/spans.hpp"

namespace diorama {

/// Traces a `Wall`: one segment, seen from both sides.
class WallTracer {
 public:
  WallTracer(const Viewpoint& from, Slot slot, const Wall& wall) : from_(from) {
    const Affine& world = from.scene.worlds[slot];
    const Vec2 origin = world.origin() - from.position;
    const double unit = from.environment().unit, base = from.scene.style(slot).base;
    start_ = origin + world.turn(wall.from);
    end_ = origin + world.turn(wall.to);
    repeats_ = length(wall.to - wall.from) / unit;
    span_ = {.slot = slot,
             .surface = Surface::segment,
             .bottom = base,
             .top = base + wall.height.value_or(unit),
             .texture = texture_at(wall.image, from.scene.time),
             .image_top = base + unit,
             .image_height = unit,
             .tint = from.scene.style(slot).factors,
             .run = world.turn(wall.to - wall.from)};
  }

  [[nodiscard]] bool shows() const { return span_.texture != nullptr && from_.scene.worlds[span_.slot].inverse(); }

  [[nodiscard]] Footprint footprint() const {
    const Vec2 start{dot(start_, from_.right()), dot(start_, from_.forward)};
    const Vec2 end{dot(end_, from_.right()), dot(end_, from_.forward)};
    return {.corners = {start, start, end, end}, .bottom = span_.bottom, .top = span_.top};
  }

  template <class Sink>
  void trace(Vec2 step, Sink& sink) const {
    const auto hit = hit_segment(start_, end_, {{}, step});
    if (!hit || is_edge_on(step)) return;
    WallSpan span = span_;
    span.distance = hit->distance;
    span.u = fractional_part(hit->along * repeats_);
    span.u_rate = repeats_ * hit->distance / cross(end_ - start_, step);
    sink.add(span);
  }

 private:
  /// Along the wall's own line, rounding alone would say whether a ray hits it, and how far off.
  [[nodiscard]] bool is_edge_on(Vec2 step) const {
    return std::abs(cross(step, end_ - start_)) < 0x1p-44 * (std::abs(dot(step, start_)) + std::abs(dot(step, end_)));
  }

  const Viewpoint& from_;
  Vec2 start_, end_;  // As offsets from the viewpoint, which stay exact far from the world's origin.
  double repeats_;
  WallSpan span_;
};

}  // namespace diorama
