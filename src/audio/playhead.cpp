#include "audio/playhead.hpp"

#include <algorithm>

namespace diorama {

Playhead::Playhead(Sound sound, std::int64_t start, std::optional<std::int64_t> loop_start)
    : sound_(std::move(sound)), start_(start), loop_start_(loop_start) {
  if (this->sound().make_decoder) decoder_ = this->sound().make_decoder();
  start_ = frame_after(0);
  if (start_ > 0) seek(start_);
}

std::size_t Playhead::read(std::span<float> samples) {
  const std::size_t channels = sound().channels;
  std::size_t done = 0;
  while (done < samples.size()) {
    const std::size_t frames = read_to_end(samples.subspan(done));
    done += frames * channels;
    if (frames > 0) continue;
    // A broken stream may give nothing after the start of its loop.
    if (!loop_start_ || next_ == *loop_start_) break;
    seek(*loop_start_);
  }
  return done / channels;
}

std::int64_t Playhead::frame_after(std::int64_t played) const {
  const std::int64_t frame = start_ + played, end = sound().frames;
  if (frame < end || !loop_start_) return std::min(frame, end);
  return *loop_start_ + (frame - end) % (end - *loop_start_);
}

std::size_t Playhead::read_to_end(std::span<float> samples) {
  const std::size_t channels = sound().channels;
  const auto room = static_cast<std::int64_t>(samples.size() / channels);
  auto frames = static_cast<std::size_t>(std::min(room, sound().frames - next_));
  if (frames == 0) return 0;
  if (decoder_) {
    frames = decoder_->read(samples.first(frames * channels));
  } else {
    std::copy_n(&sound().samples[static_cast<std::size_t>(next_) * channels], frames * channels, samples.begin());
  }
  next_ += static_cast<std::int64_t>(frames);
  return frames;
}

void Playhead::seek(std::int64_t frame) {
  next_ = frame;
  if (decoder_) decoder_->seek(frame);
}

}  // namespace diorama
