#include "scene/text/layout.hpp"

#include <set>
#include <utility>

#include "core/numbers.hpp"
#include "core/utf8.hpp"
#include "scene/bounds.hpp"
#include "scene/text/line_breaks.hpp"
#include "scene/text/outline.hpp"

namespace diorama {
namespace {

constexpr int longest_side = 1 << 22;
constexpr double most_pixels = 1 << 25;

bool has_ink(const Glyph& glyph) { return glyph.ink.width > 0 && glyph.ink.height > 0; }

/// How much of the room that a short line leaves comes before it.
double share_before(Align align) {
  if (align == Align::left) return 0;
  return align == Align::center ? 0.5 : 1;
}

}  // namespace

Layout::Layout(const Text& text)
    : text_(text),
      strike_(strike_of(text.font)),
      line_advance_(std::max(0.0, 1.0 * strike_->line_height() + text.font.spacing.y)) {
  break_lines();
  find_ink_and_missing();
}

void Layout::break_lines() {
  Shaper shaper{*strike_, 1.0 * text_.font.spacing.x};
  for (std::string_view rest = text_.text; !rest.empty(); ++metrics_.lines) {
    const Line line = take_line(shaper, rest);
    width_ = std::max(width_, std::ceil(line.width));
    if (!line.text.empty()) lines_.push_back(line);
  }
  if (text_.text.ends_with('\n')) ++metrics_.lines;
  if (width_ == 0) return;
  const double height = (metrics_.lines - 1) * line_advance_ + strike_->line_height();
  metrics_.size = {floor_within(width_, 0, longest_side), floor_within(height, 0, longest_side)};
}

Layout::Line Layout::take_line(Shaper& shaper, std::string_view& rest) {
  /// A place at which the line could end.
  struct End {
    std::size_t shown = 0, taken = 0;  ///< In bytes. Spaces are taken without being shown.
    double width = 0;
    int characters = 0;
  };
  const bool wraps = text_.wrap_width > 0;
  End end, last_break;
  char32_t before_last = ' ', last = ' ';
  shaper.start_line();
  for (std::string_view ahead = rest; !ahead.empty();) {
    const char32_t next = shaper.take(ahead);
    const bool shows = next != '\n' && next != '\r' && !(wraps && is_breaking_space(next));
    if (wraps && shows && end.characters > 0) {
      if (may_break(before_last, last, next)) last_break = end;
      if (shaper.width() > std::max(std::floor(text_.wrap_width), end.width)) {
        if (last_break.shown > 0) end = last_break;
        break;
      }
    }
    end.taken = rest.size() - ahead.size();
    if (shows) end = {end.taken, end.taken, shaper.width(), end.characters};
    if (next == '\r') continue;
    ++end.characters;
    if (next == '\n') break;
    before_last = std::exchange(last, next);
  }
  const Line line{rest.substr(0, end.shown), end.width, metrics_.lines, metrics_.characters};
  rest.remove_prefix(end.taken);
  metrics_.characters += end.characters;
  return line;
}

/// Calls `visit(shaper, corner)` with each character in the shaper, and the corner of its line.
template <class Visit>
void Layout::for_each_character(int count, const Visit& visit) const {
  Shaper shaper{*strike_, 1.0 * text_.font.spacing.x};
  for (const Line& line : lines_) {
    const Vec2 corner{std::floor((width_ - line.width) * share_before(text_.align)), line.number * line_advance_};
    shaper.start_line();
    std::string_view rest = line.text;
    for (int character = line.first_character; character < count && !rest.empty();) {
      if (shaper.take(rest) != '\r') ++character;
      visit(shaper, corner);
    }
  }
}

void Layout::find_ink_and_missing() {
  std::optional<Rect> ink;
  if (width_ > 0) ink = rect_at({}, to_vec(metrics_.size));
  std::set<char32_t> missing;
  for_each_character(metrics_.characters, [&](const Shaper& shaper, Vec2 corner) {
    for (const auto& [glyph, x] : shaper.glyphs()) {
      const Rect& box = glyph.ink;
      if (has_ink(glyph)) include(ink, {std::floor(corner.x + x) + box.x, corner.y + box.y, box.width, box.height});
      work_ += std::max(glyph.work, box.width * box.height);
    }
    for (const char32_t code : shaper.missing()) {
      if (missing.insert(code).second) append_utf8(metrics_.missing, code);
    }
  });
  const double margin = outline_widths.clamp(text_.outline_width);
  if (ink) ink_ = {ink->x - margin, ink->y - margin, ink->width + 2 * margin, ink->height + 2 * margin};
}

bool Layout::fits_a_texture() const {
  return std::max(ink_.width, ink_.height) < longest_side && std::max(ink_.width * ink_.height, work_) <= most_pixels;
}

Image Layout::paint(int characters) const {
  Image image{static_cast<int>(ink_.width), static_cast<int>(ink_.height)};
  for_each_character(characters, [&](const Shaper& shaper, Vec2 corner) {
    for (const auto& [glyph, x] : shaper.glyphs()) {
      if (has_ink(glyph)) strike_->draw(glyph, {corner.x + x - ink_.x, corner.y - ink_.y}, image);
    }
  });
  return image;
}

}  // namespace diorama
