#pragma once

#include <gtest/gtest.h>

#include <diorama/diorama.hpp>
#include <functional>
#include <ostream>

namespace diorama {

void PrintTo(const Color& color, std::ostream* out);
void PrintTo(const Vec2& point, std::ostream* out);
void PrintTo(const Image& image, std::ostream* out);

namespace test {

/// A pixel is off when a channel differs by more than 4, and astray when it is also off from all eight neighbours.
struct Tolerance {
  double off = 0.01, astray = 0.001;
};
/// For references in which an editor scaled, turned or JPEG-decoded something.
inline constexpr Tolerance resampled{0.04, 0.005};

testing::AssertionResult agrees(const Image& picture, const Image& reference, Tolerance tolerance = {});

Image paint(Size size, const std::function<Color(int x, int y)>& color_at);
Texture solid(Size size, Color color);
/// Opaque, with every texel different: texel (x, y) is {x, y, blue}.
Texture ramp(Size size, std::uint8_t blue = 0);
Image read_picture(const std::filesystem::path& file);

/// Updates the scene and draws it on one thread.
Image draw(Scene& scene, const Camera& camera, Size size, const DrawOptions& options = {});
/// What `render --whole` draws.
Image draw_whole(Scene scene);

}  // namespace test
}  // namespace diorama
