#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "audio/sound_data.hpp"

namespace diorama {

Result<> check_rate(std::int64_t rate) {
  if (rate >= lowest_rate && rate <= highest_rate) return {};
  return Problem{.message = fmt::format("a sound must have from {} to {} samples a second, not {}", lowest_rate,
                                        highest_rate, rate)};
}

Sound detail::SoundData::into_sound() && {
  Sound sound;
  sound.data_ = std::make_shared<const SoundData>(std::move(*this));
  return sound;
}

int Sound::rate() const { return data_ ? data_->rate : 0; }
int Sound::channels() const { return data_ ? data_->channels : 0; }
double Sound::seconds() const { return data_ ? static_cast<double>(data_->frames) / data_->rate : 0; }
std::span<const float> Sound::samples() const { return data_ ? data_->samples : std::span<const float>{}; }

Result<Sound> make_sound(std::vector<float> samples, int rate, int channels) {
  if (const Result<> playable = check_rate(rate); !playable) return playable.error();
  if (channels != 1 && channels != 2) {
    return Problem{.message = fmt::format("a sound must have 1 or 2 channels, not {}", channels)};
  }
  if (samples.size() % channels != 0) {
    return Problem{.message = fmt::format("two channels need an even number of samples, not {}", samples.size())};
  }
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (!std::isfinite(samples[i])) return Problem{.message = fmt::format("sample {} is not a finite number", i)};
    samples[i] = std::clamp(samples[i], -loudest, loudest);
  }
  const auto frames = static_cast<std::int64_t>(samples.size() / channels);
  return detail::SoundData{rate, channels, frames, std::move(samples)}.into_sound();
}

}  // namespace diorama
