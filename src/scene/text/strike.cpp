#include "scene/text/strike.hpp"

#include "scene/text/sheet_strike.hpp"

namespace diorama {

std::shared_ptr<const Strike> strike_of(const Font& font) {
  const TypefaceData* typeface = TypefaceData::of(font.typeface);
  return typeface != nullptr ? typeface->strike(font) : sheet_strike(font);
}

void stamp(const Texels& texels, Region part, Point at, Image& image) {
  for (int y = 0; y < part.height; ++y) {
    const Pixel* glyph = texels.row(part.y + y) + part.x;
    Pixel* out = image.row(at.y + y) + at.x;
    for (int x = 0; x < part.width; ++x) {
      if (glyph[x] != 0) out[x] = out[x] == 0 ? glyph[x] : over(glyph[x], out[x]);
    }
  }
}

}  // namespace diorama
