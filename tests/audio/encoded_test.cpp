// Files that ffmpeg made from known tones: see CMakeLists.txt.

#include <gmock/gmock.h>

#include <diorama/sound_file.hpp>

#include "ogg_pages.hpp"
#include "support/files.hpp"
#include "waves.hpp"

namespace diorama::test {
namespace {

using testing::HasSubstr;

std::filesystem::path encoded(const std::string& name) { return std::filesystem::path{DIORAMA_ENCODED_SOUNDS} / name; }

bool is_built(const std::string& name) {
  return (DIORAMA_VORBIS != 0 || !name.ends_with(".ogg")) && (DIORAMA_MP3 != 0 || !name.ends_with(".mp3"));
}

Result<Sound> decode(const std::string& bytes) {
  MemoryFiles files;
  files.add("sound", bytes);
  return load_sound("sound", {.files = &files});
}

Wave all_of(const Sound& sound) { return channel(sound.samples(), 0, 1); }

class Encoded : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(encoded("stereo.ogg"))) GTEST_SKIP() << "ffmpeg was not installed for the build";
  }
};

struct Tone {
  std::string file;
  int rate, channels;
  double error;  ///< What its coding loses.
};

class EncodedTone : public Encoded, public testing::WithParamInterface<Tone> {
  void SetUp() override {
    if (!is_built(GetParam().file)) GTEST_SKIP() << "its library is left out";
    Encoded::SetUp();
  }
};

// A shift of one sample would be an error of 0.026 or more, and at 8,000 a second of 0.078.
INSTANTIATE_TEST_SUITE_P(, EncodedTone,
                         testing::Values(Tone{"u8.wav", 8000, 1, 0x1p-7}, Tone{"s16.wav", 44'100, 2, 0x1p-15},
                                         Tone{"s24.wav", 96'000, 2, 0x1p-22}, Tone{"s32.wav", 48'000, 1, 1e-7},
                                         Tone{"f32.wav", 48'000, 2, 1e-7}, Tone{"f64.wav", 22'050, 1, 1e-7},
                                         Tone{"stereo.ogg", 48'000, 2, 0.01}, Tone{"mono.ogg", 22'050, 1, 0.01},
                                         Tone{"stereo.mp3", 48'000, 2, 0.017}, Tone{"variable.mp3", 44'100, 2, 0.017},
                                         Tone{"mono.mp3", 22'050, 1, 0.017}, Tone{"low.mp3", 8000, 1, 0.03}),
                         [](const auto& tested) {
                           return std::string{tested.param.file}.replace(tested.param.file.find('.'), 1, "_");
                         });

TEST_P(EncodedTone, HasExactlyItsLengthAndItsWave) {
  const Tone& made = GetParam();
  const Sound sound = load_sound(encoded(made.file)).value();
  ASSERT_EQ(sound.rate(), made.rate);
  ASSERT_EQ(sound.channels(), made.channels);
  EXPECT_EQ(sound.seconds(), 0.5);
  for (int i = 0; i < made.channels; ++i) {
    EXPECT_LT(difference(channel(sound.samples(), i, made.channels), tone(200 * (i + 1), made.rate, made.rate / 2)),
              made.error);
  }
}

TEST_P(EncodedTone, StreamsAndLoopsAsItsSamplesDo) {
  const Sound whole = load_sound(encoded(GetParam().file)).value(),
              stream = stream_sound(encoded(GetParam().file)).value();
  EXPECT_TRUE(stream.samples().empty());
  EXPECT_EQ(stream.seconds(), 0.5);
  const auto mixed = [](const Sound& sound) {
    Mixer mixer{sound.rate()};
    mixer.play(sound, {.loop = true});
    mixer.play(sound, {.volume = 0.5, .loop = true, .loop_start = 0.3712, .start = 0.2});
    return mix(mixer, sound.rate() * 11 / 10).right;
  };
  EXPECT_LT(difference(mixed(stream), mixed(whole)), 1e-6);
}

TEST_P(EncodedTone, CutAnywhereIsShorterOrRefused) {
  const std::string bytes = read_file(encoded(GetParam().file));
  for (std::size_t size = 0; size < bytes.size(); size += 1 + size / 3) {
    const Result<Sound> sound = decode(bytes.substr(0, size));
    EXPECT_TRUE(sound ? sound->seconds() < 0.5 : sound.error().place.file == "sound") << size;
  }
}

TEST_F(Encoded, SixChannelsBecomeTwo) {
  for (const std::string name : {"surround.wav", "surround.ogg"}) {
    if (!is_built(name)) continue;
    const Sound sound = load_sound(encoded(name)).value();
    for (const int side : {0, 1}) {
      Wave expected = tone(200 + 200 * side, 48'000, 24'000);
      const Wave center = tone(600, 48'000, 24'000), behind = tone(1000 + 200 * side, 48'000, 24'000);
      for (std::size_t i = 0; i < expected.size(); ++i) expected[i] += (center[i] + behind[i]) * std::sqrt(0.5F);
      EXPECT_LT(difference(channel(sound.samples(), side), expected), 0.04) << name;
    }
  }
}

TEST_F(Encoded, OtherCodingsAreNamed) {
  EXPECT_THAT(load_sound(encoded("tone.flac")).error().message, HasSubstr("this is FLAC"));
  EXPECT_THAT(load_sound(encoded("adpcm.wav")).error().message, HasSubstr("holds ADPCM"));
  EXPECT_THAT(load_sound(encoded("opus.ogg")).error().message,
              HasSubstr(DIORAMA_VORBIS ? "holds Opus" : "DIORAMA_VORBIS"));
  if (DIORAMA_MP3 == 0) {
    EXPECT_THAT(load_sound(encoded("mono.mp3")).error().message, HasSubstr("DIORAMA_MP3"));
  }
}

TEST_F(Encoded, TagsAndJunkAroundAnMp3ChangeNothing) {
  SKIP_WITHOUT(DIORAMA_MP3);
  const std::string mp3 = read_file(encoded("stereo.mp3")), bare = read_file(encoded("bare.mp3"));
  const std::string picture = std::string{"ID3\4\0\0\0\0\x40\0", 10} + bare.substr(0, 8192);
  for (const std::string& file : {picture + mp3, mp3 + picture, mp3 + "TAG" + std::string(125, '\xff'), "junk" + mp3}) {
    EXPECT_EQ(all_of(decode(file).value()), all_of(decode(mp3).value()));
  }
  EXPECT_EQ(decode(bare)->seconds(), 22 * 1152.0 / 48'000) << "nothing says what was added";
}

TEST_F(Encoded, ABrokenCodebookIsRefusedBeforeAStreamIsPlayed) {
  SKIP_WITHOUT(DIORAMA_VORBIS);
  std::string ogg = read_file(encoded("mono.ogg"));
  ogg[ogg.find("BCV") + 10] ^= 0x10;  // The length of a word in the first.
  mend_ogg_pages(ogg);
  MemoryFiles files;
  files.add("a.ogg", ogg);
  EXPECT_EQ(to_string(stream_sound("a.ogg", {.files = &files}).error()),
            "a.ogg:0: the codebooks of this Ogg Vorbis file are damaged");
}

TEST_F(Encoded, AMissingPageIsAnErrorButAStreamPlaysOn) {
  SKIP_WITHOUT(DIORAMA_VORBIS);
  std::string ogg = read_file(encoded("stereo.ogg"));
  ogg[ogg.rfind("OggS", ogg.rfind("OggS") - 1) - 1] ^= 1;
  MemoryFiles files;
  files.add("a.ogg", ogg);
  EXPECT_THAT(load_sound("a.ogg", {.files = &files}).error().message, HasSubstr("the sound is damaged after 0."));
  Mixer mixer;
  const Voice voice = mixer.play(stream_sound("a.ogg", {.files = &files}).value(), {.loop = true});
  mixer.skip(1.1);
  EXPECT_TRUE(mixer.playing(voice));
}

TEST_F(Encoded, JoinedFilesMustAgree) {
  for (const std::string ending : {".ogg", ".mp3"}) {
    if (!is_built(ending)) continue;
    EXPECT_THAT(decode(read_file(encoded("stereo" + ending)) + read_file(encoded("mono" + ending))).error().message,
                HasSubstr("joins sounds of different rates or channels"));
  }
}

}  // namespace
}  // namespace diorama::test
