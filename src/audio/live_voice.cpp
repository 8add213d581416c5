#include "audio/live_voice.hpp"

#include <algorithm>
#include <cmath>

#include "audio/listener.hpp"

namespace diorama {
namespace {

constexpr double shortest_change = 0.005;
/// A game moves things once a frame, and gains that arrived sooner would move in steps.
constexpr double placement_glide = 0.02;
constexpr double widest_pitch = 16;

Playhead playhead_for(const Sound& sound, const PlayOptions& options) {
  const std::int64_t frames = detail::SoundData::of(sound).frames;
  const auto frame_at = [&](double seconds) { return frames_to_change(seconds, sound.rate(), false); };
  std::optional<std::int64_t> loop_start;
  if (options.loop && frames > 0) loop_start = frame_at(options.loop_start) < frames ? frame_at(options.loop_start) : 0;
  return {sound, frame_at(options.start), loop_start};
}

}  // namespace

double within(double value, double low, double high, double in_place_of_nan) {
  return std::isnan(value) ? in_place_of_nan : std::clamp(value, low, high);
}

std::int64_t frames_to_change(double seconds, int rate, bool audible) {
  constexpr double longest = 1e9;
  const double shortest = audible ? shortest_change : 0;
  return std::llround(within(seconds, shortest, longest, shortest) * rate);
}

LiveVoice::LiveVoice(const Sound& sound, const PlayOptions& options, int rate)
    : resampler_(playhead_for(sound, options)),
      bus_(options.bus),
      rate_(rate),
      range_(within(options.range, 1e-9, 1e18, PlayOptions{}.range)),
      position_(options.position),
      fade_(0) {
  set_volume(options.volume, 0);
  set_pan(options.pan);
  set_pitch(options.pitch);
  // A sound's own attack is kept, but a start in its middle would click.
  fade_.move_to(1, frames_to_change(options.fade_in, rate, options.start > 0));
}

double LiveVoice::time() const {
  const Playhead& playhead = resampler_.playhead();
  return static_cast<double>(playhead.frame_after(resampler_.played())) / playhead.sound().rate;
}

double LiveVoice::importance() const {
  const double loudness = volume_.target() * fade_.target() * std::max(left_.target(), right_.target());
  const int rank = stopping_ ? 0 : 1 + (resampler_.playhead().loops() ? 1 : 0) + (bus_ == Bus::music ? 2 : 0);
  return rank + loudness / (2 * loudest);
}

void LiveVoice::stop(double fade) {
  stopping_ = true;
  fade_.move_to(0, frames_for(fade));
}

void LiveVoice::set_volume(double volume, double fade) {
  volume_.move_to(within(volume, 0, loudest, 1), frames_for(fade));
}

void LiveVoice::set_pitch(double pitch) {
  resampler_.set_step(within(pitch, 1 / widest_pitch, widest_pitch, 1) * resampler_.playhead().sound().rate / rate_);
}

void LiveVoice::aim(const Camera& listener, bool bus_paused) {
  const Hearing hearing = position_ ? hear(listener, *position_, range_) : Hearing{};
  const double pan = std::clamp(pan_ + hearing.pan, -1.0, 1.0);
  const std::int64_t glide = heard_ ? frames_for(placement_glide) : 0;
  left_.move_to(hearing.volume * std::min(1.0, 1 - pan), glide);
  right_.move_to(hearing.volume * std::min(1.0, 1 + pan), glide);
  crossfeed_.move_to(position_ ? 0.5 : 0, glide);
  gate_.move_to(paused_ || bus_paused ? 0 : 1, frames_for(0));
}

void LiveVoice::add_to(std::span<StereoFrame> sum) {
  if (gate_.at_zero()) return;
  // A pause keeps its place to the frame.
  if (gate_.target() == 0) sum = sum.first(std::min(sum.size(), static_cast<std::size_t>(gate_.remaining())));
  heard_ = true;
  std::array<StereoFrame, mixing_block> frames;
  const std::size_t count = resampler_.read(std::span{frames}.first(sum.size()));
  for (std::size_t i = 0; i < count; ++i) {
    const auto [left, right] = frames[i];
    const float gain = volume_.next() * fade_.next() * gate_.next();
    const float crossing = (right - left) * crossfeed_.next();
    sum[i].left += (left + crossing) * gain * left_.next();
    sum[i].right += (right - crossing) * gain * right_.next();
  }
}

}  // namespace diorama
