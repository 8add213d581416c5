#pragma once

#include <array>
#include <cmath>

#include "core/pixel.hpp"
#include "support/random_scenes.hpp"

namespace diorama::test {

/// Red, green and blue, where 1 is full light.
struct Radiance {
  std::array<double, 3> channels;

  explicit Radiance(Color ambient) : channels{ambient.r / 255.0, ambient.g / 255.0, ambient.b / 255.0} {}

  /// The manual's law.
  void add(const Light& light, double distance) {
    const double share = light.intensity * std::pow(std::max(1 - std::pow(distance / light.radius, 2), 0.0), 3);
    channels[0] += light.color.r / 255.0 * share;
    channels[1] += light.color.g / 255.0 * share;
    channels[2] += light.color.b / 255.0 * share;
  }

  /// Lights a texel, and then flashes it.
  [[nodiscard]] Pixel on(Pixel texel, Color flash = transparent) const {
    const double alpha = alpha_of(texel);
    Pixel lit = texel & 0xff000000U;
    for (int i = 0; i < 3; ++i) {
      const double color = std::min((texel >> 8 * i & 255) * std::min(channels[i], 4.0), alpha);
      lit |= std::lround(std::lerp(color, std::array{flash.r, flash.g, flash.b}[i] * alpha / 255, flash.a / 255.0))
             << 8 * i;
    }
    return lit;
  }
};

/// How much greater than `other`'s the furthest of a pixel's channels is.
inline int excess(Pixel pixel, Pixel other) {
  int most = -255;
  for (int shift = 0; shift < 32; shift += 8) {
    most = std::max(most, static_cast<int>(pixel >> shift & 255) - static_cast<int>(other >> shift & 255));
  }
  return most;
}

inline int difference(Pixel one, Pixel other) { return std::max(excess(one, other), excess(other, one)); }

inline int greatest_difference(const Image& one, const Image& other) {
  int most = 0;
  for (int y = 0; y < one.height(); ++y) {
    for (int x = 0; x < one.width(); ++x) most = std::max(most, difference(one.row(y)[x], other.row(y)[x]));
  }
  return most;
}

}  // namespace diorama::test
