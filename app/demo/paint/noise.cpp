#include "demo/paint/noise.hpp"

#include <algorithm>

namespace diorama::demo {

double hash(int x, int y, std::uint32_t seed) {
  std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9e3779b1U + static_cast<std::uint32_t>(y) * 0x85ebca77U;
  bits += seed * 0xc2b2ae3dU;
  bits = (bits ^ bits >> 16) * 0x7feb352dU;
  bits = (bits ^ bits >> 15) * 0x846ca68bU;
  return (bits ^ bits >> 16) / 4294967296.0;
}

double noise(Vec2 at, int period, std::uint32_t seed) {
  const int x = static_cast<int>(std::floor(at.x)), y = static_cast<int>(std::floor(at.y));
  const int left = (x % period + period) % period, right = left + 1 == period ? 0 : left + 1;
  const double across = ease(0, 1, at.x - x);
  const auto along = [&](int row) { return hash(left, row, seed) * (1 - across) + hash(right, row, seed) * across; };
  const double down = ease(0, 1, at.y - y);
  return along(y) * (1 - down) + along(y + 1) * down;
}

double rough_noise(Vec2 at, int period, std::uint32_t seed, int octaves) {
  double sum = 0, weights = 0;
  for (int octave = 0; octave < octaves; ++octave) {
    const int frequency = 1 << octave;
    sum += noise(at * frequency, period * frequency, seed + octave) / frequency;
    weights += 1.0 / frequency;
  }
  return sum / weights;
}

double ease(double from, double to, double value) {
  const double t = std::clamp((value - from) / (to - from), 0.0, 1.0);
  return t * t * (3 - 2 * t);
}

}  // namespace diorama::demo
