// Debian's readers of WAV are under the LGPL, and there is nothing to decode: the samples follow a header.

#include <fmt/core.h>

#include <bit>

#include "formats/common/byte_reader.hpp"
#include "formats/common/failure.hpp"
#include "formats/sounds/codecs.hpp"
#include "formats/sounds/downmix.hpp"

namespace diorama {
namespace {

struct WavFormat {
  int rate = 0;
  std::size_t sample_bytes = 0;
  bool floating = false;
  std::string speakers{};

  [[nodiscard]] std::size_t frame_bytes() const { return sample_bytes * speakers.size(); }
};

class WavDecoder final : public Decoder {
 public:
  WavDecoder(SharedFile file, std::string_view data, WavFormat format)
      : file_(std::move(file)), data_(data), rest_(data), format_(std::move(format)) {}

  std::size_t read(std::span<float> samples) override {
    const std::size_t channels = std::min<std::size_t>(format_.speakers.size(), 2);
    const std::size_t frames = std::min(samples.size() / channels, rest_.size() / format_.frame_bytes());
    float* out = samples.data();
    for (std::size_t i = 0; i < frames; ++i) {
      out = downmix(
          format_.speakers, [&](std::size_t channel) { return sample(channel); }, out);
      rest_.remove_prefix(format_.frame_bytes());
    }
    return frames;
  }

  void seek(std::int64_t frame) override {
    rest_ = data_.substr(static_cast<std::size_t>(frame) * format_.frame_bytes());
  }

 private:
  [[nodiscard]] double sample(std::size_t channel) const {
    std::uint64_t bits = 0;  // Filled from the top, so that every size has one scale.
    for (const char byte : rest_.substr(channel * format_.sample_bytes, format_.sample_bytes)) {
      bits = bits >> 8 | std::uint64_t{static_cast<std::uint8_t>(byte)} << 56;
    }
    if (format_.floating && format_.sample_bytes == 8) return std::bit_cast<double>(bits);
    if (format_.floating) return std::bit_cast<float>(static_cast<std::uint32_t>(bits >> 32));
    if (format_.sample_bytes == 1) bits ^= 1ULL << 63;  // These alone are unsigned.
    return static_cast<double>(static_cast<std::int64_t>(bits)) * 0x1p-63;
  }

  SharedFile file_;
  std::string_view data_, rest_;
  WavFormat format_;
};

std::string wav_speakers(std::size_t channels, std::uint32_t mask) {
  constexpr std::string_view by_bit = "LRC.lrLRClrClCrlCr";
  constexpr std::uint32_t usual_masks[most_channels] = {0x4, 0x3, 0x7, 0x33, 0x37, 0x3f, 0x70f, 0x63f};
  if (mask == 0) mask = usual_masks[channels - 1];
  std::string speakers;
  for (std::size_t bit = 0; bit < by_bit.size(); ++bit) {
    if ((mask >> bit & 1) != 0) speakers += by_bit[bit];
  }
  speakers.resize(channels, 'C');
  return speakers;
}

std::string wav_coding_name(int tag) {
  switch (tag) {
    case 0x02:
    case 0x11: return "ADPCM";
    case 0x06: return "A-law";
    case 0x07: return "mu-law";
    case 0x55: return "MP3";
    default: return fmt::format("coding {:#x}", tag);
  }
}

WavFormat read_wav_format(ByteReader chunk) {
  constexpr int integers = 1, floats = 3, extensible = 0xfffe;
  const Place place = chunk.place();
  int tag = chunk.u16();
  const int channels = chunk.u16();
  const std::uint32_t rate = chunk.u32();
  chunk.skip(4);  // Bytes a second, which is often wrong.
  const int frame_bytes = chunk.u16(), bits = chunk.u16();
  std::uint32_t mask = 0;
  if (tag == extensible) {
    chunk.skip(4);
    mask = chunk.u32();
    tag = chunk.u16();
  }

  if (tag != integers && tag != floats) {
    fail(place, fmt::format("this WAV file holds {}; save it as PCM or as floating point", wav_coding_name(tag)));
  }
  if (channels < 1 || channels > most_channels) {
    fail(place, fmt::format("a sound must have from 1 to {} channels, not {}", most_channels, channels));
  }
  if (const Result<> playable = check_rate(rate); !playable) fail(place, playable.error().message);
  if (tag == floats ? bits != 32 && bits != 64 : bits < 1 || bits > 32) {
    fail(place, fmt::format("{} samples cannot have {} bits", tag == floats ? "floating-point" : "PCM", bits));
  }
  // The size of a frame is often wrong too, and is believed only where 24 bits lie in 32.
  const int sample_bytes = bits == 24 && frame_bytes == 4 * channels ? 4 : (bits + 7) / 8;
  return {static_cast<int>(rate), static_cast<std::size_t>(sample_bytes), tag == floats, wav_speakers(channels, mask)};
}

bool starts_with_chunk(std::string_view bytes) {
  return bytes.size() >= 8 &&
         std::all_of(bytes.begin(), bytes.begin() + 4, [](char c) { return c >= ' ' && c <= '~'; });
}

}  // namespace

detail::SoundData open_wav(const SharedFile& file, std::size_t start) {
  const std::string_view bytes = file->bytes;
  ByteReader reader{*file};
  reader.seek(start + 8);  // The file's own length is not needed, and often wrong.
  if (reader.bytes(4) != "WAVE") {
    fail(file->place(start), "this is a RIFF file, but not a WAV file", Problem::Code::unknown_format);
  }

  std::optional<WavFormat> format;
  std::optional<std::string_view> data;
  while (reader.remaining() >= 8 && !(format && data)) {
    const std::string_view name = reader.bytes(4);
    // A recorder that was cut off, or that wrote to a pipe, leaves a size of 0 or one that is too large.
    std::size_t size = reader.u32();
    if (name == "data" && size == 0 && !starts_with_chunk(bytes.substr(reader.offset()))) size = reader.remaining();
    size = std::min(size, reader.remaining());

    ByteReader chunk = reader.part(size);
    if (name == "fmt ") format = read_wav_format(chunk);
    if (name == "data") data = chunk.bytes(size);
    // An odd size should be followed by a byte of padding, which some programs leave out.
    const std::string_view rest = bytes.substr(reader.offset());
    if (size % 2 == 1 && !rest.empty() && !rest.starts_with("data") && !rest.starts_with("fmt ") &&
        (!starts_with_chunk(rest) || rest[0] == ' ')) {
      reader.skip(1);
    }
  }
  if (!format || !data) fail(reader.place(), fmt::format("the WAV file has no \"{}\" chunk", format ? "data" : "fmt "));

  return {.rate = format->rate,
          .channels = std::min(static_cast<int>(format->speakers.size()), 2),
          .frames = static_cast<std::int64_t>(data->size() / format->frame_bytes()),
          .make_decoder = [file, data = *data, format = *format] {
            return std::make_unique<WavDecoder>(file, data, format);
          }};
}

}  // namespace diorama
