#pragma once

#include <span>

#include "raycast/sight.hpp"

namespace diorama {

/// A grid, a wall or a billboard that may be in sight.
struct Thing {
  Slot slot = 0;
  int first_column = 0, end_column = 0;
  double near = 0;    ///< The least d of any part of it.
  double height = 0;  ///< Of its top, above the eye.
};

/// Where something with these corners, given as `Lens::relative` does, falls on the picture.
Thing outline(const Lens& lens, std::span<const Vec2> corners);
Thing outline(const Lens& lens, const Extent& extent);

/// Finds things, nearest first and only as far as they are not hidden, and what light they stand in.
class Survey {
 public:
  /// Looks once, for the whole frame, at the nodes that the index does not hold.
  void begin(const Sight& sight);

  /// Replaces `found` with the things that some `columns` may show, and whose `near` is in (`from`, `to`].
  void find(const Sight& sight, std::span<const Column> columns, int first_column, double from, double to,
            std::vector<Thing>& found) const;

  /// The light of the cell that holds `point`, in the last grid that has one.
  [[nodiscard]] double light_at(const Sight& sight, Vec2 point) const;

 private:
  std::vector<Thing> loose_;
  std::vector<Slot> loose_grids_;
};

}  // namespace diorama
