#pragma once

#include "scene/bounds.hpp"
#include "scene/map_view.hpp"
#include "scene/validation.hpp"

namespace diorama {

// clang-format off
template <> inline constexpr auto property_table<Wall> = Table{"wall",
    Property{"from", &Wall::from}.required().driven_by(Channel::from_x, Channel::from_y),
    Property{"to", &Wall::to}.required().driven_by(Channel::to_x, Channel::to_y),
    Property{"image", &Wall::image}.required(),
    Property{"height", &Wall::height}.within(not_negative).accepting(any_finite).driven_by(Channel::height)};
// clang-format on

inline DrawableBounds bounds_of(const Wall& wall, double unit) {
  const double half = unit * panel_thickness / 2;
  return {.local = united(square_around(wall.from, half), square_around(wall.to, half)),
          .top = wall.height.value_or(unit)};
}

/// From a unit square to the wall on the side camera's map.
inline Affine wall_strip(const Wall& wall, double unit) {
  return strip_along(wall.from, wall.to, unit * panel_thickness);
}

}  // namespace diorama
