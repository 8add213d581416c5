#include "audio/resampler.hpp"

#include <algorithm>
#include <cmath>

namespace diorama {

void Resampler::set_step(double step) {
  step_ = static_cast<std::uint64_t>(std::ceil(step * whole_step));  // Rounding down would add a frame at the end.
  filter_ = &SincFilter::for_step(step);
}

std::size_t Resampler::read(std::span<StereoFrame> frames) {
  const bool stereo = playhead_.sound().channels == 2;
  SincFilter::Weights weights;
  for (std::size_t i = 0; i < frames.size(); ++i) {
    while (played_ + reach >= fetched_ && !ended()) refill();
    if (ended()) return i;

    const auto at = static_cast<std::size_t>(kept + batch - (fetched_ - played_));
    const bool unchanged = step_ == whole_step && fraction_ == 0;
    if (!unchanged) filter_->weigh(fraction_, weights);
    const auto sample = [&](const auto& channel) {
      return unchanged ? channel[at] : filter_->apply(weights, &channel[at]);
    };
    const float left = sample(latest_[0]);
    frames[i] = {left, stereo ? sample(latest_[1]) : left};

    const std::uint64_t moved = fraction_ + step_;
    played_ += static_cast<std::int64_t>(moved / whole_step);
    fraction_ = static_cast<std::uint32_t>(moved);
  }
  return frames.size();
}

void Resampler::refill() {
  const std::size_t channels = playhead_.sound().channels;
  std::array<float, 2 * std::size_t{batch}> samples{};
  const auto frames = static_cast<std::int64_t>(playhead_.read(std::span{samples}.first(channels * batch)));
  if (frames < batch) length_ = std::min(length_, fetched_ + frames);
  fetched_ += batch;
  for (std::size_t channel = 0; channel < channels; ++channel) {
    auto& latest = latest_[channel];
    std::copy(latest.end() - kept, latest.end(), latest.begin());
    for (std::size_t i = 0; i < batch; ++i) latest[kept + i] = samples[i * channels + channel];
  }
}

}  // namespace diorama
