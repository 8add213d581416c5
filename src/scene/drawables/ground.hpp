#pragma once

#include "core/numbers.hpp"
#include "scene/bounds.hpp"
#include "scene/validation.hpp"

namespace diorama {

// clang-format off
template <> inline constexpr auto property_table<Ground> = Table{"ground",
    Property{"image", &Ground::image}.required(),
    Property{"near", &Ground::near}.required().within(positive).driven_by(Channel::ground_near).with_free_tracks(),
    Property{"far", &Ground::far}.required().within(positive).driven_by(Channel::ground_far).with_free_tracks(),
    Property{"period", &Ground::period}.within(positive).described("The depth that one copy of the image covers."),
    Property{"width", &Ground::width}.within(positive)};
// clang-format on

/// Tracks can take one end past the other, and then the ground does not show.
inline bool has_depth(const Ground& ground) { return ground.near < ground.far; }

inline ValidationError validate(const Ground& ground) {
  if (ValidationError error = validate_ranges(ground)) return error;
  if (!has_depth(ground)) return "the ground's far must be a number above its near";
  return std::nullopt;
}

/// Of a place from `SideView::ground_at`.
inline double depth_on(const Ground& ground, Vec2 place) { return ground.far - place.y * (ground.far - ground.near); }

/// Where in its image, which has so many rows, a place from `SideView::ground_at` is. It repeats along both axes, and
/// goes on beyond the ground's sides.
inline Vec2 unbounded_texel_on(const Ground& ground, Vec2 place, int rows) {
  constexpr double farthest = 1e15;
  const double u = confine(place.x, -farthest, farthest) + texel_epsilon;
  if (!ground.period) return {u, confine(place.y * rows + texel_epsilon, 0, rows - 0.5)};
  return {u, confine(place.y * (ground.far - ground.near) / *ground.period * rows + texel_epsilon, 0, farthest)};
}

/// The same, but none beside the ground.
inline std::optional<Vec2> texel_on(const Ground& ground, Vec2 place, int rows) {
  const Vec2 texel = unbounded_texel_on(ground, place, rows);
  if (ground.width && !(texel.x >= 0 && texel.x < *ground.width)) return {};
  return texel;
}

/// Each row of the picture shows it at another depth, so no view rules it out. Only its node's position counts.
inline DrawableBounds bounds_of(const Ground& ground, const Affine& world) {
  DrawableBounds bounds{.repeat = Repeat::xy, .on_a_plane = false};
  if (const auto to_node = world.inverse(); to_node && ground.width) {
    bounds.local = Affine{}.bounds(rect_at({}, to_node->turn({*ground.width, 0})));
  }
  return bounds;
}

}  // namespace diorama
