#include "scene/text/shaper.hpp"

#include <algorithm>

#include "core/utf8.hpp"

namespace diorama {

void Shaper::start_line() {
  pen_ = width_ = 0;
  previous_.reset();
}

char32_t Shaper::take(std::string_view& text) {
  glyphs_.clear();
  missing_.clear();
  take_grapheme(text, written_);
  if (written_[0] == '\r' || written_[0] == '\n') return written_[0];
  if (const std::optional<Glyph> glyph = written_.size() == 1 ? strike_.find(written_[0]) : std::nullopt) {
    place(*glyph);
  } else {
    for (const char32_t code : respelled(written_)) add(code);
  }
  return written_[0];
}

std::u32string Shaper::respelled(const std::u32string& written) const {
  std::u32string whole = composed(written);
  for (const std::u32string& form : {whole, written, decomposed(written)}) {
    if (std::ranges::all_of(form, [&](char32_t code) { return strike_.find(code) || is_invisible(code); })) return form;
  }
  return whole;
}

void Shaper::add(char32_t code) {
  std::optional<Glyph> glyph = strike_.find(code);
  if (!glyph && code >= 'a' && code <= 'z') glyph = strike_.find(code - 'a' + 'A');
  if (glyph) return place(*glyph);
  if (is_invisible(code)) return;
  if (code < ' ' || is_space(code)) {
    const std::optional<Glyph> space = strike_.find(' ');
    return add_gap(space ? space->advance : strike_.gap());
  }
  missing_ += code;
  glyph = strike_.fallback();
  glyph ? place(*glyph) : add_gap(strike_.gap());
}

void Shaper::add_gap(double advance) {
  previous_.reset();
  width_ = std::max(width_, pen_ + advance);
  pen_ += std::max(0.0, advance + spacing_);
}

void Shaper::place(const Glyph& glyph) {
  // An accent of its own reaches back over its letter, and the pair on either side still kerns.
  if (glyph.advance == 0) return glyphs_.push_back({glyph, previous_ ? pen_ - spacing_ : pen_});
  if (previous_) pen_ += strike_.kerning(*previous_, glyph.id);
  glyphs_.push_back({glyph, pen_});
  add_gap(glyph.advance);
  previous_ = glyph.id;
}

}  // namespace diorama
