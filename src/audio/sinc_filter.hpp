#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace diorama {

/// A windowed sinc, in a table by phase. It gives the wave between two samples, less what the output cannot hold.
class SincFilter {
 public:
  static constexpr int most_taps = 64;
  using Weights = std::array<float, most_taps>;

  /// For moving `step` samples of the source at a time. A longer step needs a wider filter, lest high notes alias.
  static const SincFilter& for_step(double step);

  /// Fills as many weights as it has taps, for a point `fraction` / 2^32 of the way from one sample to the next.
  void weigh(std::uint32_t fraction, Weights& weights) const;
  /// `sample` is the one before that point, and has half of `most_taps` on either side.
  [[nodiscard]] float apply(const Weights& weights, const float* sample) const;

 private:
  explicit SincFilter(int taps);

  int taps_;
  std::vector<float> rows_;
};

}  // namespace diorama
