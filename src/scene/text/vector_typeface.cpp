#include "scene/text/vector_typeface.hpp"

#include "core/numbers.hpp"
#include "core/texture_data.hpp"
#include "core/utf8.hpp"

namespace diorama {

class VectorTypeface::AtSize final : public Strike {
 public:
  AtSize(const VectorTypeface& typeface, double size, bool crisp)
      : typeface_(typeface), source_(*typeface.source_), size_(size), crisp_(crisp) {
    const VectorSource::Metrics metrics = source_.metrics();
    scale_ = size / metrics.em;
    baseline_ = std::round((metrics.ascent + metrics.line_gap / 2) * scale_);
    line_height_ = floor_within((metrics.ascent + metrics.descent + metrics.line_gap) * scale_ + 0.5, 1, 1 << 24);
  }

  [[nodiscard]] int line_height() const override { return line_height_; }
  [[nodiscard]] double gap() const override { return std::ceil(size_ / 4); }

  [[nodiscard]] std::optional<Glyph> find(char32_t character) const override {
    // Fonts give some of these a picture, for editors to show.
    if (character < ' ' || is_invisible(character)) return {};
    const std::scoped_lock lock{typeface_.mutex_};
    const GlyphId id = source_.glyph_of(character);
    return id != 0 ? glyph_of(id) : std::nullopt;
  }

  [[nodiscard]] std::optional<Glyph> fallback() const override {
    const std::scoped_lock lock{typeface_.mutex_};
    const std::optional<Glyph> own = glyph_of(0);
    return own && own->ink.width > 0 ? own : glyph_of(source_.glyph_of('?'));
  }

  [[nodiscard]] double kerning(GlyphId left, GlyphId right) const override {
    const std::scoped_lock lock{typeface_.mutex_};
    return in_pixels(typeface_.pairs_.get({left, right}, [&](std::size_t&) { return source_.kerning(left, right); }));
  }

  void draw(const Glyph& glyph, Vec2 pen, Image& image) const override {
    // Glyphs stand at quarters of a pixel, which keeps the spaces of small text even.
    const double column = std::floor(pen.x), phase = std::floor((pen.x - column) * 4) / 4;
    const Size size{static_cast<int>(glyph.ink.width), static_cast<int>(glyph.ink.height)};
    const std::scoped_lock lock{typeface_.mutex_};
    const Image& picture = typeface_.pictures_.get({glyph.id, size_, phase, crisp_}, [&](std::size_t& cost) {
      constexpr int overhead = 64;
      cost += size.width * size.height + overhead;
      const Affine to_picture{scale_, 0, 0, -scale_, phase - glyph.ink.x, baseline_ - glyph.ink.y};
      const std::optional<Outlined>& outlined = shape_of(glyph.id);
      return outlined ? rasterize(outlined->shape.contours, to_picture, size, crisp_) : Image{size};
    });
    const Point corner{static_cast<int>(column + glyph.ink.x), static_cast<int>(pen.y + glyph.ink.y)};
    stamp(texels_of(picture), {0, 0, size.width, size.height}, corner, image);
  }

 private:
  [[nodiscard]] double in_pixels(double units) const {
    return crisp_ ? std::round(units * scale_) : in_64ths(units * scale_);
  }

  [[nodiscard]] const std::optional<Outlined>& shape_of(GlyphId id) const {
    return typeface_.shapes_.get(id, [&](std::size_t& cost) -> std::optional<Outlined> {
      std::optional<VectorSource::Shape> shape = source_.shape_of(id);
      if (!shape) return {};
      cost += shape->contours.size();
      const Rect box = bounds_of(shape->contours);
      return Outlined{std::move(*shape), box};
    });
  }

  [[nodiscard]] std::optional<Glyph> glyph_of(GlyphId id) const {
    const std::optional<Outlined>& outlined = shape_of(id);
    if (!outlined) return {};
    const double advance = in_pixels(outlined->shape.advance), last_phase = crisp_ ? 0 : 0.75;
    if (outlined->shape.contours.empty()) return Glyph{id, advance};
    const Rect& box = outlined->box;
    const Vec2 corner{std::floor(box.x * scale_), std::floor(baseline_ - box.bottom() * scale_)};
    const Vec2 size =
        Vec2{std::ceil(box.right() * scale_ + last_phase), std::ceil(baseline_ - box.y * scale_)} - corner;
    const double edge_work = static_cast<double>(outlined->shape.contours.size()) * (size.x + size.y) / 4;
    return Glyph{id, advance, rect_at(corner, size), edge_work};
  }

  const VectorTypeface& typeface_;
  VectorSource& source_;
  double size_, scale_ = 1, baseline_ = 0;
  int line_height_ = 1;
  bool crisp_;
};

std::shared_ptr<const Strike> VectorTypeface::strike(const Font& font) const {
  return std::make_shared<AtSize>(*this, pixel_size(font, usual_size), font.crisp);
}

}  // namespace diorama
