#include "scene/text/scaled_strike.hpp"

#include <array>
#include <unordered_map>

#include "core/numbers.hpp"

namespace diorama {
namespace {

/// The mean of the pixels under `area`, each by how much of it is covered. Beyond the image they are clear.
Pixel mean_under(const Image& image, const Rect& area) {
  const auto overlap = [](int pixel, double from, double to) {
    return std::min(pixel + 1.0, to) - std::max(pixel + 0.0, from);
  };
  std::array<double, 4> sums{};
  for (int y = floor_within(area.y, 0, image.height()); y < ceil_within(area.bottom(), 0, image.height()); ++y) {
    for (int x = floor_within(area.x, 0, image.width()); x < ceil_within(area.right(), 0, image.width()); ++x) {
      const double share = overlap(x, area.x, area.right()) * overlap(y, area.y, area.bottom());
      for (int channel = 0; channel < 4; ++channel) sums[channel] += share * (image.row(y)[x] >> 8 * channel & 255);
    }
  }
  Pixel mean = 0;
  for (int channel = 0; channel < 4; ++channel) {
    mean |= static_cast<Pixel>(floor_within(sums[channel] / (area.width * area.height) + 0.5, 0, 255)) << 8 * channel;
  }
  return mean;
}

Pixel at_middle_of(const Image& image, const Rect& area) {
  const int x = floor_within(area.x + area.width / 2, -1, image.width());
  const int y = floor_within(area.y + area.height / 2, -1, image.height());
  return x >= 0 && y >= 0 && x < image.width() && y < image.height() ? image.row(y)[x] : 0;
}

class ScaledStrike final : public Strike {
 public:
  ScaledStrike(std::shared_ptr<const Strike> bitmaps, double scale, bool crisp)
      : bitmaps_(std::move(bitmaps)), scale_(scale), crisp_(crisp) {}

  [[nodiscard]] int line_height() const override {
    return floor_within(bitmaps_->line_height() * scale_ + 0.5, 1, std::numeric_limits<int>::max());
  }
  [[nodiscard]] std::optional<Glyph> find(char32_t character) const override {
    return scaled(bitmaps_->find(character));
  }
  [[nodiscard]] std::optional<Glyph> fallback() const override { return scaled(bitmaps_->fallback()); }
  [[nodiscard]] double gap() const override { return in_64ths(bitmaps_->gap() * scale_); }
  [[nodiscard]] double kerning(GlyphId left, GlyphId right) const override {
    return in_64ths(bitmaps_->kerning(left, right) * scale_);
  }

  void draw(const Glyph& glyph, Vec2 pen, Image& image) const override {
    const Glyph& own = originals_.at(glyph.id);
    Image original{static_cast<int>(own.ink.width), static_cast<int>(own.ink.height)};
    bitmaps_->draw(own, {-own.ink.x, -own.ink.y}, original);
    const Point corner{static_cast<int>(std::floor(pen.x) + glyph.ink.x), static_cast<int>(pen.y + glyph.ink.y)};
    for (int y = 0; y < glyph.ink.height; ++y) {
      Pixel* out = image.row(corner.y + y) + corner.x;
      for (int x = 0; x < glyph.ink.width; ++x) {
        const Rect area{(glyph.ink.x + x) / scale_ - own.ink.x, (glyph.ink.y + y) / scale_ - own.ink.y, 1 / scale_,
                        1 / scale_};
        out[x] = over(crisp_ ? at_middle_of(original, area) : mean_under(original, area), out[x]);
      }
    }
  }

 private:
  [[nodiscard]] std::optional<Glyph> scaled(const std::optional<Glyph>& own) const {
    if (!own) return {};
    originals_.try_emplace(own->id, *own);
    const Vec2 corner{std::floor(own->ink.x * scale_), std::floor(own->ink.y * scale_)};
    const Vec2 end{std::ceil(own->ink.right() * scale_), std::ceil(own->ink.bottom() * scale_)};
    return Glyph{own->id, in_64ths(own->advance * scale_), rect_at(corner, end - corner), own->work};
  }

  std::shared_ptr<const Strike> bitmaps_;
  double scale_;
  bool crisp_;
  mutable std::unordered_map<GlyphId, Glyph> originals_;
};

}  // namespace

std::shared_ptr<const Strike> scaled_strike(std::shared_ptr<const Strike> bitmaps, double own_size, const Font& font) {
  if (pixel_size(font, own_size) == own_size) return bitmaps;
  return std::make_shared<ScaledStrike>(std::move(bitmaps), pixel_size(font, own_size) / own_size, font.crisp);
}

}  // namespace diorama
