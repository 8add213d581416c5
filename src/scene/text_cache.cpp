#include "scene/text_cache.hpp"

#include "core/numbers.hpp"
#include "scene/text/layout.hpp"
#include "scene/text/outline.hpp"
#include "scene/text/sheet_strike.hpp"

namespace diorama {
namespace {

int characters_shown(const Text& text, int characters) {
  constexpr double rounding = 1e-9;  // A track that should have reached a whole number may fall just short of it.
  return floor_within(text.visible_characters.value_or(characters) + rounding, 0, characters);
}

Pixel fill_of(const Text& text) { return premultiply({text.color.r, text.color.g, text.color.b}); }

bool looks_the_same(const Text& a, const Text& b, int characters) {
  const bool same_outline = a.outline_width == b.outline_width &&
                            (a.outline_width <= 0 || (a.outline_color == b.outline_color && fill_of(a) == fill_of(b)));
  return a.text == b.text && a.font == b.font && a.align == b.align && a.wrap_width == b.wrap_width && same_outline &&
         characters_shown(a, characters) == characters_shown(b, characters);
}

/// A filter would only blur the built-in font's own pixels.
bool is_crisp(const Font& font) { return font.crisp || (!font.typeface && !has_sheet(font) && !font.size); }

PaintedText paint(const Text& text) {
  const Layout layout{text};
  const int characters = layout.metrics().characters;
  if (!layout.fits_a_texture()) return {text, characters};
  Image image = layout.paint(characters_shown(text, characters));
  if (const int width = static_cast<int>(outline_widths.clamp(text.outline_width)); width > 0) {
    add_outline(image, fill_of(text), width, premultiply(text.outline_color));
  }
  return {.text = text,
          .characters = characters,
          .texture = Texture{std::move(image)},
          .size = to_vec(layout.metrics().size),
          .offset = {layout.ink().x, layout.ink().y},
          .crisp = is_crisp(text.font)};
}

}  // namespace

bool fits_a_texture(const Text& text) { return Layout{text}.fits_a_texture(); }

void TextCache::refresh(const Text& text) {
  if (!looks_the_same(text, painted().text, painted().characters))
    painted_ = std::make_shared<PaintedText>(paint(text));
}

const PaintedText& TextCache::painted() const {
  static const PaintedText nothing;
  return painted_ ? *painted_ : nothing;
}

}  // namespace diorama
