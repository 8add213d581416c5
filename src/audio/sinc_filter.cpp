#include "audio/sinc_filter.hpp"

#include <diorama/geometry.hpp>
#include <numbers>
#include <numeric>

namespace diorama {
namespace {

/// The narrowest filter passes all that the source can hold. One twice as wide passes the lower half.
constexpr int fewest_taps = 16;
constexpr int phase_bits = 6, phases = 1 << phase_bits;

/// `x` runs from -1 to 1 across a Blackman window.
double windowed_sinc(double x) {
  const double turns = x * fewest_taps / 2;
  const double sinc = x == 0 ? 1 : direction(180 * turns).y / (std::numbers::pi * turns);
  return sinc * (0.42 + 0.5 * direction(180 * x).x + 0.08 * direction(360 * x).x);
}

}  // namespace

SincFilter::SincFilter(int taps) : taps_(taps) {
  const int reach = taps / 2;
  std::vector<double> row(taps);
  for (int phase = 0; phase <= phases; ++phase) {
    for (int tap = 0; tap < taps; ++tap) {
      row[tap] = windowed_sinc((tap + 1 - reach - static_cast<double>(phase) / phases) / reach);
    }
    const double sum = std::accumulate(row.begin(), row.end(), 0.0);
    for (const double weight : row) rows_.push_back(static_cast<float>(weight / sum));
  }
}

const SincFilter& SincFilter::for_step(double step) {
  // Never destroyed, since a device may still be mixing while the program exits.
  static const auto& filters = *new std::array{SincFilter{fewest_taps}, SincFilter{20}, SincFilter{24},
                                               SincFilter{32},          SincFilter{48}, SincFilter{most_taps}};
  for (const SincFilter& filter : filters) {
    if (filter.taps_ >= step * fewest_taps) return filter;
  }
  return filters.back();
}

void SincFilter::weigh(std::uint32_t fraction, Weights& weights) const {
  const float* row = &rows_[static_cast<std::size_t>(fraction >> (32 - phase_bits)) * taps_];
  const float between = static_cast<float>(fraction << phase_bits) * 0x1p-32F;
  for (int tap = 0; tap < taps_; ++tap) weights[tap] = row[tap] + (row[tap + taps_] - row[tap]) * between;
}

float SincFilter::apply(const Weights& weights, const float* sample) const {
  const float* first = sample + 1 - taps_ / 2;
  std::array<float, 4> sums{};  // Four, so that a compiler may keep them in one vector.
  for (int tap = 0; tap < taps_; tap += 4) {
    for (int lane = 0; lane < 4; ++lane) sums[lane] += weights[tap + lane] * first[tap + lane];
  }
  return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

}  // namespace diorama
