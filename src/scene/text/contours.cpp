#include "scene/text/contours.hpp"

#include <utility>

#include "core/numbers.hpp"
#include "core/pixel.hpp"

namespace diorama {
namespace {

/// The signed-area method: an edge adds to each pixel how much more of it is covered than of the pixel to its left, so
/// that a running sum along a row gives the coverage. The sums are of whole numbers, so their order does not matter.
class AreaAccumulator {
 public:
  explicit AreaAccumulator(Size size) : size_(size), steps_(static_cast<std::size_t>(size.width + 2) * size.height) {}

  void add_curve(const Curve& curve) {
    // Wang's formula: so many chords stay within 1/32 of a pixel of the curve.
    const auto& [a, b, c, d] = curve;
    const double bend = std::max(length(a - b * 2 + c), length(b - c * 2 + d));
    const int chords = ceil_within(std::sqrt(24 * bend), 1, 256);
    Vec2 from = a;
    for (int chord = 1; chord < chords; ++chord) {
      const double t = 1.0 * chord / chords, s = 1 - t;
      const Vec2 to = a * (s * s * s) + b * (3 * s * s * t) + c * (3 * s * t * t) + d * (t * t * t);
      add_edge(std::exchange(from, to), to);
    }
    add_edge(from, d);
  }

  [[nodiscard]] Image coverage() const {
    Image image{size_};
    for (int y = 0; y < size_.height; ++y) {
      std::int64_t area = 0;
      for (int x = 0; x < size_.width; ++x) {
        area += steps_[index(x, y)];
        const auto alpha = static_cast<Pixel>((std::min(std::abs(area), whole) * 255 + whole / 2) / whole);
        image.row(y)[x] = alpha * 0x01010101U;
      }
    }
    return image;
  }

 private:
  static constexpr std::int64_t whole = 1 << 20;

  [[nodiscard]] std::size_t index(int x, int y) const { return static_cast<std::size_t>(size_.width + 2) * y + x; }

  void add_edge(Vec2 from, Vec2 to) {
    if (from.y == to.y) return;
    const double winding = from.y < to.y ? 1 : -1;
    if (winding < 0) std::swap(from, to);
    const auto x_at = [&](double y) {
      return confine(from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y)), 0, size_.width);
    };
    for (int row = floor_within(from.y, 0, size_.height); row < ceil_within(to.y, 0, size_.height); ++row) {
      const double top = std::max(row + 0.0, from.y), bottom = std::min(row + 1.0, to.y);
      const double upper = x_at(top), lower = x_at(bottom);
      add_within_row(row, std::min(upper, lower), std::max(upper, lower), (bottom - top) * winding);
    }
  }

  void add_within_row(int row, double left, double right, double height) {
    int x = static_cast<int>(left);
    do {
      const double from = std::max(x + 0.0, left), to = std::min(x + 1.0, right);
      const double rise = (left < right ? height * ((to - from) / (right - left)) : height) * whole;
      const auto beyond = static_cast<std::int64_t>(rise * ((from + to) / 2 - x));
      steps_[index(x, row)] += static_cast<std::int64_t>(rise) - beyond;
      steps_[index(x + 1, row)] += beyond;
    } while (++x < right);
  }

  Size size_;
  std::vector<std::int64_t> steps_;
};

/// A pixel is set if it is half covered. So is the stronger of two that share a thin stroke, which would else drop out.
Image without_greys(const Image& smooth) {
  Image crisp{smooth.size()};
  for (int y = 0; y < smooth.height(); ++y) {
    for (int x = 0; x < smooth.width(); ++x) {
      const int alpha = smooth.at(x, y).a;
      const auto holds_a_stroke = [&](Point step) {
        const int before = smooth.at(x - step.x, y - step.y).a, after = smooth.at(x + step.x, y + step.y).a;
        return alpha > before && alpha >= after && alpha + std::max(before, after) >= 128;
      };
      if (alpha >= 128 || holds_a_stroke({1, 0}) || holds_a_stroke({0, 1})) crisp.set(x, y, white);
    }
  }
  return crisp;
}

}  // namespace

Rect bounds_of(const Contours& contours) {
  if (contours.empty()) return {};
  Vec2 low{infinity, infinity}, high = -low;
  for (const Curve& curve : contours) {
    for (const Vec2 point : curve) {
      low = {std::min(low.x, point.x), std::min(low.y, point.y)};
      high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
  }
  return rect_at(low, high - low);
}

Image rasterize(const Contours& contours, const Affine& transform, Size size, bool crisp) {
  AreaAccumulator areas{size};
  for (const auto& [a, b, c, d] : contours)
    areas.add_curve({transform * a, transform * b, transform * c, transform * d});
  return crisp ? without_greys(areas.coverage()) : areas.coverage();
}

}  // namespace diorama
