/// @file
/// A recording in memory, for a mixer to play.

#pragma once

#include <diorama/result.hpp>
#include <memory>
#include <span>
#include <vector>

namespace diorama {

namespace detail {
struct SoundData;
}

/// An immutable recording, which a `Mixer` plays. Copies are cheap and share it, across threads too.
/// It comes from `make_sound`, or from a file by `load_sound` or `stream_sound`.
class Sound {
 public:
  /// No sound at all: playing it does nothing.
  Sound() = default;

  /// False for no sound.
  explicit operator bool() const { return data_ != nullptr; }
  /// The samples a second in each channel; 0 for no sound.
  [[nodiscard]] int rate() const;
  /// 1 for mono or 2 for stereo; 0 for no sound.
  [[nodiscard]] int channels() const;
  /// How long it lasts at a pitch of 1.
  [[nodiscard]] double seconds() const;
  /// Its samples, laid out as `make_sound` takes them, for as long as the sound lives. A streamed sound holds none.
  [[nodiscard]] std::span<const float> samples() const;

 private:
  friend struct detail::SoundData;
  std::shared_ptr<const detail::SoundData> data_;
};

/// Makes a sound of your own samples. They run from -1 to 1, and those of two channels alternate, left first. Fails
/// unless they are finite, `rate` is from 1,000 to 384,000, and `channels` is 1 or 2 and divides their number.
Result<Sound> make_sound(std::vector<float> samples, int rate, int channels = 1);

}  // namespace diorama
