#include <gtest/gtest.h>

#include <concepts>
#include <diorama/mixer.hpp>
#include <diorama/sound_file.hpp>
#include <diorama/window.hpp>

namespace {

template <class Window>
concept PlaysSound = requires(Window window, diorama::Mixer mixer) {
  { window.play(mixer) } -> std::same_as<bool>;
};
static_assert(PlaysSound<diorama::Window>);

TEST(SoundApi, MakesSavesAndLoadsSounds) {
  const diorama::Sound made = diorama::make_sound({0.5, -0.5}, 8000, 2).value();
  const std::filesystem::path file = std::filesystem::path{testing::TempDir()} / "diorama_sound_api.wav";
  diorama::save_wav(made, file).value();
  const diorama::Sound loaded = diorama::load_sound(file).value();
  const diorama::Sound streamed = diorama::stream_sound(file, diorama::LoadOptions{}).value();
  std::filesystem::remove(file);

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

}  // namespace
