#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

Track from_to(Channel channel, double from, double to, double seconds, std::string target = {}) {
  return {.channel = channel, .keys = {{0, from}, {seconds, to}}, .target = std::move(target)};
}

Art red_then_blue(Loop loop) {
  return Art::clip({{solid({1, 1}, rgb(0xff0000)), 0.1}, {solid({1, 1}, rgb(0x0000ff)), 0.2}}, loop);
}

TEST(Playing, ABulletThatIsFiredLateLeavesFromItsGun) {
  Scene scene;
  scene.update(60);
  const NodeId started = *scene.add({.position = {5, 0}, .animation = {.velocity = {200, 0}, .start = scene.time()}});
  const NodeId played = *scene.add({.position = {5, 0}});
  ASSERT_TRUE(scene.play(played, {.velocity = {200, 0}}));
  for (const double x : {5.0, 105.0, 205.0}) {
    scene.update();
    EXPECT_EQ(scene.world(started).tx, x);
    EXPECT_EQ(scene.world(played).tx, x);
    scene.advance(0.5);
  }
}

TEST(Playing, StandsStillBeforeItsStartAndRunsAtItsSpeed) {
  Scene scene;
  Track swing = from_to(Channel::y, 0, 8, 4);
  swing.loop = Loop::repeat;
  const Animation animation{.tracks = {swing}, .velocity = {1, 0}, .start = 10, .speed = 2};
  const NodeId node = *scene.add({.animation = animation});
  scene.settings().camera_animation = animation;
  for (const auto& [time, place] : {std::pair{9.0, Vec2{0, 0}}, {11.0, {2, 4}}, {12.5, {5, 2}}}) {
    scene.update(time);
    EXPECT_EQ(scene.world(node).origin(), place);
    EXPECT_EQ(std::get<SideCamera>(scene.camera()).position, place);
  }
  EXPECT_FALSE(scene.play(node, {.speed = 0}));
}

TEST(Playing, GoesOnFromWhereSteadyMotionHasBroughtTheNode) {
  Scene scene;
  const NodeId node = *scene.add({.animation = {.velocity = {10, 0}, .spin = 30}});
  scene.update(3);
  scene.play(node, {.velocity = {0, 1}});
  scene.advance(2);
  EXPECT_EQ(scene.world(node), Affine::from({30, 2}, 90));
  EXPECT_EQ(scene.rotation(node), 90);
}

TEST(Playing, ALateStarterKeepsItsPlaceUnderANewParent) {
  Scene scene;
  const NodeId node = *scene.add({.animation = {.velocity = {10, 0}, .start = 5, .speed = 2}});
  const NodeId parent = *scene.add({.position = {100, 100}});
  scene.update(6);
  scene.reparent(node, parent, Keep::world).value();
  scene.update();
  EXPECT_EQ(scene.world(node).origin(), (Vec2{20, 0}));
}

struct Rig : testing::Test {
  Scene scene;
  NodeId fighter = *scene.add({.name = "fighter",
                               .animations = {{.name = "punch",
                                               .tracks = {from_to(Channel::rotation, 10, 90, 0.4, "body/arm"),
                                                          from_to(Channel::y, 0, 4, 0.2, "body")}},
                                              {.name = "blink", .clips = {{red_then_blue(Loop::once), "body"}}},
                                              {.name = "idle", .clips = {{red_then_blue(Loop::repeat), "body"}}}}});
  NodeId body = *scene.add(fighter, {.name = "body", .drawable = Sprite{white}});
  NodeId arm = *scene.add(body, {.name = "arm", .rotation = 10});

  Color shown() { return draw(scene, SideCamera{.zoom = 8}, {2, 2}).at(0, 0); }
};

TEST_F(Rig, ANamedAnimationDrivesItsPartsAndSaysWhenItHasFinished) {
  scene.update(100);
  EXPECT_FALSE(scene.play(fighter, "kick"));
  ASSERT_TRUE(scene.play(fighter, "punch", 2));
  EXPECT_EQ(scene.playing(fighter), "punch");
  scene.advance(0.1);
  EXPECT_NEAR(scene.rotation(arm), 50, 1e-9);
  EXPECT_NEAR(scene.world(arm).ty, 4, 1e-9);
  EXPECT_FALSE(scene.finished(fighter));
  scene.advance(0.1);
  EXPECT_TRUE(scene.finished(fighter));
  EXPECT_EQ(scene.rotation(arm), 90);

  scene.play(fighter, "punch");
  EXPECT_FALSE(scene.finished(fighter));
}

TEST_F(Rig, AnInterruptedAnimationLeavesNoPartBehind) {
  scene.play(fighter, "punch");
  scene.advance(0.2);
  scene.play(fighter, "idle");
  scene.advance(9);
  EXPECT_EQ(scene.rotation(arm), 10);
  EXPECT_EQ(scene.position(body), Vec2{});
  EXPECT_FALSE(scene.finished(fighter));
}

TEST_F(Rig, AClipStartsNowAndEndsAfterItsLastFrame) {
  scene.update(7.05);
  scene.play(fighter, "blink", 0.5);
  EXPECT_FALSE(scene.finished(fighter));
  scene.advance(0.19);
  EXPECT_EQ(shown(), rgb(0xff0000));
  scene.advance(0.02);
  EXPECT_EQ(shown(), rgb(0x0000ff));
  scene.advance(0.38);
  EXPECT_FALSE(scene.finished(fighter) || scene.finished(body));
  scene.advance(0.01);
  EXPECT_TRUE(scene.finished(fighter) && scene.finished(body));
}

TEST_F(Rig, AFlashAndAVelocityRunBesideItsPoses) {
  scene.play(fighter, "idle");
  scene.play(fighter, {.tracks = {from_to(Channel::flash_a, 255, 0, 0.2)}, .velocity = {1, 0}});
  EXPECT_EQ(scene.playing(fighter), "idle");
  EXPECT_EQ(shown(), white);
  scene.advance(0.1);
  scene.play(fighter, "blink");
  scene.advance(0.4);
  EXPECT_EQ(scene.node(fighter).flash.a, 0);
  EXPECT_EQ(scene.world(fighter).tx, 0.5);
}

TEST_F(Rig, NeitherAHeldPoseNorASpeedOutlivesItsAnimation) {
  std::vector<NamedAnimation> all = scene.node(fighter).animations;
  all.push_back({"duck", {{Channel::scale_y, {{0, 1}, {0, 0.5}}}}, {{red_then_blue(Loop::repeat), "body"}}});
  scene.set_animations(fighter, all);
  scene.play(fighter, "duck", 3);
  scene.advance(1);
  EXPECT_EQ(scene.scale(fighter).y, 0.5);
  scene.play(fighter, "punch");
  scene.update();
  EXPECT_EQ(scene.scale(fighter).y, 1);
  EXPECT_EQ(scene.get<Sprite>(body)->speed, 1);
}

TEST_F(Rig, HasNotFinishedWhileAPartStillPlays) {
  scene.add(arm, {.drawable = Emitter{.burst = 3, .life = 2}}).value();
  scene.advance(1.9);
  EXPECT_FALSE(scene.finished(fighter));
  scene.advance(0.1);
  EXPECT_TRUE(scene.finished(fighter));
}

TEST_F(Rig, EachCopyDrivesItsOwnParts) {
  const NodeId copy = *scene.clone(fighter, Scene::root());
  scene.play(copy, "punch");
  scene.advance(1);
  EXPECT_EQ(scene.rotation(scene.find("arm", copy)), 90);
  EXPECT_EQ(scene.rotation(arm), 10);
}

TEST_F(Rig, TheOutermostAnimationWinsWhicheverStartedFirst) {
  scene.play(fighter, "punch");
  scene.play(body, {.tracks = {from_to(Channel::rotation, 1, 1, 1, "arm")}});
  scene.play(arm, {.tracks = {from_to(Channel::rotation, 2, 2, 1)}, .velocity = {1, 0}});
  scene.advance(1);
  EXPECT_EQ(scene.local(arm), Affine::from({1, 0}, 90));
}

TEST_F(Rig, APartThatIsGoneIsPassedOver) {
  scene.play(fighter, "punch");
  scene.remove(arm);
  const NodeId stranger = *scene.add({.name = "arm"});
  scene.advance(1);
  EXPECT_EQ(scene.rotation(stranger), 0);
  EXPECT_EQ(scene.position(body).y, 4);
}

TEST_F(Rig, GoesOnAfterSaving) {
  scene.update(3);
  scene.play(fighter, "punch", 0.5);
  const Folder folder;
  save_scene(scene, folder / "rig.json").value();
  Scene loaded = *load(folder / "rig.json");
  loaded.update(3.4);
  EXPECT_NEAR(loaded.rotation(loaded.find("arm")), 50, 1e-9);
  EXPECT_TRUE(loaded.play(loaded.find("fighter"), "blink"));
}

TEST(Playing, WhatGoesOnForEverCountsOnlyIfThereIsNothingElse) {
  Scene scene;
  const NodeId still = *scene.add({}), looping = *scene.add({.drawable = Sprite{red_then_blue(Loop::repeat)}});
  const NodeId fading = *scene.add({.drawable = Sprite{red_then_blue(Loop::repeat)},
                                    .animation = {.tracks = {from_to(Channel::opacity, 1, 0, 1)}, .spin = 5}});
  EXPECT_FALSE(scene.finished(fading));
  scene.update(1);
  EXPECT_TRUE(scene.finished(fading) && scene.finished(still) && scene.finished(NodeId{}));
  EXPECT_FALSE(scene.finished(looping));
}

TEST(Playing, TracksDriveALightAndAFlash) {
  Scene scene;
  const NodeId node =
      *scene.add({.animation = {{from_to(Channel::light_radius, 10, -10, 1), from_to(Channel::light_intensity, 0, 4, 1),
                                 from_to(Channel::flash_a, 0, 200, 1)}},
                  .light = Light{}});
  scene.update(0.75);
  EXPECT_EQ(scene.node(node).light, (Light{white, 0, 3}));
  EXPECT_EQ(scene.node(node).flash, (Color{255, 255, 255, 150}));
}

TEST(Playing, AFileIsWarnedOfWhatItsAnimationsCannotDrive) {
  const Folder folder;
  const auto file = folder.write("rig.json", R"({"diorama": 1, "nodes": [{"playback": {"name": "wlak"}, "animations": [
{"name": "walk", "clips": [{"target": "leg", "image": "#ffffff"}], "tracks": [
{"target": "leg", "channel": "x", "keys": []},
{"target": "lge", "channel": "x", "keys": []}]}], "children": [{"name": "leg"}]}]})");
  LoadReport report;
  load(file, {}, &report).value();
  std::vector<std::string> warnings;
  warnings.reserve(report.warnings.size());
  for (const Problem& warning : report.warnings)
    warnings.push_back(std::to_string(warning.place.line) + ' ' + warning.message);
  EXPECT_THAT(warnings,
              testing::UnorderedElementsAre(R"(1 "wlak" is not among the "animations" here; did you mean "walk"?)",
                                            R"(2 there is no sprite at "leg", so this clip is ignored)",
                                            R"(4 nothing at "lge" has "x", so this track is ignored)"));
}

}  // namespace
}  // namespace diorama::test
