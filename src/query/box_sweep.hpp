#pragma once

#include <optional>

#include "core/segment.hpp"

namespace diorama {

/// The stretch of a motion during which a box overlaps a segment, in fractions of that motion.
struct SweepInterval {
  double enter = 0, leave = 0;  ///< Either may lie outside 0 to 1.
  Vec2 normal{};                ///< Of the side it enters by.
  double gap = 0;               ///< From that side at the start; negative if the box is past it.
};

/// None if the box would miss the segment, or only graze it, however far it went on.
std::optional<SweepInterval> sweep_interval(const Rect& box, Vec2 motion, const Segment& segment);

/// True if the segment reaches into the box by more than a sweep may let it.
bool cuts(const Segment& segment, const Rect& box);

}  // namespace diorama
