#pragma once

#include <map>

#include "oracle.hpp"

namespace diorama::test {

/// Each texel is the mean of those that it stands for.
inline Texture halved(const Texture& texture) {
  const TextureOracle whole{texture};
  Image half{std::max(1, whole.size.width / 2), std::max(1, whole.size.height / 2)};
  const auto column = [&](int x) { return x * whole.size.width / half.width(); };
  const auto row = [&](int y) { return y * whole.size.height / half.height(); };
  for (int i = 0; i < half.width() * half.height(); ++i) {
    const int x = i % half.width(), y = i / half.width();
    const int width = column(x + 1) - column(x), count = width * (row(y + 1) - row(y));
    for (int shift = 0; shift < 32; shift += 8) {
      double sum = 0;
      for (int n = 0; n < count; ++n) {
        const Point at{column(x) + n % width, row(y) + n / width};
        sum += whole.fetch(at.x, at.y) >> shift & 255;
      }
      half.row(y)[x] |= std::lround(sum / count) << shift;
    }
  }
  return Texture{half};
}

/// Reads art by either filter.
class ArtOracle {
 public:
  explicit ArtOracle(Filter filter) : filter_(filter) {}

  /// `texels_a_pixel` is how many of the image's texels one pixel spans there.
  Pixel at(const Art& art, Vec2 repeats, double texels_a_pixel, bool wraps_x = true, bool wraps_y = true) {
    const Texture& image = art.at(0).image;
    std::vector<Texture>& levels = mipmaps_.try_emplace(&image.sheet_image(), 1, image).first->second;
    while (levels.back().size() != Size{1, 1}) levels.push_back(halved(levels.back()));
    const double level = filter_ == Filter::linear ? std::floor(std::log2(1.5 * texels_a_pixel)) : 0;
    const TextureOracle texture{levels[std::clamp<double>(level, 0, levels.size() - 1.0)], filter_, wraps_x, wraps_y};
    const Vec2 within{repeats.x - std::floor(repeats.x), repeats.y - std::floor(repeats.y)};
    return texture.at(within * Vec2{1.0 * texture.size.width, 1.0 * texture.size.height});
  }

 private:
  Filter filter_;
  std::map<const Image*, std::vector<Texture>> mipmaps_;
};

}  // namespace diorama::test
