#pragma once

#include <algorithm>
#include <cmath>
#include <string_view>

#include "audio/sound_data.hpp"

namespace diorama {

inline constexpr int most_channels = 8;

/// A broken file can decode to anything.
inline float tame_sample(double sample) {
  return std::isnan(sample) ? 0 : static_cast<float>(std::clamp<double>(sample, -loudest, loudest));
}

/// Writes a frame as one channel or two, and returns its end. `speakers` has a letter for each channel of the file: L
/// and R in front, l and r around, C in the middle, and anything else for one to drop. The weights are ITU-R BS.775's.
template <class SampleOf>
float* downmix(std::string_view speakers, const SampleOf& sample_of, float* out) {
  if (speakers.size() <= 2) {
    for (std::size_t i = 0; i < speakers.size(); ++i) *out++ = tame_sample(sample_of(i));
    return out;
  }
  for (const std::string_view side : {"Ll", "Rr"}) {
    double sum = 0;
    for (std::size_t i = 0; i < speakers.size(); ++i) {
      if (speakers[i] == side[0]) sum += sample_of(i);
      if (speakers[i] == side[1] || speakers[i] == 'C') sum += sample_of(i) * std::sqrt(0.5);
    }
    *out++ = tame_sample(sum);
  }
  return out;
}

}  // namespace diorama
