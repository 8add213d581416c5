#pragma once

#include "scene/picture.hpp"
#include "scene/text/outline.hpp"
#include "scene/text/strike.hpp"
#include "scene/validation.hpp"

namespace diorama {

// clang-format off
template <> inline constexpr auto enum_words<Align> = words("left", "center", "right");

template <> inline constexpr auto property_table<Font> = Table{"font",
    Property{"sheet", &Font::sheet},
    Property{"cell", &Font::cell}.within(positive).accepting(any_finite),
    Property{"characters", &Font::characters},
    Property{"spacing", &Font::spacing}.warning_outside(pixel_offset),
    Property{"file", &Font::typeface}.described("A TrueType, OpenType or BMFont file."),
    Property{"size", &Font::size}.within(font_sizes),
    Property{"crisp", &Font::crisp},
    Property{"proportional", &Font::proportional}};

template <> inline constexpr auto property_table<Text> = Table{"text",
    Property{"text", &Text::text}.required(),
    Property{"font", &Text::font},
    Property{"color", &Text::color},
    Property{"anchor", &Text::anchor}.driven_by(Channel::anchor_x, Channel::anchor_y),
    Property{"align", &Text::align},
    Property{"wrap_width", &Text::wrap_width}.within(not_negative),
    Property{"outline_width", &Text::outline_width}.within(outline_widths),
    Property{"outline_color", &Text::outline_color},
    Property{"visible_characters", &Text::visible_characters}
        .within(not_negative).accepting(any_finite).driven_by(Channel::visible_characters)};
// clang-format on

inline ValidationError validate(const Text& text) {
  if (ValidationError error = validate_ranges(text)) return error;
  if (!fits_a_texture(text)) return "a text may cover at most 33,554,432 pixels";
  return std::nullopt;
}

inline void repaint(const Text& text, SceneData& scene, Slot slot) {
  scene.non_sprites[scene.pool_indices[slot].drawable].text_cache.refresh(text);
}

/// The letters as of the last `repaint`.
inline Picture picture_of(const Text& text, const SceneData& scene, Slot slot) {
  const PaintedText& letters = scene.non_sprite(slot)->text_cache.painted();
  return {.texture = TextureData::of(letters.texture),
          .size = letters.size,
          .offset = letters.offset,
          .anchor = text.anchor,
          .factors = modulate(premultiply(tint_of(text)), scene.style(slot).factors),
          .crisp = letters.crisp};
}

}  // namespace diorama
