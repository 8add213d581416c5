#pragma once

#include <span>

#include "raycast/column.hpp"
#include "raycast/first_person_view.hpp"

namespace diorama {

/// What any column of a fan may still show.
class FanView {
 public:
  FanView(const Lens& lens, int first, int end, double sight = infinity)
      : first_column(first),
        end_column(end),
        hidden_beyond(sight),
        inward_{lens.right - lens.forward * lens.lean(first_column - 1),
                lens.forward * lens.lean(end_column + 1) - lens.right} {}

  void narrow_to(std::span<const Column> columns) {
    clip = columns.front().clip;
    hidden_beyond = 0;
    for (const Column& column : columns) {
      clip.widen_to(column.clip);
      hidden_beyond = std::max(hidden_beyond, column.hidden_beyond);
    }
  }

  /// False if a group of the index holds nothing that may show and that begins between two distances.
  [[nodiscard]] bool may_show(const FirstPersonView& view, const Extent& extent, double from, double to) const {
    const Vec2 low{extent.x.low, extent.y.low}, high{extent.x.high, extent.y.high};
    if (std::max(high.x - low.x, high.y - low.y) >= Extent::endless) return from <= hidden_beyond;
    const Vec2 least = low - view.lens.position, greatest = high - view.lens.position;
    const auto farthest_along = [&](Vec2 way) {
      return std::max(way.x * least.x, way.x * greatest.x) + std::max(way.y * least.y, way.y * greatest.y);
    };
    if (farthest_along(inward_[0]) < 0 || farthest_along(inward_[1]) < 0) return false;
    const double near = std::max(-farthest_along(-view.lens.forward), from);
    if (near > std::min(to, hidden_beyond) || farthest_along(view.lens.forward) < std::max(from, 0.0)) return false;
    const bool may_sink = extent.top >= Extent::endless;
    if (may_sink || view.fisheye || near <= clip.distance) return true;
    return !clip.open.empty() && !clip.hides(near, view.rows_beyond(view.scale_at(near), ground_level, extent.top));
  }

  int first_column, end_column;
  Clip clip{};
  double hidden_beyond;

 private:
  std::array<Vec2, 2> inward_;  // From its left side and from its right, in the world.
};

}  // namespace diorama
