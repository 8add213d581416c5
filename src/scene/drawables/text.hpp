#pragma once

#include "scene/picture.hpp"
#include "scene/validation.hpp"

namespace diorama {

// clang-format off
template <> inline constexpr auto enum_words<Align> = words("left", "center", "right");

template <> inline constexpr auto property_table<Font> = Table{"font",
    Property{"sheet", &Font::sheet},
    Property{"cell", &Font::cell}.within(positive).accepting(any_finite),
    Property{"characters", &Font::characters},
    Property{"spacing", &Font::spacing}.warning_outside(pixel_offset)};

template <> inline constexpr auto property_table<Text> = Table{"text",
    Property{"text", &Text::text}.required(),
    Property{"font", &Text::font},
    Property{"color", &Text::color},
    Property{"anchor", &Text::anchor}.driven_by(Channel::anchor_x, Channel::anchor_y),
    Property{"align", &Text::align}};
// clang-format on

inline ValidationError validate(const Text& text) {
  if (!fits_a_texture(text)) return "a text may cover at most 33,554,432 pixels";
  return validate_ranges(text);
}

inline void repaint(const Text& text, SceneData& scene, Slot slot) {
  scene.non_sprites[scene.pool_indices[slot].drawable].text_cache.refresh(text);
}

/// The letters as of the last `repaint`.
inline Picture picture_of(const Text& text, const SceneData& scene, Slot slot) {
  const Texture& letters = scene.non_sprite(slot)->text_cache.texture();
  return {.texture = TextureData::of(letters),
          .size = to_vec(letters.size()),
          .anchor = text.anchor,
          .factors = modulate(premultiply(text.color), scene.style(slot).factors),
          .crisp = !has_own_glyphs(text.font)};
}

}  // namespace diorama
