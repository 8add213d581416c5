#pragma once

#include <algorithm>
#include <array>

#include "core/numbers.hpp"

namespace diorama {

/// Bodies rest exactly on what they touch. So that rounding cannot snag them, an overlap this shallow is none.
inline constexpr double contact_slop = 1e-6;

struct Segment {
  Vec2 from{}, to{};

  [[nodiscard]] Vec2 run() const { return to - from; }

  [[nodiscard]] Rect bounds() const {
    return {std::min(from.x, to.x), std::min(from.y, to.y), std::abs(to.x - from.x), std::abs(to.y - from.y)};
  }

  [[nodiscard]] Vec2 nearest_to(Vec2 point) const {
    const double square = dot(run(), run());
    return square > 0 ? from + run() * std::clamp(dot(point - from, run()) / square, 0.0, 1.0) : from;
  }
  [[nodiscard]] double distance_to(Vec2 point) const { return length(point - nearest_to(point)); }

  /// True if it passes to the right of `point`. An odd count around an outline means that the point is inside.
  [[nodiscard]] bool passes_right_of(Vec2 point) const {
    const bool falls = to.y > point.y;
    return (from.y > point.y) != falls && (cross(run(), point - from) > 0) == falls;
  }
};

constexpr Segment operator*(const Affine& m, const Segment& segment) { return {m * segment.from, m * segment.to}; }

constexpr Rect shifted(const Rect& box, Vec2 by) { return {box.x + by.x, box.y + by.y, box.width, box.height}; }
constexpr Rect grown(const Rect& box, double by) {
  return {box.x - by, box.y - by, box.width + 2 * by, box.height + 2 * by};
}

/// Clockwise from the top left.
constexpr std::array<Vec2, 4> corners_of(const Rect& box) {
  return {{{box.x, box.y}, {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}}};
}

}  // namespace diorama
