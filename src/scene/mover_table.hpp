#pragma once

#include <diorama/mover.hpp>

#include "scene/property.hpp"

namespace diorama {

/// For the heights and the points of a level. Sums and products of these stay finite, and far from an int's end.
inline constexpr Range level_extent{.min = -(1 << 30), .max = 1 << 30};

// clang-format off
template <> inline constexpr auto enum_words<Mover::Moves> = words("floor", "ceiling", "door");
template <> inline constexpr auto enum_words<Trigger::When> = words("used", "crossed");

template <> inline constexpr auto property_table<Mover> = Table{"mover",
    Property{"moves", &Mover::moves},
    Property{"to", &Mover::to}.required().within(level_extent).accepting(any_number),
    Property{"speed", &Mover::speed}.within(positive).accepting(any_number),
    Property{"wait", &Mover::wait}.within(not_negative).accepting(any_number),
    Property{"tag", &Mover::tag},
    Property{"by_hand", &Mover::by_hand}};

template <> inline constexpr auto property_table<Trigger> = Table{"trigger",
    Property{"tags", &Trigger::tags}.required(),
    Property{"when", &Trigger::when},
    Property{"once", &Trigger::once}};
// clang-format on

}  // namespace diorama
