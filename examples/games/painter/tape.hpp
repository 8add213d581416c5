#pragma once

#include <diorama/sound.hpp>
#include <string_view>
#include <vector>

namespace diorama::demo {

/// What a note sounds like.
struct Timbre {
  std::vector<double> harmonics{1};  ///< The strength of the pitch itself, of twice that, and so on.
  double noise = 0;                  ///< The strength of a hiss, which is as bright as the note is high.
  double attack = 0.004;             ///< Seconds to swell.
  double half_life = 0.2;            ///< Seconds to lose half its strength.
  double slide = 0;                  ///< Semitones a second.
  double vibrato = 0;                ///< Semitones either way.
};

/// A length of sound to lay notes on. What runs off its end comes in at its start, so that it can loop.
class Tape {
 public:
  explicit Tape(double seconds);

  /// `pitch` counts semitones, with middle C at 60.
  Tape& note(const Timbre& timbre, double start, double seconds, double pitch, double volume);
  /// A word for each `beat`, again and again to the tape's end: a note such as `C#4`, `-` to hold the last, or `.` to
  /// rest.
  Tape& tune(const Timbre& timbre, double beat, double volume, std::string_view words);
  Tape& echo(double delay, double strength);

  /// At a level that leaves room for other sounds.
  [[nodiscard]] Sound finish() const;

 private:
  std::vector<float> samples_;
};

}  // namespace diorama::demo
