#pragma once

#include <cmath>
#include <diorama/font.hpp>
#include <memory>
#include <optional>

#include "core/range.hpp"
#include "core/texels.hpp"

namespace diorama {

/// A glyph's number in its font.
using GlyphId = std::uint32_t;

struct Glyph {
  GlyphId id = 0;
  double advance = 0;
  Rect ink{};                            ///< Around the pixels that it may paint, from the pen and the top of the line.
  double work = ink.width * ink.height;  ///< The cost of drawing it, in pixels, where that is more than its ink.
};

/// Advances and kerning are rounded so, which makes every sum of them exact.
inline double in_64ths(double pixels) { return std::round(pixels * 64) / 64; }

/// A font at one size: all that layout and painting know of it. Each layout makes its own.
class Strike {
 public:
  virtual ~Strike() = default;

  [[nodiscard]] virtual int line_height() const = 0;
  [[nodiscard]] virtual std::optional<Glyph> find(char32_t character) const = 0;
  /// What shows in place of a character that the font lacks. With none, it leaves a gap.
  [[nodiscard]] virtual std::optional<Glyph> fallback() const { return find('?'); }
  /// The width of such a gap, and of a space that the font lacks.
  [[nodiscard]] virtual double gap() const = 0;
  /// What to add to the advance of `left`.
  [[nodiscard]] virtual double kerning(GlyphId /*left*/, GlyphId /*right*/) const { return 0; }
  /// The glyph's ink must lie inside the image, with the pen's x rounded down.
  virtual void draw(const Glyph& glyph, Vec2 pen, Image& image) const = 0;
};

inline constexpr Range font_sizes{.min = 1, .max = 1024};

inline double pixel_size(const Font& font, double own_size) {
  return font.size ? font_sizes.clamp(*font.size) : own_size;
}

/// It borrows from `font`.
std::shared_ptr<const Strike> strike_of(const Font& font);

/// What a Typeface holds: one of the kinds of font file.
struct detail::TypefaceData {
  virtual ~TypefaceData() = default;

  std::string file;  ///< Empty unless it is on the disk.

  [[nodiscard]] virtual std::shared_ptr<const Strike> strike(const Font& font) const = 0;

  /// Null for no typeface.
  static const TypefaceData* of(const Typeface& typeface) { return typeface.data_.get(); }
  static Typeface share(std::shared_ptr<const TypefaceData> data) {
    Typeface typeface;
    typeface.data_ = std::move(data);
    return typeface;
  }
};

using detail::TypefaceData;

/// Lays a part of `texels` over `image`, with its corner at `at`.
void stamp(const Texels& texels, Region part, Point at, Image& image);

}  // namespace diorama
