#pragma once

#include "audio/playhead.hpp"
#include "audio/sinc_filter.hpp"

namespace diorama {

struct StereoFrame {
  float left = 0, right = 0;
};

/// Plays a sound at any speed. At its own, the samples pass unchanged.
class Resampler {
 public:
  explicit Resampler(Playhead playhead) : playhead_(std::move(playhead)) {}

  [[nodiscard]] const Playhead& playhead() const { return playhead_; }
  /// In frames of the sound for each that comes out.
  void set_step(double step);
  /// Says how many frames it wrote, which is fewer than fit only at the end. One channel goes to both sides.
  std::size_t read(std::span<StereoFrame> frames);
  [[nodiscard]] bool ended() const { return played_ >= length_; }
  /// In frames of the sound.
  [[nodiscard]] std::int64_t played() const { return played_; }

 private:
  static constexpr int reach = SincFilter::most_taps / 2, batch = 192, kept = 2 * reach;
  static constexpr std::uint64_t whole_step = 1ULL << 32;

  void refill();

  Playhead playhead_;
  const SincFilter* filter_ = nullptr;
  std::uint64_t step_ = whole_step;
  std::uint32_t fraction_ = 0;
  std::int64_t played_ = 0, fetched_ = 0;
  std::int64_t length_ = playhead_.loops() ? INT64_MAX : playhead_.sound().frames - playhead_.frame_after(0);
  /// Each channel's latest samples, up to `fetched_`. There is silence before the sound and after it.
  std::array<std::array<float, kept + batch>, 2> latest_{};
};

}  // namespace diorama
