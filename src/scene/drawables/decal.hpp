#pragma once

#include "scene/drawables/sprite.hpp"

namespace diorama {

// clang-format off
template <> inline constexpr auto property_table<Decal> = Table{"decal",
    Property{"image", &Decal::image}.required(),
    Property{"start", &Decal::start}};
// clang-format on

/// How far before or behind its node a wall may be, in the world's pixels, and still take the mark.
inline constexpr double decal_reach = 0.5;

/// A decal has the size that a sprite on its node would have, but its middle is at the node's elevation.
inline Billboard board_of_decal(const Picture& picture, const SceneData& scene, Slot slot) {
  return centered_billboard_of(picture, scene.worlds[slot], scene.elevation(slot));
}

inline DrawableBounds bounds_of(const Decal& decal, const SceneData& scene, Slot slot) {
  DrawableBounds bounds{.radius = 0};
  for_each_frame(decal.image, [&](const Frame& frame) {
    if (!frame.image) return;
    const Billboard board = board_of_decal(picture_of(Sprite{}, frame, scene.style(slot)), scene, slot);
    bounds.radius = std::max({decal_reach - board.left, decal_reach + board.right, *bounds.radius});
    bounds.bottom = std::min(bounds.bottom, board.bottom);
    bounds.top = std::max(bounds.top, board.top);
  });
  return bounds;
}

}  // namespace diorama
