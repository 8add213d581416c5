#pragma once

#include <algorithm>
#include <cmath>
#include <diorama/mixer.hpp>
#include <numbers>
#include <vector>

namespace diorama::test {

using Wave = std::vector<float>;

inline Wave tone(double hertz, int rate, int frames, double height = 0.5) {
  Wave wave(frames);
  for (int i = 0; i < frames; ++i)
    wave[i] = static_cast<float>(height * std::sin(2 * std::numbers::pi * hertz * i / rate));
  return wave;
}

/// A second of one value, whose samples in a mix are the gain.
inline Sound level(float value = 0.5) { return make_sound(Wave(48'000, value), 48'000).value(); }

inline Wave channel(std::span<const float> samples, int which, int channels = 2) {
  Wave wave;
  for (std::size_t i = which; i < samples.size(); i += channels) wave.push_back(samples[i]);
  return wave;
}

struct Mixed {
  Wave left, right;
};

inline Mixed mix(Mixer& mixer, int frames) {
  Wave samples(2 * static_cast<std::size_t>(frames), 9);
  mixer.mix(samples);
  return {channel(samples, 0), channel(samples, 1)};
}

/// The greatest difference, leaving out `margin` samples at each end. Infinite for waves of different lengths.
inline double difference(const Wave& a, const Wave& b, std::size_t margin = 0) {
  if (a.size() != b.size()) return INFINITY;
  double most = 0;
  for (std::size_t i = margin; i + margin < a.size(); ++i) {
    if (const double apart = std::abs(a[i] - b[i]); !(apart <= most)) most = std::isnan(apart) ? INFINITY : apart;
  }
  return most;
}

/// From one sample to the next: a click is a large one.
inline double largest_step(const Wave& wave) {
  return difference({wave.begin() + 1, wave.end()}, {wave.begin(), wave.end() - 1});
}

}  // namespace diorama::test
