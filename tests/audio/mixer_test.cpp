#include <gmock/gmock.h>

#include <functional>
#include <thread>

#include "waves.hpp"

namespace diorama::test {
namespace {

constexpr int most_voices = 256;

using testing::Each;
using testing::ElementsAre;

TEST(Mixer, AddsSamplesUnchangedAndThenIsSilent) {
  Mixer mixer;
  const Voice mono = mixer.play(make_sound({0.25, -0.5, 0.125}, 48'000).value());
  const Voice stereo = mixer.play(make_sound({0.5, -0.5, 0, 0.25}, 48'000, 2).value(), {.volume = 0.5});
  const Mixed start = mix(mixer, 2);
  EXPECT_THAT(start.left, ElementsAre(0.5, -0.5));
  EXPECT_THAT(start.right, ElementsAre(0, -0.375));
  EXPECT_TRUE(mixer.playing(mono));
  EXPECT_FALSE(mixer.playing(stereo));
  EXPECT_THAT(mix(mixer, 3).left, ElementsAre(0.125, 0, 0));
  EXPECT_EQ(mixer.voices(), 0);
}

TEST(Mixer, PanTurnsTheFarSideDown) {
  Mixer mixer;
  mixer.play(level(), {.pan = -0.75});
  const Mixed mixed = mix(mixer, 10);
  EXPECT_THAT(mixed.left, Each(0.5));
  EXPECT_THAT(mixed.right, Each(0.125));
}

TEST(Mixer, AnyRateAndPitchGiveThePureTone) {
  for (const int rate : {8'000, 22'050, 44'100, 48'000, 96'000, 192'000}) {
    for (const double pitch : {0.5, 1.0, 1.01, 1.5, 3.0}) {
      Mixer mixer;
      mixer.play(make_sound(tone(1000, rate, rate / 5), rate).value(), {.pitch = pitch});
      EXPECT_LT(difference(mix(mixer, 3000).left, tone(1000 * pitch, 48'000, 3000), 120), 5e-4) << rate << ' ' << pitch;
    }
  }
}

TEST(Mixer, ANoteTooHighToHoldIsLeftOutRatherThanFoldedDown) {
  Mixer mixer;
  mixer.play(make_sound(tone(18'000, 48'000, 9000), 48'000).value(), {.pitch = 2});
  EXPECT_LT(difference(mix(mixer, 3000).left, Wave(3000), 50), 5e-4);
}

TEST(Mixer, AVoiceLastsItsLengthOverItsPitch) {
  Mixer mixer;
  const Voice voice = mixer.play(make_sound(Wave(4410), 44'100).value(), {.pitch = 2});
  mix(mixer, 2399);
  EXPECT_TRUE(mixer.playing(voice));
  mix(mixer, 1);
  EXPECT_FALSE(mixer.playing(voice));
}

TEST(Mixer, AResampledLoopHasNoSeam) {
  Mixer mixer;
  mixer.play(make_sound(tone(441, 44'100, 100), 44'100).value(), {.loop = true});
  EXPECT_LT(difference(mix(mixer, 9000).left, tone(441, 48'000, 9000), 20), 2e-4);
}

TEST(Mixer, ALoopGoesBackToAfterItsIntroduction) {
  Mixer mixer{1000};
  const Sound sound = make_sound({0.125, 0.25, 0.5, 0.75}, 1000).value();
  const Voice voice = mixer.play(sound, {.loop = true, .loop_start = 0.002});
  EXPECT_THAT(mix(mixer, 7).left, ElementsAre(0.125, 0.25, 0.5, 0.75, 0.5, 0.75, 0.5));
  EXPECT_EQ(mixer.time(voice), 0.003);
}

TEST(Mixer, AStartInTheMiddleIsEasedIn) {
  Mixer mixer;
  const Voice voice = mixer.play(level(), {.start = 0.5});
  const Wave wave = mix(mixer, 480).left;
  EXPECT_LT(wave.front(), 0.003);
  EXPECT_EQ(wave.back(), 0.5);
  EXPECT_EQ(mixer.time(voice), 0.51);
  EXPECT_FALSE(mixer.playing(mixer.play(level(), {.start = 1})));
}

TEST(Mixer, FadesAreStraightAndTakeTheirTime) {
  Mixer mixer;
  const Voice voice = mixer.play(level(), {.loop = true, .fade_in = 0.1});
  EXPECT_FLOAT_EQ(mix(mixer, 2400).left.back(), 0.25);
  EXPECT_EQ(mix(mixer, 2400).left.back(), 0.5);
  for (int frame = 0; frame < 2; ++frame) {  // Asking again does not put it off.
    mixer.set_volume(voice, 0.5, 0.1);
    EXPECT_FLOAT_EQ(mix(mixer, 2400).left.back(), frame == 0 ? 0.375 : 0.25);
  }
  mixer.stop(voice, 0.1);
  EXPECT_FLOAT_EQ(mix(mixer, 2400).left.back(), 0.125);
  EXPECT_TRUE(mixer.playing(voice));
  EXPECT_EQ(mix(mixer, 2400).left.back(), 0);
  EXPECT_FALSE(mixer.playing(voice));
}

TEST(Mixer, NoChangeClicks) {
  const std::function<void(Mixer&, Voice)> changes[] = {
      [](Mixer& mixer, Voice voice) { mixer.stop(voice); },
      [](Mixer& mixer, Voice /*voice*/) { mixer.stop(Bus::effects); },
      [](Mixer& mixer, Voice voice) { mixer.set_volume(voice, 0); },
      [](Mixer& mixer, Voice /*voice*/) { mixer.set_volume(Bus::effects, 0); },
      [](Mixer& mixer, Voice voice) { mixer.set_paused(voice, true); },
      [](Mixer& mixer, Voice /*voice*/) { mixer.set_paused(Bus::effects, true); },
      [](Mixer& mixer, Voice voice) { mixer.set_pan(voice, 1); },
      [](Mixer& mixer, Voice voice) {
        mixer.set_position(voice, {5000, 0});
      },
      [](Mixer& mixer, Voice /*voice*/) {
        mixer.set_listener(SideCamera{.position = {5000, 0}});
      },
      [](Mixer& mixer, Voice /*voice*/) {
        for (int i = 0; i < most_voices; ++i) mixer.play(level(0), {.bus = Bus::music});
      },
  };
  for (const auto& change : changes) {
    Mixer mixer;
    const Voice voice = mixer.play(level(), {.position = Vec2{}});
    const float before = mix(mixer, 100).left.back();
    change(mixer, voice);
    Wave wave = mix(mixer, 1000).left;
    wave.insert(wave.begin(), before);
    EXPECT_EQ(before, 0.5);
    EXPECT_EQ(wave.back(), 0) << &change - changes;
    EXPECT_LT(largest_step(wave), 0.0021) << &change - changes;
  }
}

TEST(Mixer, ABusIsTurnedDownPausedAndStoppedAlone) {
  Mixer mixer;
  mixer.set_volume(Bus::music, 0.5);
  const Voice music = mixer.play(level(0.5), {.bus = Bus::music}), effect = mixer.play(level(0.125));
  EXPECT_THAT(mix(mixer, 480).left, Each(0.375));
  EXPECT_EQ(mixer.volume(Bus::music), 0.5);

  mixer.set_paused(Bus::effects, true);
  EXPECT_EQ(mix(mixer, 4320).left.back(), 0.25);
  EXPECT_EQ(mixer.time(effect), 0.015);
  EXPECT_EQ(mixer.time(music), 0.1);
  mixer.set_paused(Bus::effects, false);
  mixer.stop(Bus::music);
  EXPECT_EQ(mix(mixer, 480).left.back(), 0.125);

  mixer.set_paused(effect, true);
  mix(mixer, 480);
  mixer.stop(effect, 10);
  EXPECT_EQ(mixer.voices(), 0);
}

TEST(Mixer, AStaleOrForeignVoiceTouchesNothing) {
  Mixer mixer, other;
  const Voice ended = mixer.play(level());
  mixer.skip(1);
  mixer.play(level());
  other.play(level());
  for (const Voice voice : {ended, Voice{}, other.play(level()), mixer.play(Sound{})}) {
    mixer.set_volume(voice, 0);
    mixer.stop(voice);
    EXPECT_FALSE(mixer.playing(voice));
    EXPECT_EQ(mixer.time(voice), 0);
  }
  EXPECT_THAT(mix(mixer, 500).left, Each(0.5));
}

TEST(Mixer, TheQuietestEffectGivesWayWhenThereAreTooMany) {
  Mixer mixer;
  const Sound sound = level();
  const Voice music = mixer.play(sound, {.bus = Bus::music, .volume = 0}), oldest = mixer.play(sound);
  const Voice hum = mixer.play(sound, {.volume = 0, .loop = true}), quiet = mixer.play(sound, {.volume = 0.1});
  while (mixer.voices() < most_voices) mixer.play(sound);
  mixer.play(sound);
  EXPECT_FALSE(mixer.playing(quiet));
  EXPECT_TRUE(mixer.playing(oldest));
  for (int i = 0; i < 1000; ++i) mixer.play(sound);
  EXPECT_FALSE(mixer.playing(oldest));
  EXPECT_TRUE(mixer.playing(music) && mixer.playing(hum));
  EXPECT_EQ(mixer.voices(), most_voices);
}

TEST(Mixer, ASumThatIsTooLoudKeepsItsShapeAndTheVolumeComesBack) {
  Mixer mixer;
  for (int i = 0; i < 8; ++i) mixer.play(make_sound(tone(1000, 48'000, 4800), 48'000).value());
  const Wave wave = mix(mixer, 4800).left;
  EXPECT_LE(difference(wave, Wave(4800)), 1);
  EXPECT_LT(difference(wave, tone(1000, 48'000, 4800, 1), 48), 0.01);
  mixer.skip(1);
  mixer.play(level());
  EXPECT_EQ(mix(mixer, 1).left[0], 0.5);
}

TEST(Mixer, TheSamplesDoNotDependOnTheSizeOfTheBuffers) {
  const auto mixed_by = [](int frames) {
    Mixer mixer;
    mixer.play(make_sound(tone(300, 22'050, 700), 22'050).value(), {.pitch = 1.3, .loop = true, .fade_in = 0.03});
    mixer.play(make_sound(tone(500, 96'000, 2000), 96'000).value(), {.bus = Bus::music});
    Wave wave;
    while (wave.size() < 3003) {
      for (const float sample : mix(mixer, frames).left) wave.push_back(sample);
    }
    return wave;
  };
  for (const int frames : {1, 7, 1001}) EXPECT_EQ(mixed_by(frames), mixed_by(3003));
}

TEST(Mixer, SkipsFractionsOfAFrameWithoutDrift) {
  Mixer mixer{1000};
  const Voice voice = mixer.play(make_sound(Wave(2000), 1000).value());
  for (int frame = 0; frame < 60; ++frame) mixer.skip(1.0 / 60);
  EXPECT_EQ(mixer.time(voice), 1);
}

TEST(Mixer, NoNumberBreaksIt) {
  for (const double x : {double{NAN}, double{INFINITY}, -double{INFINITY}, 1e300, -1.0, 0.0}) {
    for (const Sound& sound : {make_sound({}, 1000).value(), make_sound({1e30F}, 384'000).value(), level()}) {
      Mixer mixer{x > 0 ? INT32_MAX : -1};
      const Voice voice = mixer.play(sound, {Bus::music, x, x, x, true, x, x, x, Vec2{x, x}, x});
      mixer.play(sound, {.volume = x, .pitch = x});
      mix(mixer, 10);
      mixer.set_listener(FirstPersonCamera{.position = {x, 0}, .angle = x});
      mixer.set_volume(Bus::music, x, x);
      mixer.stop(voice, x);
      EXPECT_LE(difference(mix(mixer, 50).left, Wave(50)), 1) << x;
    }
  }
}

TEST(Mixer, ThreadsMayPlayWhileAnotherMixes) {
  Mixer mixer;
  const Sound blip = make_sound(tone(440, 22'050, 50), 22'050).value();
  {
    const std::jthread device{[mixer](const std::stop_token& stop) mutable {
      while (!stop.stop_requested()) {
        mix(mixer, 64);
        std::this_thread::yield();
      }
    }};
    for (int i = 0; i < 300; ++i) {
      const Voice voice = mixer.play(blip, {.loop = true});
      mixer.set_pitch(voice, 2);
      mixer.set_listener(SideCamera{});
      EXPECT_TRUE(mixer.playing(voice));
      mixer.stop(voice);
    }
  }
  mixer.skip(0.01);
  EXPECT_EQ(mixer.voices(), 0);
}

TEST(Sound, SamplesAreChecked) {
  EXPECT_EQ(make_sound({0}, 0).error().message, "a sound must have from 1000 to 384000 samples a second, not 0");
  EXPECT_EQ(make_sound({0}, 8000, 3).error().message, "a sound must have 1 or 2 channels, not 3");
  EXPECT_EQ(make_sound({0}, 8000, 2).error().message, "two channels need an even number of samples, not 1");
  EXPECT_EQ(make_sound({0, NAN}, 8000).error().message, "sample 1 is not a finite number");
}

}  // namespace
}  // namespace diorama::test
