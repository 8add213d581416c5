#include <gtest/gtest.h>

#include <concepts>
#include <diorama/mixer.hpp>
#include <diorama/sound_file.hpp>
#include <diorama/window.hpp>

#include "support/files.hpp"

namespace {

template <class Window>
concept PlaysSound = requires(Window window, diorama::Mixer mixer) {
  { window.play(mixer) } -> std::same_as<bool>;
};
static_assert(PlaysSound<diorama::Window>);

TEST(SoundApi, MakesSavesAndLoadsSounds) {
  const diorama::Sound made = diorama::make_sound({0.5, -0.5}, 8000, 2).value();
  const diorama::test::Folder folder;
  const std::filesystem::path file = folder / "made.wav";
  diorama::save_wav(made, file).value();
  const diorama::Sound loaded = diorama::load_sound(file).value();
  const diorama::Sound streamed = diorama::stream_sound(file, diorama::LoadOptions{}).value();
  EXPECT_TRUE(loaded && streamed.samples().empty() && diorama::stream_sound(file));
  EXPECT_FALSE(diorama::load_sound(file, {.limits = {.file_bytes = 9}}));

  EXPECT_FALSE(diorama::Sound{});
  EXPECT_EQ(loaded.samples()[1], -0.5);
  EXPECT_EQ(loaded.rate(), 8000);
  EXPECT_EQ(streamed.channels(), 2);
  EXPECT_EQ(streamed.seconds(), 1.0 / 8000);
}

TEST(SoundApi, MixesVoicesWithNoWindow) {
  using diorama::Bus;
  const diorama::Sound sound = diorama::make_sound(std::vector<float>(8000, 0.5), 8000).value();
  diorama::Mixer mixer{8000};
  const diorama::Voice voice = mixer.play(sound, {.bus = Bus::music,
                                                  .volume = 1,
                                                  .pan = 0,
                                                  .pitch = 1,
                                                  .loop = true,
                                                  .loop_start = 0,
                                                  .start = 0,
                                                  .fade_in = 0,
                                                  .position = diorama::Vec2{},
                                                  .range = 100});
  mixer.set_volume(voice, 0.5, 0);
  mixer.set_volume(Bus::music, 0.5, 0);
  mixer.set_pan(voice, -1);
  mixer.set_pitch(voice, 1);
  mixer.set_position(voice, {5, 5});
  mixer.set_listener(diorama::FirstPersonCamera{.position = {5, 5}});
  mixer.set_paused(voice, false);
  mixer.set_paused(Bus::effects, true);

  float samples[2] = {};
  diorama::Mixer{mixer}.mix(samples);
  EXPECT_EQ(samples[0], 0.125);
  EXPECT_EQ(samples[1], 0);
  EXPECT_EQ(mixer.time(voice), 1.0 / mixer.rate());
  EXPECT_EQ(mixer.volume(Bus::music), 0.5);

  mixer.stop(voice, 0.5);
  mixer.stop(Bus::effects);
  EXPECT_TRUE(mixer.playing(voice));
  mixer.skip(0.5);
  EXPECT_EQ(mixer.voices(), 0);
  EXPECT_NE(voice, diorama::Voice{});
  EXPECT_EQ(diorama::Mixer{}.rate(), 48'000);
}

TEST(SoundApi, AnAssignedMixerIsTheSameOneAndFadesAreOptional) {
  using diorama::Bus;
  const diorama::Sound sound = diorama::make_sound(std::vector<float>(8000, 0.5), 8000).value();
  const diorama::Mixer first{8000};
  diorama::Mixer mixer;
  mixer = first;
  const diorama::Voice effect = mixer.play(sound);
  const diorama::Voice music = mixer.play(sound, diorama::PlayOptions{.bus = Bus::music, .loop = true});
  EXPECT_TRUE(first.playing(effect) && effect.id != music.id);

  mixer.set_volume(effect, 0.5);
  mixer.set_volume(Bus::music, 0);
  mixer.skip(0.25);
  float samples[2] = {};
  mixer.mix(samples);
  EXPECT_NEAR(samples[0], 0.25, 1e-4);

  mixer.stop(effect);
  mixer.stop(Bus::music, 1);
  mixer.skip(0.5);
  EXPECT_TRUE(!first.playing(effect) && first.playing(music));
  mixer.skip(1);
  EXPECT_EQ(first.voices(), 0);
}

}  // namespace
