#pragma once

#include "core/numbers.hpp"
#include "raster/first_person_shapes.hpp"

namespace diorama {

/// A column's top and bottom clip: beyond `distance`, nothing that stands on or above the floor shows outside `open`.
/// It only spares work. What is traced in spite of it is still hidden exactly, later on.
struct Clip {
  double distance = infinity;
  Rows open{0, std::numeric_limits<int>::max()};

  /// For something within `rows` that is no nearer than `near`.
  [[nodiscard]] bool hides(double near, Rows rows) const { return near > distance && open.within(rows).empty(); }

  /// Takes in something opaque that covers `covered` and ends at `far`. Nothing beyond it can reach outside `possible`.
  /// It counts only if it touches the top or the bottom of what is open, as lintels and steps do.
  void close(Rows covered, double far, Rows possible) {
    if (far >= distance && open.empty()) return;
    // Nodes are not traced in strict order. One in front of the clip starts again, and the better of the two is kept.
    const Rows before = far >= distance ? open.within(possible) : possible;
    Rows after = before;
    if (covered.first <= before.first) after.first = std::max(before.first, covered.end);
    if (covered.end >= before.end) after.end = std::min(before.end, covered.first);
    if (height_of(after) < height_of(before) && height_of(after) <= height_of(open)) *this = {far, after};
  }

  /// Makes this hide only what `other` hides too.
  void widen_to(const Clip& other) {
    distance = std::max(distance, other.distance);
    if (other.open.empty()) return;
    open = open.empty() ? other.open : Rows{std::min(open.first, other.open.first), std::max(open.end, other.open.end)};
  }

 private:
  static int height_of(Rows rows) { return std::max(rows.end - rows.first, 0); }
};

}  // namespace diorama
