#include "formats/common/failure.hpp"
#include "formats/sounds/codecs.hpp"

#if DIORAMA_VORBIS

#include <fmt/core.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <cerrno>

#include "formats/sounds/downmix.hpp"

namespace diorama {
namespace {

class VorbisDecoder final : public Decoder {
 public:
  VorbisDecoder(SharedFile file, std::size_t start)
      : file_(std::move(file)), bytes_(std::string_view{file_->bytes}.substr(start)) {
    opened_ = ov_open_callbacks(this, &stream_, nullptr, 0, {read_bytes, seek_bytes, nullptr, tell_bytes}) == 0;
  }
  ~VorbisDecoder() override { ov_clear(&stream_); }

  /// Null if the file is broken.
  OggVorbis_File* stream() { return opened_ ? &stream_ : nullptr; }

  std::size_t read(std::span<float> samples) override {
    if (!opened_) return 0;
    constexpr std::string_view layouts[most_channels] = {"C",     "LR",     "LCR",     "LRlr",
                                                         "LCRlr", "LCRlr.", "LCRlrC.", "LCRlrlr."};
    const std::string_view speakers = layouts[ov_info(&stream_, 0)->channels - 1];
    const auto room = static_cast<int>(samples.size() / std::min<std::size_t>(speakers.size(), 2));
    float** channels = nullptr;
    long frames = 0;
    while ((frames = ov_read_float(&stream_, &channels, room, nullptr)) == OV_HOLE) damaged_ = true;
    damaged_ |= frames < 0;
    float* out = samples.data();
    for (long i = 0; i < frames; ++i) {
      out = downmix(
          speakers, [&](std::size_t channel) { return channels[channel][i]; }, out);
    }
    return static_cast<std::size_t>(std::max(frames, 0L));
  }

  void seek(std::int64_t frame) override { damaged_ |= !opened_ || ov_pcm_seek(&stream_, frame) != 0; }
  [[nodiscard]] bool damaged() const override { return damaged_; }

 private:
  static std::size_t read_bytes(void* out, std::size_t size, std::size_t count, void* source) {
    auto& self = *static_cast<VorbisDecoder*>(source);
    const std::size_t copied = self.bytes_.copy(static_cast<char*>(out), size * count, self.offset_);
    self.offset_ += copied;
    errno = 0;  // The library looks at it to tell the end from a failure.
    return copied / size;
  }
  static int seek_bytes(void* source, ogg_int64_t offset, int whence) {
    auto& self = *static_cast<VorbisDecoder*>(source);
    const auto size = static_cast<ogg_int64_t>(self.bytes_.size());
    const ogg_int64_t origin = whence == SEEK_SET ? 0 : whence == SEEK_END ? size : tell_bytes(source);
    if (offset < -origin || offset > size - origin) return -1;
    self.offset_ = static_cast<std::size_t>(origin + offset);
    return 0;
  }
  static long tell_bytes(void* source) { return static_cast<long>(static_cast<VorbisDecoder*>(source)->offset_); }

  SharedFile file_;
  std::string_view bytes_;
  std::size_t offset_ = 0;
  OggVorbis_File stream_{};
  bool opened_ = false, damaged_ = false;
};

/// The library finds a broken codebook only when it starts to decode, and if asked again divides by zero.
bool has_valid_codebooks(vorbis_info& info) {
  vorbis_dsp_state trial;
  if (vorbis_synthesis_init(&trial, &info) != 0) return false;
  vorbis_dsp_clear(&trial);
  return true;
}

[[noreturn]] void refuse_ogg(const File& file, std::size_t start) {
  const std::string_view first_page = std::string_view{file.bytes}.substr(start, 64);
  for (const std::string_view codec : {"Opus", "FLAC", "Speex", "theora"}) {
    if (first_page.find(codec) == std::string_view::npos) continue;
    fail(file.place(start), fmt::format("this Ogg file holds {}; save it as Vorbis", codec),
         Problem::Code::unknown_format);
  }
  fail(file.place(start), "the headers of this Ogg Vorbis file are damaged or cut short");
}

}  // namespace

detail::SoundData open_vorbis(const SharedFile& file, std::size_t start) {
  VorbisDecoder decoder{file, start};
  OggVorbis_File* stream = decoder.stream();
  if (stream == nullptr) refuse_ogg(*file, start);

  const Place place = file->place(start);
  const vorbis_info& first = *ov_info(stream, 0);
  if (const Result<> playable = check_rate(first.rate); !playable) fail(place, playable.error().message);
  if (first.channels > most_channels) {
    fail(place, fmt::format("a sound must have from 1 to {} channels, not {}", most_channels, first.channels));
  }
  constexpr std::int64_t longest = 1LL << 40;
  std::int64_t frames = 0;
  for (int part = 0; part < ov_streams(stream); ++part) {
    if (ov_info(stream, part)->rate != first.rate || ov_info(stream, part)->channels != first.channels) {
      fail(place, "this Ogg file joins sounds of different rates or channels");
    }
    if (!has_valid_codebooks(*ov_info(stream, part))) fail(place, "the codebooks of this Ogg Vorbis file are damaged");
    const std::int64_t length = ov_pcm_total(stream, part);
    if (length < 0 || length > longest - frames) fail(place, "the length of this Ogg Vorbis file is damaged");
    frames += length;
  }
  return {.rate = static_cast<int>(first.rate),
          .channels = std::min(first.channels, 2),
          .frames = frames,
          .make_decoder = [file, start] { return std::make_unique<VorbisDecoder>(file, start); }};
}

}  // namespace diorama

#else

diorama::detail::SoundData diorama::open_vorbis(const SharedFile& file, std::size_t start) {
  fail_not_built(file->place(start), "an Ogg Vorbis sound", "libvorbis", "DIORAMA_VORBIS");
}

#endif
