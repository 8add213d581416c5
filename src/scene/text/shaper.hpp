#pragma once

#include <string_view>
#include <vector>

#include "scene/text/strike.hpp"

namespace diorama {

/// Turns characters into glyphs along one line. A character here is what a reader takes for one, accents and all.
class Shaper {
 public:
  struct Placed {
    Glyph glyph;
    double x = 0;
  };

  /// `spacing` is added after each glyph that advances.
  Shaper(const Strike& strike, double spacing) : strike_(strike), spacing_(spacing) {}

  void start_line();
  /// Takes one character off the front of `text`, which must not be empty, and gives its first code point.
  char32_t take(std::string_view& text);

  /// The glyphs of that character, and those of its code points that the font lacks.
  [[nodiscard]] const std::vector<Placed>& glyphs() const { return glyphs_; }
  [[nodiscard]] const std::u32string& missing() const { return missing_; }
  /// Of the line so far.
  [[nodiscard]] double width() const { return width_; }

 private:
  /// The form of a character that the font has: composed, as it was written, or decomposed.
  [[nodiscard]] std::u32string respelled(const std::u32string& written) const;
  void add(char32_t code);
  void add_gap(double advance);
  void place(const Glyph& glyph);

  const Strike& strike_;
  double spacing_, pen_ = 0, width_ = 0;
  std::optional<GlyphId> previous_;
  std::vector<Placed> glyphs_;
  std::u32string written_, missing_;
};

}  // namespace diorama
