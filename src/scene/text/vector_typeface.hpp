#pragma once

#include <map>
#include <mutex>
#include <tuple>

#include "scene/text/contours.hpp"
#include "scene/text/strike.hpp"

namespace diorama {

/// Reads a file of glyphs that are made of curves. Lengths are in the font's own units, with y upward from the
/// baseline.
class VectorSource {
 public:
  struct Metrics {
    double em = 1, ascent = 0, descent = 0, line_gap = 0;
  };
  struct Shape {
    Contours contours{};
    double advance = 0;
  };

  virtual ~VectorSource() = default;

  [[nodiscard]] virtual std::string_view bytes() const = 0;
  [[nodiscard]] virtual Metrics metrics() const = 0;
  /// 0, which is the glyph for what the font lacks, if it has none.
  virtual GlyphId glyph_of(char32_t character) = 0;
  /// None if the glyph is broken.
  virtual std::optional<Shape> shape_of(GlyphId id) = 0;
  virtual double kerning(GlyphId left, GlyphId right) = 0;
};

/// Glyphs of curves, at any size. It keeps those that were lately drawn, for all threads.
class VectorTypeface final : public TypefaceData {
 public:
  static constexpr double usual_size = 16;

  explicit VectorTypeface(std::unique_ptr<VectorSource> source) : source_(std::move(source)) {}

  [[nodiscard]] std::string_view bytes() const { return source_->bytes(); }
  [[nodiscard]] std::shared_ptr<const Strike> strike(const Font& font) const override;

 private:
  class AtSize;

  /// Forgets everything once it holds `most` of some cost.
  template <class Key, class Kept, std::size_t most>
  class Cache {
   public:
    /// `make` gives the value, and adds its cost to its argument.
    template <class Make>
    const Kept& get(const Key& key, const Make& make) {
      if (const auto found = kept_.find(key); found != kept_.end()) return found->second;
      if (cost_ > most) *this = {};
      return kept_.emplace(key, make(++cost_)).first->second;
    }

   private:
    std::map<Key, Kept> kept_;
    std::size_t cost_ = 0;
  };
  struct Outlined {
    VectorSource::Shape shape;
    Rect box;
  };

  std::unique_ptr<VectorSource> source_;
  mutable std::mutex mutex_;                                         ///< For the source and the caches.
  mutable Cache<GlyphId, std::optional<Outlined>, 1 << 16> shapes_;  // The cost is curves.
  mutable Cache<std::pair<GlyphId, GlyphId>, double, 1 << 14> pairs_;
  mutable Cache<std::tuple<GlyphId, double, double, bool>, Image, 1 << 20> pictures_;  // The cost is pixels.
};

}  // namespace diorama
