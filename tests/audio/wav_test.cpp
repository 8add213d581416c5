// WAV files as programs write them, rightly and wrongly.

#include <gmock/gmock.h>

#include <diorama/sound_file.hpp>

#include "support/files.hpp"
#include "waves.hpp"

namespace diorama::test {
namespace {

using namespace std::string_literals;

std::string little(std::uint32_t number, int bytes) {
  std::string text;
  for (int i = 0; i < bytes; ++i) text += static_cast<char>(number >> 8 * i);
  return text;
}

std::string chunk(const std::string& name, const std::string& body) { return name + little(body.size(), 4) + body; }
std::string riff(const std::string& chunks) { return chunk("RIFF", "WAVE" + chunks); }

std::string format(int tag = 1, int channels = 1, int bits = 16, int frame_bytes = 2, int rate = 8000) {
  return chunk("fmt ", little(tag, 2) + little(channels, 2) + little(rate, 4) + little(0, 4) + little(frame_bytes, 2) +
                           little(bits, 2));
}

const std::string half_and_lowest = "\0\x40\0\x80"s;

Result<Sound> load_bytes(const std::string& bytes, const Limits& limits = {}) {
  MemoryFiles files;
  files.add("a.wav", bytes);
  return load_sound("a.wav", {.files = &files, .limits = limits});
}

TEST(Wav, IsReadHoweverItWasSaved) {
  const std::string data = chunk("data", half_and_lowest), id3 = "ID3\3\0\0\0\0\0\2.."s;
  const std::string files[] = {
      riff(format() + data),
      riff(data + format()),
      riff(chunk("JUNK", "odd") + '\0' + format() + chunk("LIST", "x") + ' ' + data),
      riff(chunk("bext", "not padded!") + format() + chunk("a   ", "x") + chunk("fact", "1234") + data),
      riff(format() + data + chunk("id3 ", id3)) + "TAG" + std::string(125, ' '),
      id3 + riff(format() + data),
      "RIFF\0\0\0\0WAVE"s + format() + "data\0\0\0\0"s + half_and_lowest,
      "RIFF\xff\xff\xff\xffWAVE" + format() + "data\xff\xff\xff\xff" + half_and_lowest,
      riff(format() + "data\x10\0\0\0"s + half_and_lowest + "\1"),
      riff(format(1, 1, 16, 0) + data),
      riff(format(1, 1, 12) + data),
      riff(format(1, 1, 8, 1) + chunk("data", "\xc0\0"s)),
      riff(format(1, 1, 24, 3) + chunk("data", "\0\0\x40\0\0\x80"s)),
      riff(format(1, 1, 24, 4) + chunk("data", "\0\0\0\x40\0\0\0\x80"s)),
      riff(format(3, 1, 32, 4) + chunk("data", "\0\0\0\x3f\0\0\x80\xbf"s)),
  };
  for (const std::string& file : files) {
    const Result<Sound> sound = load_bytes(file);
    ASSERT_TRUE(sound) << &file - files << ": " << to_string(sound.error());
    EXPECT_EQ(channel(sound->samples(), 0, 1), (Wave{0.5, -1})) << &file - files;
  }
}

TEST(Wav, MayBeEmptyOrHoldWhatIsNoNumber) {
  EXPECT_EQ(load_bytes(riff(format() + chunk("data", "") + chunk("LIST", "INFO")))->seconds(), 0);
  const Sound wild = load_bytes(riff(format(3, 1, 32, 4) + chunk("data", "\0\0\xc0\x7f\0\0\x80\xff"s))).value();
  EXPECT_EQ(channel(wild.samples(), 0, 1), (Wave{0, -16}));
}

TEST(Wav, AnErrorNamesTheFileThePlaceAndTheCause) {
  const std::string data = chunk("data", half_and_lowest);
  const std::pair<std::string, std::string> cases[] = {
      {"", "a.wav:0: the file is empty; Diorama reads WAV, Ogg Vorbis and MP3"},
      {"<html>", "a.wav:0: this is not a sound; Diorama reads WAV, Ogg Vorbis and MP3"},
      {chunk("RIFF", "WEBPVP8 "), "a.wav:0: this is a RIFF file, but not a WAV file"},
      {riff(format()), "a.wav:36: the WAV file has no \"data\" chunk"},
      {riff(data), "a.wav:24: the WAV file has no \"fmt \" chunk"},
      {riff(format(7) + data), "a.wav:20: this WAV file holds mu-law; save it as PCM or as floating point"},
      {riff(format(1, 0) + data), "a.wav:20: a sound must have from 1 to 8 channels, not 0"},
      {riff(format(1, 1, 0) + data), "a.wav:20: PCM samples cannot have 0 bits"},
      {riff(format(3) + data), "a.wav:20: floating-point samples cannot have 16 bits"},
      {riff(format(1, 1, 16, 2, -1) + data),
       "a.wav:20: a sound must have from 1000 to 384000 samples a second, not 4294967295"},
  };
  for (const auto& [file, error] : cases) EXPECT_EQ(to_string(load_bytes(file).error()), error);
}

TEST(Wav, KeepsToTheRootAndTheLimits) {
  const std::string wav = riff(format() + chunk("data", half_and_lowest));
  EXPECT_TRUE(load_bytes(wav, {.decompressed_bytes = 8}));
  EXPECT_EQ(load_bytes(wav, {.decompressed_bytes = 7}).error().code, Problem::Code::over_limit);
  EXPECT_EQ(load_bytes(wav, {.file_bytes = 40}).error().code, Problem::Code::over_limit);

  const Folder folder, elsewhere;
  const std::filesystem::path file = folder.write("a.wav", wav);
  EXPECT_TRUE(stream_sound(file, {.root = folder.path(), .limits = {.decompressed_bytes = 0}}));
  EXPECT_THAT(stream_sound(file, {.root = elsewhere.path()}).error().message, testing::HasSubstr("outside the root"));
  EXPECT_EQ(load_sound(folder / "none.wav").error().code, Problem::Code::unreadable);
}

TEST(Wav, IsSavedWithSixteenBits) {
  const Folder folder;
  save_wav(make_sound({0.5, -1, 1, -3}, 8000, 2).value(), folder / "a.wav").value();
  EXPECT_EQ(read_file(folder / "a.wav"), riff(chunk("fmt ", "\1\0\2\0\x40\x1f\0\0\0\x7d\0\0\4\0\x10\0"s) +
                                              chunk("data", half_and_lowest + "\xff\x7f\0\x80"s)));
  EXPECT_FALSE(save_wav(stream_sound(folder / "a.wav").value(), folder / "b.wav"));
  EXPECT_FALSE(save_wav(Sound{}, folder / "b.wav"));
}

}  // namespace
}  // namespace diorama::test
