#include <fmt/core.h>

#include <diorama/sound_file.hpp>

#include "formats/common/context.hpp"
#include "formats/sounds/codecs.hpp"

namespace diorama {
namespace {

using detail::SoundData;

[[noreturn]] void refuse_sound(const File& file, std::size_t start) {
  constexpr std::pair<std::string_view, std::string_view> others[] = {
      {"fLaC", "FLAC"}, {"FORM", "AIFF"}, {"MThd", "MIDI"}, {"RF64", "RF64"}, {"RIFX", "big-endian WAV"}};
  std::string what = file.bytes.empty() ? "the file is empty" : "this is not a sound";
  for (const auto& [signature, name] : others) {
    if (std::string_view{file.bytes}.substr(start).starts_with(signature)) what = fmt::format("this is {}", name);
  }
  fail(file.place(start), what + "; Diorama reads WAV, Ogg Vorbis and MP3", Problem::Code::unknown_format);
}

SoundData open_any_sound(const SharedFile& file) {
  std::string_view bytes = file->bytes;
  while (const std::size_t tag = id3_size(bytes)) bytes.remove_prefix(tag);
  const std::size_t start = file->bytes.size() - bytes.size();
  if (bytes.starts_with("RIFF")) return open_wav(file, start);
  if (bytes.starts_with("OggS")) return open_vorbis(file, start);
  if (std::optional<SoundData> mp3 = open_mp3(file, start)) return std::move(*mp3);
  refuse_sound(*file, start);
}

SoundData decode_whole(const SoundData& stream, const Place& place, const Limits& limits) {
  const std::size_t channels = stream.channels;
  if (static_cast<std::uint64_t>(stream.frames) > limits.decompressed_bytes / sizeof(float) / channels) {
    fail_limit(place, fmt::format("a decoded sound of {} seconds", stream.frames / stream.rate),
               limits.decompressed_bytes, "decompressed_bytes");
  }
  const std::unique_ptr<Decoder> decoder = stream.make_decoder();
  SoundData sound{stream.rate, stream.channels};
  // It grows by what is really there, since a header may claim any length.
  while (sound.frames < stream.frames) {
    const std::size_t done = sound.samples.size();
    const auto wanted = static_cast<std::size_t>(std::min<std::int64_t>(stream.frames - sound.frames, 2048));
    sound.samples.resize(done + wanted * channels);
    const std::size_t frames = decoder->read(std::span{sound.samples}.subspan(done));
    sound.samples.resize(done + frames * channels);
    if (decoder->damaged()) {
      fail(place,
           fmt::format("the sound is damaged after {:.2f} seconds", static_cast<double>(sound.frames) / sound.rate));
    }
    if (frames == 0) break;
    sound.frames += static_cast<std::int64_t>(frames);
  }
  sound.samples.shrink_to_fit();
  return sound;
}

Result<Sound> read_sound(const std::filesystem::path& path, const LoadOptions& options, bool streamed) {
  LoadReport report;
  LoadContext context{options, report};
  Sound sound;
  const Result<> done = context.run(path, [&] {
    const auto file = std::make_shared<const File>(context.read_input(path));
    SoundData stream = open_any_sound(file);
    sound = (streamed ? std::move(stream) : decode_whole(stream, file->place(), options.limits)).into_sound();
  });
  if (!done) return done.error();
  return sound;
}

}  // namespace

std::size_t id3_size(std::string_view bytes) {
  constexpr std::size_t header = 10;
  if (bytes.size() < header || !bytes.starts_with("ID3")) return 0;
  std::size_t size = 0;
  for (const char seven_bits : bytes.substr(6, 4)) size = size << 7 | (seven_bits & 0x7f);
  const bool has_footer = (bytes[5] & 0x10) != 0;
  return std::min(header + size + (has_footer ? header : 0), bytes.size());
}

Result<Sound> load_sound(const std::filesystem::path& file, const LoadOptions& options) {
  return read_sound(file, options, false);
}

Result<Sound> stream_sound(const std::filesystem::path& file, const LoadOptions& options) {
  return read_sound(file, options, true);
}

}  // namespace diorama
