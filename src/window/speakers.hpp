#pragma once

#include <atomic>
#include <chrono>
#include <diorama/mixer.hpp>

#include "sdl.hpp"

namespace diorama {

/// The sound device, which takes samples from a mixer on a thread of its own.
class Speakers {
 public:
  explicit Speakers(const Sdl& sdl) : sdl_(sdl) {}
  Speakers(const Speakers&) = delete;
  Speakers& operator=(const Speakers&) = delete;
  ~Speakers();

  /// False if there is no device.
  bool play(const Mixer& mixer);
  /// Runs the mixer on in silence while no device does: there is none, or a browser has not yet allowed it.
  void keep_time();

 private:
  using Clock = std::chrono::steady_clock;

  Result<> open_device();
  void close_device();

  const Sdl& sdl_;
  std::optional<Mixer> mixer_;
  SDL_AudioDeviceID device_ = 0;
  bool started_ = false, given_up_ = false;
  std::atomic<bool> fed_ = false;  ///< Since the last `keep_time`.
  Clock::time_point last_fed_, mixed_until_;
};

}  // namespace diorama
