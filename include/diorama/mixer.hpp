/// @file
/// Plays sounds: voices, buses, fades and places in the world.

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
  std::uint64_t id = 0;  ///< Tells it from every other voice; 0 for none.
  friend bool operator==(Voice, Voice) = default;
};

/// A group of voices that are turned up, paused or stopped together.
enum class Bus {
  effects,  ///< For short sounds, and any that is given no bus.
  music,    ///< For music, which is the last to give way when too many voices play.
};

/// How `Mixer::play` plays a sound. A number outside its range counts as the nearest inside, and NaN as the default.
struct PlayOptions {
  Bus bus = Bus::effects;          ///< The group whose volume and pause apply to it too.
  double volume = 1;               ///< Multiplies the samples; from 0 to 16.
  double pan = 0;                  ///< From -1, the left alone, to 1. In the middle, both sides have the whole volume.
  double pitch = 1;                ///< Multiplies the speed, so 2 is an octave up; from 1/16 to 16.
  bool loop = false;               ///< Plays it again and again, until it is stopped.
  double loop_start = 0;           ///< The second to which a loop goes back. Past the end, it counts as 0.
  double start = 0;                ///< How many seconds into the sound to begin.
  double fade_in = 0;              ///< The seconds over which it rises from silence.
  std::optional<Vec2> position{};  ///< Places it in the world, where the listener hears it.
  double range = 1000;             ///< The distance at which a placed sound has faded to nothing.
};

/// Plays sounds into a buffer. It needs no device: `Window::play` gives it one, and a test calls `mix`.
/// Any thread may call it. A copy is another handle to the same mixer. A change of volume takes at least 5 ms, so as
/// not to click, unless nothing of the voice has been mixed yet.
///
///     diorama::Mixer mixer;
///     window.play(mixer);
///     mixer.play(theme, {.bus = diorama::Bus::music, .loop = true});
///     mixer.play(shot, {.pitch = 1.2, .position = enemy});
class Mixer {
 public:
  /// A mixer of 48,000 samples a second in each channel.
  Mixer();
  /// A mixer of `rate` samples a second in each channel, from 1,000 to 384,000.
  explicit Mixer(int rate);
  // With no moves, no handle is ever empty.
  Mixer(const Mixer&) = default;
  Mixer& operator=(const Mixer&) = default;
  ~Mixer() = default;

  /// Starts a voice, which keeps the sound alive. With 256 playing, it takes the place of the quietest, sparing music
  /// and loops if it can.
  Voice play(const Sound& sound, const PlayOptions& options = {});
  /// Fades a voice out over `fade` seconds, and then ends it.
  void stop(Voice voice, double fade = 0);
  /// Fades out every voice that is now on a bus over `fade` seconds, and then ends them.
  void stop(Bus bus, double fade = 0);
  /// True until the voice ends, and so while it is paused or fading out.
  [[nodiscard]] bool playing(Voice voice) const;
  /// How many voices are playing, with those that are paused or fading out.
  [[nodiscard]] int voices() const;
  /// How many seconds into its sound a voice is, as `PlayOptions::start` counts; 0 once it has ended.
  [[nodiscard]] double time(Voice voice) const;

  /// Moves a voice's volume evenly to `volume`, from 0 to 16, over `fade` seconds.
  void set_volume(Voice voice, double volume, double fade = 0);
  /// Moves a bus's volume, which multiplies that of each of its voices, evenly to `volume` over `fade` seconds.
  void set_volume(Bus bus, double volume, double fade = 0);
  /// The volume that a bus was last given, even in mid-fade; at first 1.
  [[nodiscard]] double volume(Bus bus) const;
  /// Pauses or resumes a voice. It waits where it is while it, or its bus, is paused.
  void set_paused(Voice voice, bool paused);
  /// Pauses or resumes a bus. A voice that was paused by itself stays so.
  void set_paused(Bus bus, bool paused);
  /// Moves a voice between -1, the left alone, and 1, the right alone.
  void set_pan(Voice voice, double pan);
  /// Sets what a voice's speed is multiplied by, from 1/16 to 16.
  void set_pitch(Voice voice, double pitch);
  /// Places a voice in the world, or moves it there.
  void set_position(Voice voice, Vec2 position);
  /// Placed sounds are heard from this camera's position and angle. Call it when the camera moves.
  void set_listener(const Camera& camera);

  /// The samples a second in each channel that `mix` gives.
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
