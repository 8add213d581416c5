#include "scene/text_cache.hpp"

#include <unordered_map>

#include "core/numbers.hpp"
#include "core/texture_data.hpp"
#include "core/utf8.hpp"

namespace diorama {
namespace {

constexpr int longest_side = 1 << 22;
constexpr double most_pixels = 1 << 25;

/// A font with its gaps filled in from the built-in one.
class Typeface {
 public:
  explicit Typeface(const Font& font)
      : glyphs_(has_own_glyphs(font) ? font : built_in_font()),
        advance_{std::max(0.0, 1.0 * glyphs_.cell.width + font.spacing.x),
                 std::max(0.0, 1.0 * glyphs_.cell.height + font.spacing.y)} {
    int number = 0;
    for (std::string_view rest = glyphs_.characters; !rest.empty();) numbers_.emplace(take_character(rest), number++);
  }

  [[nodiscard]] Vec2 advance() const { return advance_; }

  [[nodiscard]] Size measure(std::size_t columns, std::size_t lines) const {
    if (columns == 0) return {};
    const Vec2 size =
        Vec2{static_cast<double>(columns - 1), static_cast<double>(lines - 1)} * advance_ + to_vec(glyphs_.cell);
    return {floor_within(size.x, 0, longest_side), floor_within(size.y, 0, longest_side)};
  }

  void draw_glyph(char32_t character, Point at, Image& image) const {
    const Size cell = glyphs_.cell;
    const Texels& sheet = TextureData::of(glyphs_.sheet)->texels;
    const int columns = sheet.width / cell.width, count = columns * (sheet.height / cell.height);
    const int number = number_of(character, count);
    if (number < 0) return;
    for (int y = 0; y < cell.height; ++y) {
      const Pixel* glyph = sheet.row(number / columns * cell.height + y) + number % columns * cell.width;
      Pixel* out = image.row(at.y + y) + at.x;
      for (int x = 0; x < cell.width; ++x) out[x] = over(glyph[x], out[x]);
    }
  }

 private:
  [[nodiscard]] int listed_number(char32_t character) const {
    const auto found = numbers_.find(character);
    return found != numbers_.end() ? found->second : -1;
  }

  /// Negative for a character that leaves a gap.
  [[nodiscard]] int number_of(char32_t character, int count) const {
    const auto find = [&](char32_t wanted) {
      const int number = numbers_.empty() ? static_cast<int>(wanted) - ' ' : listed_number(wanted);
      return number < count ? number : -1;
    };
    if (const int exact = find(character); exact >= 0 || character <= ' ') return exact;
    if (character >= 'a' && character <= 'z' && find(character - 'a' + 'A') >= 0) return find(character - 'a' + 'A');
    return &glyphs_ == &built_in_font() ? count - 1 : find('?');
  }

  const Font& glyphs_;
  Vec2 advance_;
  std::unordered_map<char32_t, int> numbers_;
};

std::vector<std::u32string> lines_of(std::string_view text) {
  std::vector<std::u32string> lines(1);
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character == '\n') {
      lines.emplace_back();
    } else if (character != '\r') {
      lines.back() += character;
    }
  }
  return lines;
}

std::size_t longest(const std::vector<std::u32string>& lines) {
  std::size_t columns = 0;
  for (const std::u32string& line : lines) columns = std::max(columns, line.size());
  return columns;
}

/// How much of the room that a short line leaves comes before it.
double share_before(Align align) {
  if (align == Align::left) return 0;
  return align == Align::center ? 0.5 : 1;
}

Texture paint(const Text& text) {
  if (!fits_a_texture(text)) return {};
  const Typeface face{text.font};
  const std::vector<std::u32string> lines = lines_of(text.text);
  const std::size_t columns = longest(lines);
  Image image{face.measure(columns, lines.size())};
  const double share = share_before(text.align);
  Vec2 pen;
  for (const std::u32string& line : lines) {
    pen.x = std::floor(static_cast<double>(columns - line.size()) * face.advance().x * share);
    for (const char32_t character : line) {
      face.draw_glyph(character, {static_cast<int>(pen.x), static_cast<int>(pen.y)}, image);
      pen.x += face.advance().x;
    }
    pen.y += face.advance().y;
  }
  return Texture{std::move(image)};
}

}  // namespace

Size Font::measure(const std::string& text) const {
  const std::vector<std::u32string> lines = lines_of(text);
  return Typeface{*this}.measure(longest(lines), lines.size());
}

bool fits_a_texture(const Text& text) {
  const Vec2 size = to_vec(text.font.measure(text.text)), cell = to_vec(text.font.cell);
  const double drawn = static_cast<double>(text.text.size()) * cell.x * cell.y;  // Glyphs may overlap.
  return std::max(size.x, size.y) < longest_side && std::max(size.x * size.y, drawn) <= most_pixels;
}

void TextCache::refresh(const Text& text) {
  if (text.text == painted_.text && text.font == painted_.font && text.align == painted_.align) return;
  painted_ = text;
  texture_ = paint(text);
}

}  // namespace diorama
