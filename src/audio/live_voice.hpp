#pragma once

#include <diorama/mixer.hpp>

#include "audio/ramp.hpp"
#include "audio/resampler.hpp"

namespace diorama {

/// The most frames that are mixed at once.
inline constexpr std::size_t mixing_block = 256;

/// A caller's number, brought into its range.
double within(double value, double low, double high, double in_place_of_nan);
/// How long a change takes: those seconds, and if anyone would hear it, at least long enough not to click.
std::int64_t frames_to_change(double seconds, int rate, bool audible);

/// One playing of a sound, and the gains between it and its bus.
class LiveVoice {
 public:
  /// `rate` is the mixer's.
  LiveVoice(const Sound& sound, const PlayOptions& options, int rate);

  [[nodiscard]] Bus bus() const { return bus_; }
  [[nodiscard]] bool ended() const { return resampler_.ended() || (stopping_ && (fade_.at_zero() || gate_.at_zero())); }
  [[nodiscard]] double time() const;
  /// Where there are too many, the voice with the least gives way.
  [[nodiscard]] double importance() const;

  void stop(double fade);
  void set_volume(double volume, double fade);
  void set_paused(bool paused) { paused_ = paused; }
  void set_pan(double pan) { pan_ = within(pan, -1, 1, 0); }
  void set_pitch(double pitch);
  void set_position(Vec2 position) { position_ = position; }
  /// Moves toward what its pan, its position and its pausing now ask for. Call it after any of them changes.
  void aim(const Camera& listener, bool bus_paused);

  /// At most a `mixing_block`.
  void add_to(std::span<StereoFrame> sum);

 private:
  [[nodiscard]] std::int64_t frames_for(double seconds) const { return frames_to_change(seconds, rate_, heard_); }

  Resampler resampler_;
  Bus bus_;
  int rate_;
  double pan_ = 0, range_;
  std::optional<Vec2> position_;
  Ramp volume_, fade_, left_, right_;
  Ramp gate_;       ///< Closes for a pause.
  Ramp crossfeed_;  ///< How much of each channel goes to the other side: a placed sound comes from one point.
  bool heard_ = false, paused_ = false, stopping_ = false;
};

}  // namespace diorama
