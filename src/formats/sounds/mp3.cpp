#include "formats/common/failure.hpp"
#include "formats/sounds/codecs.hpp"
#include "formats/sounds/mp3_packets.hpp"

#if DIORAMA_MP3

#include <array>

#include "formats/sounds/downmix.hpp"
#include "formats/sounds/mp3_library.hpp"

namespace diorama {
namespace {

class Mp3Decoder final : public Decoder {
 public:
  Mp3Decoder(SharedFile file, std::shared_ptr<const Mp3Packets> mp3) : file_(std::move(file)), mp3_(std::move(mp3)) {
    Mp3Decoder::seek(0);
  }

  std::size_t read(std::span<float> samples) override {
    const auto wanted = static_cast<std::size_t>(frame_ / mp3_->frames_each);
    if (wanted >= mp3_->packets.size()) return 0;
    for (; next_packet_ <= wanted; ++next_packet_) {
      // One that needs bits from before the start, or that is broken, is silent and keeps its length.
      const std::size_t count = library_.decode(mp3_->packets[next_packet_], decoded_);
      std::fill(decoded_.begin() + static_cast<std::ptrdiff_t>(count), decoded_.end(), 0.0F);
    }
    const std::size_t channels = mp3_->channels, first = frame_ % mp3_->frames_each;
    const std::size_t frames = std::min(samples.size() / channels, mp3_->frames_each - first);
    for (std::size_t i = 0; i < frames * channels; ++i) samples[i] = tame_sample(decoded_[first * channels + i]);
    frame_ += static_cast<std::int64_t>(frames);
    return frames;
  }

  void seek(std::int64_t frame) override {
    // A packet overlaps the two before it, and each may keep up to 511 of its bytes in earlier ones.
    constexpr std::size_t overlapped = 2, reservoir = 511, longest_header = 38;
    frame_ = frame + mp3_->delay;
    next_packet_ = std::min(static_cast<std::size_t>(frame_ / mp3_->frames_each), mp3_->packets.size());
    next_packet_ -= std::min(next_packet_, overlapped);
    for (std::size_t bytes = 0; next_packet_ > 0 && bytes < reservoir;) {
      bytes += std::max(mp3_->packets[--next_packet_].size(), longest_header + 1) - longest_header;
    }
    library_.restart();
  }

 private:
  SharedFile file_;
  std::shared_ptr<const Mp3Packets> mp3_;
  Mp3Library library_;
  std::array<float, most_mp3_samples> decoded_{};
  std::size_t next_packet_ = 0;
  std::int64_t frame_ = 0;  ///< The delay included.
};

}  // namespace
}  // namespace diorama

#endif

std::optional<diorama::detail::SoundData> diorama::open_mp3(const SharedFile& file, std::size_t start) {
  std::optional<Mp3Packets> found = find_mp3_packets(std::string_view{file->bytes}.substr(start));
  if (!found) return std::nullopt;
#if DIORAMA_MP3
  if (found->changes_format) fail(file->place(start), "this MP3 file joins sounds of different rates or channels");
  const auto mp3 = std::make_shared<const Mp3Packets>(std::move(*found));
  return detail::SoundData{
      .rate = mp3->rate, .channels = mp3->channels, .frames = mp3->frames, .make_decoder = [file, mp3] {
        return std::make_unique<Mp3Decoder>(file, mp3);
      }};
#else
  fail_not_built(file->place(start), "an MP3 sound", "mpg123", "DIORAMA_MP3");
#endif
}
