#pragma once

#include <diorama/sound.hpp>
#include <functional>

#include "audio/decoder.hpp"

namespace diorama {

inline constexpr int lowest_rate = 1'000, highest_rate = 384'000;
/// Sixteen times full scale. With samples and volumes held to it, no sum overflows.
inline constexpr float loudest = 16;

/// Fails for a rate that no mixer plays.
Result<> check_rate(std::int64_t rate);

namespace detail {

/// What a `Sound` holds: its samples, or else a way to decode them.
struct SoundData {
  static const SoundData& of(const Sound& sound) { return *sound.data_; }
  Sound into_sound() &&;

  int rate = 0, channels = 0;
  std::int64_t frames = 0;
  std::vector<float> samples{};
  std::function<std::unique_ptr<Decoder>()> make_decoder{};
};

}  // namespace detail
}  // namespace diorama
