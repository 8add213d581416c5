#include <algorithm>
#include <cmath>
#include <diorama/sound_file.hpp>

#include "audio/sound_data.hpp"
#include "formats/common/write_file.hpp"

namespace diorama {

Result<> save_wav(const Sound& sound, const std::filesystem::path& file) {
  constexpr std::int64_t header_bytes = 36;
  const std::int64_t data_bytes = 2 * static_cast<std::int64_t>(sound.samples().size());
  if (!sound) return Problem{{file.string()}, "there is no sound to save"};
  if (detail::SoundData::of(sound).make_decoder) {
    return Problem{{file.string()}, "a streamed sound holds no samples to save; read it with load_sound"};
  }
  if (header_bytes + data_bytes > UINT32_MAX) return Problem{{file.string()}, "the sound is too long for a WAV file"};

  std::string wav;
  const auto add = [&](std::int64_t number, int bytes) {
    for (int i = 0; i < bytes; ++i) wav += static_cast<char>(number >> 8 * i);
  };
  const std::int64_t frame_bytes = std::int64_t{2} * sound.channels();
  wav += "RIFF";
  add(header_bytes + data_bytes, 4);
  wav += "WAVEfmt ";
  add(16, 4);
  add(1, 2);  // PCM.
  add(sound.channels(), 2);
  add(sound.rate(), 4);
  add(sound.rate() * frame_bytes, 4);
  add(frame_bytes, 2);
  add(16, 2);  // Bits.
  wav += "data";
  add(data_bytes, 4);
  for (const float sample : sound.samples()) add(std::clamp(std::lround(sample * 32768), -32768L, 32767L), 2);
  return write_file(file, wav);
}

}  // namespace diorama
