#include <set>

#include "storeys/levels.hpp"

namespace diorama::test {
namespace {

constexpr double one_frame = 1.0 / 60;

TEST(FollowedHero, HoldsOnePixelAtAnySteadySpeed) {
  for (unsigned seed = 0; seed < 150; ++seed) {
    Dice dice{seed};
    Scene scene;
    const NodeId hero = put(scene, {});
    const double rate = dice.among(std::array{30, 60, 144}), wobble = seed % 3 == 0 ? 0.02 : 0;
    const Vec2 velocity = seed % 2 == 0 ? dice.within(300) : Vec2{10.0 * dice.from_to(-30, 30), 30};
    const FollowOptions options{.dead_zone = Vec2{17, 6} * (seed % 4 == 0 ? 1 : 0),
                                .half_life = dice.among(std::array{0.0, 0.03, 0.1, 0.4})};
    SideCamera camera{.zoom = dice.among(std::array{1.0, 2.0, 0.75, 3.3}), .snap = true};
    std::set<std::pair<double, double>> places;
    Vec2 scenery = must(project(camera, {320, 180}, {}));
    for (double time = 0; time < 14;) {
      const double seconds = (1 + dice.between(-wobble, wobble)) / rate;
      time += seconds;
      scene.set_position(hero, velocity * time);
      scene.update();
      camera = follow(camera, {320, 180}, velocity * time, seconds, options);
      const Vec2 shown = must(scene.model_view(hero, camera, {320, 180})).origin();
      if (time > 10) places.emplace(shown.x, shown.y);
      const Vec2 step = must(project(camera, {320, 180}, {})) - scenery;
      ASSERT_LE(std::max(step.x * velocity.x, step.y * velocity.y), 0) << seed;
      scenery += step;
    }
    EXPECT_EQ(places.size(), 1U) << seed;
  }
}

TEST(FollowedHero, SnappingChangesNeitherThePathNorTheLimits) {
  const FollowOptions options{.dead_zone = {30, 0}, .limits = Rect{0, 0, 600, 180}};
  SideCamera smooth{.position = {160, 90}}, snapped{.position = {160, 90}, .snap = true};
  for (int frame = 0; frame < 900; ++frame) {
    const Vec2 target{300 + 330 * direction(frame * 0.9).y, 90};
    smooth = follow(smooth, {320, 180}, target, one_frame, options);
    snapped = follow(snapped, {320, 180}, target, one_frame, options);
    ASSERT_EQ(snapped.position, smooth.position);
    const Rect seen = must(visible_rect(snapped, {320, 180}));
    ASSERT_TRUE(seen.x >= 0 && seen.right() <= 600 && std::abs(seen.center().x - smooth.position.x) < 1.5) << frame;
  }
}

Scene moving_platform(Vec2 velocity) {
  Scene scene;
  put(scene, {.name = "lift", .solid = true, .drawable = Rectangle{{40, 8}}, .animation = {.velocity = velocity}});
  return scene;
}

void ride(Scene& scene, Body& body, int frames) {
  for (int i = 0; i < frames; ++i) {
    body.velocity.y += 2600 * one_frame;
    advance(scene, body, one_frame);
  }
}

TEST(Rider, IsDrawnOnItsPlatform) {
  for (const Vec2 velocity : {Vec2{0, 120}, Vec2{0, -120}, Vec2{200, 30}}) {
    Scene scene = moving_platform(velocity);
    const NodeId group = put(scene, {.position = {7, 9}, .scale = {2, 2}});
    Body body{.box = {10, -8, 8, 8},
              .node = put(scene, {.solid = true, .drawable = Rectangle{{4, 4}, white, {0.5, 1}}}, group)};
    ride(scene, body, 12);
    for (int frame = 0; frame < 30; ++frame) {
      ride(scene, body, 1);
      ASSERT_NEAR(scene.world(body.node).ty, scene.world(scene.find("lift")).ty, 1e-6);
    }
  }
}

TEST(Respawn, ABodyIsNotDraggedByTheGroundOfAnotherLife) {
  enum class How { new_scene, older_copy, teleport };
  for (const How how : {How::new_scene, How::older_copy, How::teleport}) {
    for (const double x : {500.0, 130.0}) {
      if (how == How::teleport && x == 130) continue;  // That is still on the platform.
      Scene scene = moving_platform({60, 0});
      const Scene checkpoint = scene;
      Body body{.box = {10, -20, 12, 20}};
      ride(scene, body, 120);
      if (how != How::teleport) scene = how == How::new_scene ? moving_platform({60, 0}) : checkpoint;
      body.box.x = x;
      ride(scene, body, 1);
      EXPECT_EQ(body.box.x, x);
    }
  }
}

TEST(Respawn, ABodyThatIsRestoredWithItsSceneRidesOn) {
  Scene scene = moving_platform({60, 0});
  Body body{.box = {10, -20, 12, 20}};
  ride(scene, body, 10);
  const std::pair checkpoint{scene, body};
  ride(scene, body, 10);
  const Rect expected = body.box;
  std::tie(scene, body) = checkpoint;
  ride(scene, body, 10);
  EXPECT_EQ(body.box, expected);
}

class Lives : public BothKinds {
 protected:
  void build_lift() {
    build({{0, 300, {{.to = 100, .tag = "lift"}}}, {0, 300, {}, Trigger{{"lift"}, Trigger::When::crossed, true}}});
  }
};
ON_BOTH_KINDS(Lives);

TEST_P(Lives, AWalkersNodeRidesALift) {
  build_lift();
  hero.node = put(scene, {.drawable = Sprite{.image = red, .radius = 16}}, put(scene, {.position = {5, 5}, .base = 3}));
  movers.start(scene, "lift");
  for (int frame = 0; frame < 60; ++frame) {
    advance(scene, movers, hero, one_frame);
    ASSERT_NEAR(scene.inherited(hero.node).base, square(0).floor, 1e-9);
  }
  EXPECT_AT(scene.world(hero.node).origin(), 32, 32);
  EXPECT_NEAR(hero.feet, 64, 1e-9);
}

TEST_P(Lives, AWalkerThatIsPutInTheAirFallsFromThere) {
  build_lift();
  play(0.1);
  hero.feet = 200;
  play(one_frame);
  EXPECT_GT(hero.feet, 199);

  movers.start(scene, "lift");
  play(2);
  build_lift();
  play(one_frame);
  EXPECT_GT(hero.feet, 99);
}

TEST_P(Lives, MoversForgetAnotherSceneAndALaterCopy) {
  for (const bool is_copy : {false, true}) {
    build_lift();
    const Scene checkpoint = scene;
    hero = {.position = {32, 32}};
    play(0.5, east);
    ASSERT_TRUE(movers.busy());
    is_copy ? void(scene = checkpoint) : build_lift();
    hero = {.position = {32, 32}};
    play(0.5);
    EXPECT_EQ(square(0).floor, 0);
    play(0.5, east);
    EXPECT_GT(square(0).floor, 0);
  }
}

TEST(Respawn, DoorsForgetALaterCopyAndFinishItsPush) {
  Scene scene;
  const NodeId grid =
      put(scene, {.drawable = Grid{{" X   D"}, {{'X', {.wall = red, .pushable = true}}, {'D', {.door = red}}}}});
  Doors doors;
  const auto run = [&](int frames) {
    for (int i = 0; i < frames; ++i) {
      doors.advance(scene, one_frame);
      scene.advance(one_frame);
    }
  };
  doors.use(scene, {grid, {1, 0}}, {32, 32});
  run(30);
  const Scene checkpoint = scene;
  run(100);
  doors.use(scene, {grid, {5, 0}}, {});
  run(5);
  scene = checkpoint;
  run(100);
  EXPECT_EQ(scene.get<Grid>(grid)->at({5, 0}).open, 0);
  EXPECT_TRUE(scene.get<Grid>(grid)->at({3, 0}).is_wall());
  EXPECT_EQ(scene.size(), 1U);
}

TEST(Respawn, ADoorThatWasSlidingAtTheCheckpointGoesOnAndShuts) {
  Scene scene;
  const NodeId grid = put(scene, {.drawable = Grid{{"D"}, {{'D', {.door = red}}}}});
  Doors doors;
  const auto open_after = [&](int frames) {
    for (int i = 0; i < frames; ++i) {
      doors.advance(scene, one_frame);
      scene.advance(one_frame);
    }
    return scene.get<Grid>(grid)->at({0, 0}).open;
  };
  doors.use(scene, {grid, {0, 0}}, {});
  open_after(15);
  const Scene checkpoint = scene;
  open_after(10);
  scene = checkpoint;
  EXPECT_EQ(open_after(60), 1);
  EXPECT_EQ(open_after(400), 0);
}

}  // namespace
}  // namespace diorama::test
