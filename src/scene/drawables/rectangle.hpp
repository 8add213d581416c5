#pragma once

#include "scene/picture.hpp"
#include "scene/validation.hpp"

namespace diorama {

// clang-format off
template <> inline constexpr auto property_table<Rectangle> = Table{"rectangle",
    Property{"size", &Rectangle::size}.required().driven_by(Channel::width, Channel::height),
    Property{"color", &Rectangle::color},
    Property{"anchor", &Rectangle::anchor}.driven_by(Channel::anchor_x, Channel::anchor_y)};
// clang-format on

/// One white texel, stretched and coloured.
inline Picture picture_of(const Rectangle& rectangle, const SceneData& scene, Slot slot) {
  return {.texture = TextureData::of(scene.white_texel),
          .size = rectangle.size,
          .texel = rectangle.size,
          .anchor = rectangle.anchor,
          .factors = modulate(premultiply(rectangle.color), scene.style(slot).factors)};
}

}  // namespace diorama
