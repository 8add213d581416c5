#include "sounds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <diorama/mixer.hpp>
#include <diorama/sound_file.hpp>
#include <stdexcept>

namespace diorama::fuzz {

bool is_sound(const std::filesystem::path& file) {
  return file.extension() == ".wav" || file.extension() == ".ogg" || file.extension() == ".mp3";
}

Result<> play_sound(const std::filesystem::path& file, const LoadOptions& options) {
  const Result<Sound> stream = stream_sound(file, options);
  if (!stream) return stream.error();
  Mixer mixer;
  const double seconds = stream->seconds();
  mixer.play(*stream, {.loop = true, .loop_start = seconds / 2, .start = seconds - 0.001});
  std::array<float, 256> samples{};
  mixer.mix(samples);
  if (!std::all_of(samples.begin(), samples.end(), [](float sample) { return std::abs(sample) <= 1; })) {
    throw std::logic_error{"a mixed sample is out of range"};
  }
  const Result<Sound> whole = load_sound(file, options);
  return whole ? Result<>{} : whole.error();
}

}  // namespace diorama::fuzz
