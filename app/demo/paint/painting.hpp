#pragma once

#include <diorama/node.hpp>

#include "demo/paint/brush.hpp"
#include "demo/paint/outline.hpp"

namespace diorama::demo {

/// Finished art, and the area that it covers around its own origin.
struct Cutout {
  Art art{};
  Rect area{};

  [[nodiscard]] Texture texture() const { return art.at(0).image; }
  [[nodiscard]] Cutout resized(double factor) const {
    return {art, Affine::from({}, 0, {factor, factor}).bounds(area)};
  }
  /// A node that shows it at the size of `area`, whatever its resolution. `node` gives all the rest.
  [[nodiscard]] Node on(Node node, Sprite sprite = {}) const;
};

/// A sheet to paint smooth-edged figures on.
class Painting {
 public:
  /// `density` is texels to a unit of `area`. Along the axes of `wrap`, what leaves one edge comes in at the other.
  explicit Painting(const Rect& area, double density = 1, Repeat wrap = Repeat::none);

  [[nodiscard]] const Rect& area() const { return area_; }
  void fill(const Outline& outline, const Brush& brush) { paint(outline, brush, Mode::over); }
  /// Paints only on what is there already: for light, shadow and pattern.
  void glaze(const Outline& outline, const Brush& brush) { paint(outline, brush, Mode::atop); }
  void erase(const Outline& outline) { paint(outline, black, Mode::out); }
  /// The same over the whole sheet.
  void fill(const Brush& brush) { fill(box(area_), brush); }
  void glaze(const Brush& brush) { glaze(box(area_), brush); }
  /// A round `halo`.
  void glow(Vec2 center, double radius, Color color);
  /// Lays a texture on the sheet, texel for texel, with its top-left corner at `corner`.
  void paste(const Texture& texture, Vec2 corner);

  [[nodiscard]] Cutout finish() { return {Texture{std::move(image_)}, area_}; }

 private:
  enum class Mode { over, atop, out };

  void paint(const Outline& outline, const Brush& brush, Mode mode);
  static void blend(std::uint32_t& pixel, Color color, std::uint32_t coverage, Mode mode);

  Rect area_;
  double density_;
  Repeat wrap_;
  Image image_;
};

/// A looping clip. `paint_frame` is told how far round the loop it is, in degrees.
Cutout flipbook(int frames, double seconds_each, const std::function<Cutout(double phase)>& paint_frame);

}  // namespace diorama::demo
