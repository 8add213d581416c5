/// @file
/// Fonts for text: from a file, from a sheet of cells, or built in.

#pragma once

#include <diorama/texture.hpp>
#include <memory>
#include <optional>
#include <string>

namespace diorama {

namespace detail {
struct TypefaceData;
}

/// The glyphs of a font file, which `load_font` reads. Immutable: copies are cheap and share them, across threads too.
class Typeface {
 public:
  /// False for `Typeface{}`, which has no glyphs.
  explicit operator bool() const { return data_ != nullptr; }
  /// True for copies of one another.
  friend bool operator==(const Typeface&, const Typeface&) = default;

 private:
  friend struct detail::TypefaceData;
  std::shared_ptr<const detail::TypefaceData> data_;
};

/// A typeface, or else a sheet of equal cells, one character each. `Font{}` is the built-in font, whose cells are
/// 6 by 10.
struct Font {
  Texture sheet{};  ///< A picture of the characters, for a font that has no `typeface`.
  Size cell{};      ///< The size of each character's cell in `sheet`.
  /// The sheet's characters along its rows, in UTF-8. If empty, ASCII from the space on.
  std::string characters{};
  Point spacing{};      ///< Pixels added between characters and between lines; may be negative.
  Typeface typeface{};  ///< The glyphs that `load_font` read.
  /// Pixels to the em, or to the height of a cell, from 1 to 1024. Unless set, bitmaps keep their own size, and
  /// TrueType and OpenType are 16.
  std::optional<double> size{};
  bool crisp = false;         ///< For pixel fonts: glyphs are not smoothed, and stand on whole pixels.
  bool proportional = false;  ///< Each character of a sheet is as wide as its ink, and one pixel more.

  friend bool operator==(const Font&, const Font&) = default;
  /// The pixels that `text` takes in this font, with no wrapping. `Text::measure` tells more.
  [[nodiscard]] Size measure(const std::string& text) const;
};

}  // namespace diorama
