#pragma once

#include <cstdint>
#include <diorama/camera.hpp>
#include <diorama/sound.hpp>
#include <memory>
#include <optional>
#include <span>

namespace diorama {

/// Names one playing of a sound, until it ends. Using `Voice{}`, or a voice that has ended, does nothing.
struct Voice {
  std::uint64_t id = 0;
  friend bool operator==(Voice, Voice) = default;
};

/// Voices that are turned up, paused or stopped together.
enum class Bus { effects, music };

/// Times are in seconds. A number outside its range counts as the nearest inside, and NaN as the default.
struct PlayOptions {
  Bus bus = Bus::effects;
  double volume = 1;  ///< Multiplies the samples; from 0 to 16.
  double pan = 0;     ///< From -1, the left alone, to 1. In the middle, both sides have the whole volume.
  double pitch = 1;   ///< Multiplies the speed, so 2 is an octave up; from 1/16 to 16.
  bool loop = false;
  double loop_start = 0;  ///< Where a loop goes back to, after an introduction. Past the end, it counts as 0.
  double start = 0;       ///< How far into the sound to begin.
  double fade_in = 0;
  std::optional<Vec2> position{};  ///< Places it in the world, where the listener hears it.
  double range = 1000;             ///< The distance at which a placed sound has faded to nothing.
};

/// Plays sounds into a buffer. It needs no device: `Window::play` gives it one, and a test calls `mix`.
/// Any thread may call it. A copy is another handle to the same mixer. Every change takes at least 5 ms, so as not
/// to click, unless nothing of the voice has been mixed yet.
///
///     diorama::Mixer mixer;
///     window.play(mixer);
///     mixer.play(theme, {.bus = diorama::Bus::music, .loop = true});
///     mixer.play(shot, {.pitch = 1.2, .position = enemy});
class Mixer {
 public:
  Mixer();
  /// Samples a second in each channel, from 1,000 to 384,000. It is 48,000 unless given.
  explicit Mixer(int rate);
  // With no moves, no handle is ever empty.
  Mixer(const Mixer&) = default;
  Mixer& operator=(const Mixer&) = default;
  ~Mixer() = default;

  /// Starts a voice, which keeps the sound alive. With 256 playing, it takes the place of the quietest, sparing music
  /// and loops if it can.
  Voice play(const Sound& sound, const PlayOptions& options = {});
  /// Fades out over so many seconds, and then ends.
  void stop(Voice voice, double fade = 0);
  void stop(Bus bus, double fade = 0);
  /// True until it ends, and so while it is paused or fading out.
  [[nodiscard]] bool playing(Voice voice) const;
  /// How many are.
  [[nodiscard]] int voices() const;
  /// How far into its sound it is, as `PlayOptions::start` counts; 0 once it has ended.
  [[nodiscard]] double time(Voice voice) const;

  /// Moves evenly to that volume, over so many seconds.
  void set_volume(Voice voice, double volume, double fade = 0);
  void set_volume(Bus bus, double volume, double fade = 0);
  /// As it was last set; at first 1.
  [[nodiscard]] double volume(Bus bus) const;
  /// A voice waits where it is while it, or its bus, is paused.
  void set_paused(Voice voice, bool paused);
  void set_paused(Bus bus, bool paused);
  void set_pan(Voice voice, double pan);
  void set_pitch(Voice voice, double pitch);
  void set_position(Voice voice, Vec2 position);
  /// Placed sounds are heard from this camera's position and angle. Call it when the camera moves.
  void set_listener(const Camera& camera);

  [[nodiscard]] int rate() const;
  /// Fills `samples` with what comes next: left and right in turn, from -1 to 1.
  void mix(std::span<float> samples);
  /// Lets up to an hour pass as `mix` does, and at the same cost, with nothing to fill.
  void skip(double seconds);

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace diorama
