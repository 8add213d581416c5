#pragma once

#include <optional>

#include "core/numbers.hpp"

namespace diorama {

/// The points origin + distance · step, for distances from 0.
struct Ray {
  Vec2 origin, step;
  [[nodiscard]] Vec2 at(double distance) const { return origin + step * distance; }
};

/// Some of a ray's distances. It holds none if `enter` is past `leave`.
struct Stretch {
  double enter = 0, leave = 0;

  /// Keeps those at which one coordinate, origin + distance · step, lies from `low` to `high`.
  void clip_to(double low, double high, double origin, double step) {
    if (step == 0) {
      if (origin < low || origin > high) leave = -infinity;
      return;
    }
    const double first = (low - origin) / step, second = (high - origin) / step;
    enter = std::max(enter, std::min(first, second));
    leave = std::min(leave, std::max(first, second));
  }
};

/// Where a ray crosses a segment.
struct SegmentHit {
  double distance = 0;
  double along = 0;  ///< From 0 at the segment's start to 1 at its end.
};

inline std::optional<SegmentHit> hit_segment(Vec2 from, Vec2 to, const Ray& ray) {
  // Each end is judged by its own side of the ray, so no ray slips between two segments that share an end.
  const double first = cross(ray.step, from - ray.origin), second = cross(ray.step, to - ray.origin);
  if ((first > 0) == (second > 0)) return {};
  const double distance = cross(from - ray.origin, to - from) / (second - first);
  if (!(distance >= 0 && distance < infinity)) return {};
  return SegmentHit{distance, first / (first - second)};
}

}  // namespace diorama
