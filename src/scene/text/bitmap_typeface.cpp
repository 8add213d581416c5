#include "scene/text/bitmap_typeface.hpp"

#include "core/numbers.hpp"
#include "core/texture_data.hpp"
#include "scene/text/scaled_strike.hpp"

namespace diorama {
namespace {

/// A glyph's number is its character.
class BitmapStrike final : public Strike {
 public:
  explicit BitmapStrike(const BitmapTypeface& typeface) : typeface_(typeface) {}

  [[nodiscard]] int line_height() const override { return typeface_.line_height; }
  [[nodiscard]] double gap() const override { return std::ceil(typeface_.size / 4.0); }

  [[nodiscard]] std::optional<Glyph> find(char32_t character) const override {
    const auto found = typeface_.characters.find(character);
    if (found == typeface_.characters.end()) return {};
    const auto& [page, part, offset, advance] = found->second;
    return Glyph{character, 1.0 * advance, rect_at(to_vec(offset), to_vec(Size{part.width, part.height}))};
  }

  [[nodiscard]] std::optional<Glyph> fallback() const override {
    return find(typeface_.characters.contains(BitmapTypeface::stand_in) ? BitmapTypeface::stand_in : '?');
  }

  [[nodiscard]] double kerning(GlyphId left, GlyphId right) const override {
    const auto found = typeface_.kerning.find({left, right});
    return found != typeface_.kerning.end() ? found->second : 0;
  }

  void draw(const Glyph& glyph, Vec2 pen, Image& image) const override {
    const auto& [page, part, offset, advance] = typeface_.characters.at(glyph.id);
    const Point corner{static_cast<int>(pen.x + offset.x), static_cast<int>(pen.y + offset.y)};
    stamp(TextureData::of(typeface_.pages[page])->texels, part, corner, image);
  }

 private:
  const BitmapTypeface& typeface_;
};

}  // namespace

std::shared_ptr<const Strike> BitmapTypeface::strike(const Font& font) const {
  return scaled_strike(std::make_shared<BitmapStrike>(*this), size, font);
}

}  // namespace diorama
