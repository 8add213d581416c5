#include "scene/text/sheet_strike.hpp"

#include <unordered_map>

#include "core/numbers.hpp"
#include "core/texture_data.hpp"
#include "core/utf8.hpp"
#include "scene/text/scaled_strike.hpp"

namespace diorama {
namespace {

class SheetStrike final : public Strike {
 public:
  SheetStrike(const Font& font, bool proportional, char32_t stand_in)
      : sheet_(TextureData::of(font.sheet)->texels),
        cell_(font.cell),
        columns_(sheet_.width / cell_.width),
        count_(columns_ * (sheet_.height / cell_.height)),
        proportional_(proportional),
        stand_in_(stand_in) {
    GlyphId id = 0;
    for (std::string_view rest = font.characters; !rest.empty();) ids_.emplace(take_character(rest), id++);
  }

  [[nodiscard]] int line_height() const override { return cell_.height; }
  [[nodiscard]] std::optional<Glyph> fallback() const override { return find(stand_in_); }
  [[nodiscard]] double gap() const override { return proportional_ ? std::ceil(cell_.width / 2.0) : cell_.width; }

  [[nodiscard]] std::optional<Glyph> find(char32_t character) const override {
    const GlyphId id = id_of(character);
    if (id >= count_) return {};
    const Region part = part_of(id);
    if (part.empty()) return Glyph{id, gap()};
    const Vec2 size = to_vec(Size{part.width, part.height});
    return Glyph{id, proportional_ ? size.x + 1 : size.x, rect_at({}, size)};
  }

  void draw(const Glyph& glyph, Vec2 pen, Image& image) const override {
    stamp(sheet_, part_of(glyph.id), {static_cast<int>(pen.x), static_cast<int>(pen.y)}, image);
  }

 private:
  /// `count_` or more if it has none.
  [[nodiscard]] GlyphId id_of(char32_t character) const {
    if (ids_.empty()) return character >= ' ' ? character - ' ' : count_;
    const auto found = ids_.find(character);
    return found != ids_.end() ? found->second : count_;
  }

  [[nodiscard]] Region part_of(GlyphId id) const {
    const int number = static_cast<int>(id);
    Region part{number % columns_ * cell_.width, number / columns_ * cell_.height, cell_.width, cell_.height};
    if (!proportional_) return part;
    const auto is_clear = [&](int x) {
      for (int y = part.y; y < part.y + part.height; ++y) {
        if (sheet_.at(x, y) != 0) return false;
      }
      return true;
    };
    for (; part.width > 0 && is_clear(part.x); ++part.x) --part.width;
    while (part.width > 0 && is_clear(part.x + part.width - 1)) --part.width;
    return part;
  }

  Texels sheet_;
  Size cell_;
  int columns_;
  GlyphId count_;
  bool proportional_;
  char32_t stand_in_;
  std::unordered_map<char32_t, GlyphId> ids_;
};

std::shared_ptr<const Strike> built_in_strike(bool proportional) {
  static const auto even = std::make_shared<SheetStrike>(built_in_font(), false, replacement_character),
                    trimmed = std::make_shared<SheetStrike>(built_in_font(), true, replacement_character);
  return proportional ? trimmed : even;
}

}  // namespace

std::shared_ptr<const Strike> sheet_strike(const Font& font) {
  const std::shared_ptr<const Strike> cells = has_sheet(font)
                                                  ? std::make_shared<SheetStrike>(font, font.proportional, '?')
                                                  : built_in_strike(font.proportional);
  return scaled_strike(cells, cells->line_height(), font);
}

}  // namespace diorama
