#pragma once

#include "scene/picture.hpp"
#include "scene/validation.hpp"

namespace diorama {

// clang-format off
template <> inline constexpr auto property_table<Sprite> = Table{"sprite",
    Property{"image", &Sprite::image}.required(),
    Property{"anchor", &Sprite::anchor}.driven_by(Channel::anchor_x, Channel::anchor_y),
    Property{"repeat", &Sprite::repeat},
    Property{"keep_size", &Sprite::keep_size},
    Property{"full_bright", &Sprite::full_bright},
    Property{"radius", &Sprite::radius}.warning_outside(not_negative),
    Property{"start", &Sprite::start},
    Property{"speed", &Sprite::speed}.within(positive),
    Property{"offset", &Sprite::offset}};
// clang-format on

/// How far its clip has run at the scene's time `seconds`.
inline double clip_time(const Sprite& sprite, double seconds) { return (seconds - sprite.start) * sprite.speed; }

/// The sprite while it shows `frame`.
inline Picture picture_of(const Sprite& sprite, const Frame& frame, const Style& style) {
  const TextureData* texture = TextureData::of(frame.image);
  if (texture == nullptr) return {};
  return {.texture = texture,
          .size = to_vec(frame.untrimmed.width > 0 ? frame.untrimmed : texture->texels.size()),
          .offset = to_vec(frame.offset),
          .anchor = sprite.anchor,
          .factors = style.factors,
          .repeat = sprite.repeat,
          .full_bright = sprite.full_bright,
          .enlargement = sprite.keep_size && !style.has_parallax && !style.screen ? style.depth : 1,
          .shift = sprite.offset,
          .upright = !sprite.image.views().empty()};
}

inline Picture picture_of(const Sprite& sprite, const SceneData& scene, Slot slot) {
  return picture_of(sprite, sprite.image.at(clip_time(sprite, scene.time)), scene.style(slot));
}

/// Around every frame of every view, and the pillar.
DrawableBounds bounds_of(const Sprite& sprite, const SceneData& scene, Slot slot);

}  // namespace diorama
