#include <gtest/gtest.h>

#include <diorama/diorama.hpp>

namespace {
using namespace diorama;

TEST(EffectsApi, Animations) {
  Scene scene;
  const Track swing{.channel = Channel::rotation, .keys = {{0, 0}, {1, 90}}, .target = "arm"};
  const NamedAnimation punch{.name = "punch", .tracks = {swing}, .clips = {{.image = white, .target = ""}}};
  const NodeId hero = *scene.add({.drawable = Sprite{.image = black, .speed = 2},
                                  .animation = {.start = 1, .speed = 2},
                                  .animations = {punch},
                                  .playback = {.name = "punch", .start = 1, .speed = 2}});
  const NodeId arm = *scene.add(hero, {.name = "arm"});
  scene.advance(1.25);
  EXPECT_EQ(scene.rotation(arm), 45);

  EXPECT_TRUE(scene.set_animations(hero, {punch}) && scene.play(hero, "punch") && scene.play(hero, "punch", 4));
  EXPECT_EQ(scene.playing(hero), "punch");
  scene.advance(0.25);
  EXPECT_TRUE(scene.finished(hero));
  EXPECT_TRUE(scene.play(hero, {.velocity = {1, 0}}) && scene.set_playback(hero, Playback{}));
}

TEST(EffectsApi, LightsFlashesAndGroups) {
  Scene scene;
  scene.settings().ambient = rgb(0x404040);
  const Light lamp{.color = rgb(0xffc080), .radius = 90, .intensity = 2};
  const NodeId node = *scene.add({.light = lamp, .full_bright = false, .flash = white, .groups = 2});
  EXPECT_EQ(scene.node(node).light, lamp);
  EXPECT_TRUE(scene.set_light(node, std::nullopt) && scene.set_full_bright(node, true) &&
              scene.set_flash(node, black) && scene.set_groups(node, 0x80000000));
  EXPECT_FALSE(scene.set_light(node, Light{.radius = -1}));
  const NodeId child = *scene.add(node, {});
  scene.update();
  EXPECT_TRUE(scene.inherited(child).full_bright);
  EXPECT_EQ(scene.inherited(child).groups, 0x80000000);
  for (const Channel channel : {Channel::flash_r, Channel::flash_g, Channel::flash_b, Channel::flash_a,
                                Channel::light_radius, Channel::light_intensity}) {
    EXPECT_TRUE(scene.set_animation(node, {{Track{channel}}}));
  }
}

TEST(EffectsApi, ParticlesDecalsAndFit) {
  Scene scene;
  const Emitter emitter{.image = white,
                        .rate = 5,
                        .burst = 3,
                        .period = 1,
                        .start = 0,
                        .stop = 9,
                        .seed = 1,
                        .life = {1, 2},
                        .area = {4, 4},
                        .angle = 90,
                        .speed = Spread{5, 6},
                        .drag = 0.5,
                        .gravity = {0, 9},
                        .rise = 1,
                        .fall = 2,
                        .scale = 3,
                        .growth = 2,
                        .rotation = 0,
                        .spin = 9,
                        .colors = {white, transparent}};
  EXPECT_EQ(*scene.get<Emitter>(*scene.add({.drawable = emitter})), emitter);
  EXPECT_EQ(emitter.life.to - emitter.life.from, 1);
  EXPECT_EQ(scene.get<Decal>(*scene.add({.drawable = Decal{.image = black, .start = 2}}))->start, 2);
  EXPECT_NE(SideCamera{.fit = true}, SideCamera{});
  EXPECT_NE(FirstPersonCamera{.fit = true}, FirstPersonCamera{});
}

TEST(EffectsApi, TracksDriveLightsAndFlashes) {
  const auto held = [](Channel channel, double value) { return Track{channel, {{0, value}}}; };
  const Animation animation{{held(Channel::flash_r, 10), held(Channel::flash_g, 20), held(Channel::flash_b, 30),
                             held(Channel::flash_a, 255), held(Channel::light_radius, 40),
                             held(Channel::light_intensity, 2)}};
  Scene scene;
  const NodeId id =
      *scene.add({.drawable = Rectangle{{8, 8}, white, {0.5, 0.5}}, .animation = animation, .light = Light{}});
  scene.update(1);
  EXPECT_EQ(scene.node(id).light, (Light{white, 40, 2}));
  Image frame{2, 2};
  Renderer{{.threads = 1}}.draw(scene, SideCamera{}, frame).value();
  EXPECT_EQ(frame.at(0, 0), (Color{10, 20, 30}));
}

}  // namespace
