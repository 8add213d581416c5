#include "support/pictures.hpp"

#include <cstdlib>

namespace diorama {

void PrintTo(const Color& color, std::ostream* out) { *out << to_string(color); }
void PrintTo(const Vec2& point, std::ostream* out) { *out << '(' << point.x << ", " << point.y << ')'; }
void PrintTo(const Image& image, std::ostream* out) {
  *out << "an image of " << image.width() << 'x' << image.height();
}

namespace test {
namespace {

bool differs(std::uint32_t a, std::uint32_t b) {
  for (int shift = 0; shift < 32; shift += 8) {
    if (std::abs(static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255)) > 4) return true;
  }
  return false;
}

bool differs_from_neighbours(std::uint32_t pixel, const Image& reference, int x, int y) {
  for (int row = std::max(0, y - 1); row <= std::min(reference.height() - 1, y + 1); ++row) {
    for (int column = std::max(0, x - 1); column <= std::min(reference.width() - 1, x + 1); ++column) {
      if (!differs(pixel, reference.row(row)[column])) return false;
    }
  }
  return true;
}

}  // namespace

testing::AssertionResult agrees(const Image& picture, const Image& reference, Tolerance tolerance) {
  if (picture.size() != reference.size()) {
    return testing::AssertionFailure() << testing::PrintToString(picture) << " for "
                                       << testing::PrintToString(reference);
  }
  double off = 0, astray = 0;
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      if (!differs(picture.row(y)[x], reference.row(y)[x])) continue;
      ++off;
      if (differs_from_neighbours(picture.row(y)[x], reference, x, y)) ++astray;
    }
  }
  const double pixels = static_cast<double>(picture.width()) * picture.height();
  return testing::AssertionResult(off <= tolerance.off * pixels && astray <= tolerance.astray * pixels)
         << 100 * off / pixels << "% off, " << 100 * astray / pixels << "% astray";
}

Image paint(Size size, const std::function<Color(int x, int y)>& color_at) {
  Image image{size};
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) image.set(x, y, color_at(x, y));
  }
  return image;
}

Texture solid(Size size, Color color) {
  return Texture{paint(size, [&](int, int) { return color; })};
}

Texture ramp(Size size, std::uint8_t blue) {
  return Texture{paint(size, [&](int x, int y) {
    return Color{static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), blue};
  })};
}

Image read_picture(const std::filesystem::path& file) { return load_texture(file).value().sheet_image(); }

Image draw(Scene& scene, const Camera& camera, Size size, const DrawOptions& options) {
  scene.update();
  Image frame{size};
  Renderer{{.threads = 1}}.draw(scene, camera, frame, options).value();
  return frame;
}

Image draw_whole(Scene scene) {
  const WholeView view = lay_flat(scene).value();
  return draw(scene, view.camera, view.size);
}

}  // namespace test
}  // namespace diorama
