#include "tape.hpp"

#include <algorithm>
#include <cmath>
#include <diorama/geometry.hpp>
#include <sstream>

#include "demo/paint/noise.hpp"

namespace diorama::demo {
namespace {

constexpr int sample_rate = 22050;

std::size_t samples_in(double seconds) { return static_cast<std::size_t>(std::lround(seconds * sample_rate)); }

double pitch_named(const std::string& word) {
  const auto in_octave = static_cast<int>(std::string_view{"C D EF G A B"}.find(word[0]));
  return 12 * (word.back() - '0' + 1) + in_octave + (word[1] == '#' ? 1 : 0);
}

}  // namespace

Tape::Tape(double seconds) : samples_(samples_in(seconds)) {}

Tape& Tape::note(const Timbre& timbre, double start, double seconds, double pitch, double volume) {
  constexpr double release = 0.02;
  Random random{static_cast<std::uint32_t>(samples_in(start))};
  double degrees = 0, hiss = 0;
  for (std::size_t i = 0; i < samples_in(seconds); ++i) {
    const double age = static_cast<double>(i) / sample_rate;
    const double bent = pitch + timbre.slide * age + timbre.vibrato * direction(5.5 * 360 * age).y;
    const double cycles_a_sample = 440 * std::exp2((bent - 69) / 12) / sample_rate;
    degrees += 360 * cycles_a_sample;
    hiss += (random.between(-1, 1) - hiss) * std::min(6 * cycles_a_sample, 1.0);

    double wave = timbre.noise * hiss, multiple = 1;
    for (const double strength : timbre.harmonics) {
      if (multiple * cycles_a_sample < 0.5) wave += strength * direction(multiple * degrees).y;
      ++multiple;
    }
    const double swell = std::min({age / timbre.attack, (seconds - age) / release, 1.0});
    samples_[(samples_in(start) + i) % samples_.size()] +=
        static_cast<float>(volume * swell * std::exp2(-age / timbre.half_life) * wave);
  }
  return *this;
}

Tape& Tape::tune(const Timbre& timbre, double beat, double volume, std::string_view words) {
  std::vector<std::string> beats;
  std::istringstream stream{std::string{words}};
  for (std::string word; stream >> word;) beats.push_back(word);
  const auto word_at = [&](std::size_t number) { return beats[number % beats.size()]; };
  for (std::size_t number = 0; samples_in(beat * (static_cast<double>(number) + 0.5)) < samples_.size(); ++number) {
    if (word_at(number) == "." || word_at(number) == "-") continue;
    std::size_t held = 1;
    while (word_at(number + held) == "-") ++held;
    note(timbre, beat * static_cast<double>(number), beat * static_cast<double>(held), pitch_named(word_at(number)),
         volume);
  }
  return *this;
}

Tape& Tape::echo(double delay, double strength) {
  const std::vector<float> dry = samples_;
  for (int bounce = 1; bounce <= 4; ++bounce) {
    const auto gain = static_cast<float>(std::pow(strength, bounce));
    for (std::size_t i = 0; i < dry.size(); ++i)
      samples_[(i + samples_in(delay * bounce)) % dry.size()] += gain * dry[i];
  }
  return *this;
}

Sound Tape::finish() const {
  const auto [lowest, highest] = std::ranges::minmax(samples_);
  std::vector<float> levelled = samples_;
  for (float& sample : levelled) sample *= 0.45F / std::max(-lowest, highest);
  return make_sound(std::move(levelled), sample_rate).value();
}

}  // namespace diorama::demo
