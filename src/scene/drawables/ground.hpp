#pragma once

#include "scene/bounds.hpp"
#include "scene/validation.hpp"

namespace diorama {

// clang-format off
template <> inline constexpr auto property_table<Ground> = Table{"ground",
    Property{"image", &Ground::image}.required(),
    Property{"near", &Ground::near}.required().within(positive).driven_by(Channel::ground_near).with_free_tracks(),
    Property{"far", &Ground::far}.required().within(positive).driven_by(Channel::ground_far).with_free_tracks()};
// clang-format on

/// Tracks can take one end past the other, and then the ground does not show.
inline bool has_depth(const Ground& ground) { return ground.near < ground.far; }

inline ValidationError validate(const Ground& ground) {
  if (ValidationError error = validate_ranges(ground)) return error;
  if (!has_depth(ground)) return "the ground's far must be a number above its near";
  return std::nullopt;
}

/// It has no edges, and each row of the picture shows it at another depth.
inline DrawableBounds bounds_of(const Ground& /*ground*/) { return {.repeat = Repeat::xy, .on_a_plane = false}; }

}  // namespace diorama
