#include "speakers.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "platform/desktop.hpp"

namespace diorama {

Speakers::~Speakers() {
  close_device();
  if (started_) sdl_.QuitSubSystem(SDL_INIT_AUDIO);
}

bool Speakers::play(const Mixer& mixer) {
  if (mixer_ && mixer_->rate() != mixer.rate()) close_device();
  if (device_ != 0) {
    sdl_.LockAudioDevice(device_);
    mixer_ = mixer;
    sdl_.UnlockAudioDevice(device_);
    return true;
  }
  if (!mixer_) mixed_until_ = Clock::now();
  mixer_ = mixer;
  if (given_up_) return false;
  if (const Result<> opened = open_device(); !opened) {
    std::fprintf(stderr, "warning: there will be no sound: %s\n", opened.error().message.c_str());
    given_up_ = true;
  }
  return !given_up_;
}

void Speakers::keep_time() {
  constexpr std::chrono::milliseconds patience{500};
  constexpr std::chrono::seconds longest_skip{5};  // A browser may have left its tab alone for hours.
  const Clock::time_point now = Clock::now();
  if (fed_.exchange(false)) last_fed_ = mixed_until_ = now;
  if (!mixer_ || (device_ != 0 && now - last_fed_ < patience)) return;
  const std::chrono::duration<double> unmixed = now - std::exchange(mixed_until_, now);
  mixer_->skip(std::min<std::chrono::duration<double>>(unmixed, longest_skip).count());
}

Result<> Speakers::open_device() {
  SDL_AudioSpec format{};
  format.freq = mixer_.value().rate();
  format.format = AUDIO_F32SYS;
  format.channels = 2;
  format.samples = platform::sound_buffer_frames();
  format.userdata = this;
  format.callback = [](void* speakers, Uint8* buffer, int bytes) {
    auto& self = *static_cast<Speakers*>(speakers);
    self.mixer_->mix({reinterpret_cast<float*>(buffer), bytes / sizeof(float)});
    self.fed_ = true;
  };

  started_ = started_ || sdl_.InitSubSystem(SDL_INIT_AUDIO) == 0;
  if (started_) platform::open_sound_quietly([&] { device_ = sdl_.OpenAudioDevice(nullptr, 0, &format, nullptr, 0); });
  if (device_ == 0) return Problem{.message = sdl_.GetError()};
  sdl_.PauseAudioDevice(device_, 0);
  last_fed_ = Clock::now();
  return {};
}

void Speakers::close_device() {
  if (device_ != 0) sdl_.CloseAudioDevice(std::exchange(device_, 0));
}

}  // namespace diorama
