#pragma once

#include <optional>

#include "audio/sound_data.hpp"

namespace diorama {

/// Reads a sound from some frame on. A loop comes out as one endless sound, so nothing after this meets a seam.
class Playhead {
 public:
  /// With a `loop_start`, the sound has a frame there.
  Playhead(Sound sound, std::int64_t start, std::optional<std::int64_t> loop_start);

  [[nodiscard]] const detail::SoundData& sound() const { return detail::SoundData::of(sound_); }
  [[nodiscard]] bool loops() const { return loop_start_.has_value(); }
  /// Says how many frames it wrote, which is fewer than fit only at the end.
  std::size_t read(std::span<float> samples);
  /// Where in the sound one is after playing so many frames.
  [[nodiscard]] std::int64_t frame_after(std::int64_t played) const;

 private:
  std::size_t read_to_end(std::span<float> samples);
  void seek(std::int64_t frame);

  Sound sound_;
  std::unique_ptr<Decoder> decoder_;
  std::int64_t start_, next_ = 0;
  std::optional<std::int64_t> loop_start_;
};

}  // namespace diorama
