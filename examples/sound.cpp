// Sounds are made from samples, placed in the world and mixed, with no device. Writes sound.wav, in which a bee flies
// past from left to right while a bell climbs a scale. In a game, `window.play(mixer)` takes the place of `mix`.

#include <cmath>
#include <diorama/mixer.hpp>
#include <diorama/sound_file.hpp>

using namespace diorama;

namespace {

constexpr int rate = 48'000;

/// A second of `wave`, which is given the time.
template <class Wave>
Sound synthesise(const Wave& wave) {
  std::vector<float> samples(rate);
  for (int i = 0; i < rate; ++i) samples[i] = static_cast<float>(wave(static_cast<double>(i) / rate));
  return make_sound(std::move(samples), rate).value();
}

double sine(double hertz, double time) { return direction(360 * hertz * time).y; }

}  // namespace

int main() {
  const Sound buzz = synthesise([](double t) { return 0.3 * sine(220, t) + 0.2 * sine(660, t) * sine(30, t); });
  const Sound bell = synthesise([](double t) { return 0.2 * sine(523, t) * std::pow(1 - t, 6); });

  Mixer mixer{rate};
  mixer.set_listener(SideCamera{});
  const Voice bee = mixer.play(buzz, {.loop = true, .range = 500});

  constexpr int frames = 240, samples_a_frame = 2 * rate / 60;
  std::vector<float> recording(std::size_t{frames} * samples_a_frame);
  for (int frame = 0; frame < frames; ++frame) {
    mixer.set_position(bee, {4.0 * frame - 480, 40});
    if (frame % 30 == 0) mixer.play(bell, {.bus = Bus::music, .pitch = std::exp2(frame / 180.0)});
    mixer.mix(std::span{recording}.subspan(static_cast<std::size_t>(frame) * samples_a_frame, samples_a_frame));
  }
  save_wav(make_sound(std::move(recording), rate, 2).value(), "sound.wav").value();
}
