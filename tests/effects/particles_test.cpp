#include "scene/drawables/emitter.hpp"
#include "support/dice.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

std::vector<Particle> alive_at(const Emitter& emitter, double seconds) {
  Scene scene;
  const NodeId node = *scene.add({.drawable = emitter});
  scene.update(seconds);
  std::vector<Particle> alive;
  list_particles(emitter, SceneData::of(scene), node.slot, alive);
  return alive;
}

Emitter random_emitter(Dice& dice) {
  const auto spread = [&](double low, double high) { return Spread{dice.between(low, high), dice.between(low, high)}; };
  return {.image = ramp({dice.from_to(1, 5), dice.from_to(1, 5)}, 200),
          .rate = dice.between(0, 30),
          .burst = dice.below(9),
          .period = dice.between(0.2, 2),
          .seed = dice.below(1000),
          .life = spread(0.3, 2),
          .area = {dice.between(0, 30), dice.between(0, 30)},
          .angle = spread(-360, 360),
          .speed = spread(-30, 30),
          .drag = dice.between(0, 1),
          .gravity = {dice.between(-20, 20), dice.between(-20, 20)},
          .rise = spread(-10, 30),
          .fall = dice.between(-20, 20),
          .scale = spread(0.5, 3),
          .growth = dice.between(0, 2),
          .rotation = spread(0, 360),
          .spin = spread(-90, 90),
          .colors = {white, dice.color(), {255, 255, 255, 40}}};
}

TEST(Particles, ASteadyEmitterKeepsRateTimesLifeAliveBetweenItsStartAndItsStop) {
  const Emitter always{.rate = 10, .life = 2}, timed{.rate = 10, .start = 5, .stop = 8, .life = 2};
  for (const double time : {-3.0, 0.0, 0.55, 1e6}) EXPECT_EQ(alive_at(always, time).size(), 20U) << time;
  for (const auto& [time, count] : {std::pair{4.99, 0U}, {5.0, 1U}, {5.95, 10U}, {7.5, 20U}, {9.05, 9U}, {10.0, 0U}}) {
    EXPECT_EQ(alive_at(timed, time).size(), count) << time;
  }
}

TEST(Particles, BurstsComeOnceOrEveryPeriod) {
  const Emitter once{.burst = 7, .start = 60}, again{.burst = 7, .period = 0.6, .start = 60, .stop = 61.2};
  for (const auto& [time, count] : {std::pair{59.9, 0U}, {60.0, 7U}, {60.9, 7U}, {61.0, 0U}}) {
    EXPECT_EQ(alive_at(once, time).size(), count) << time;
  }
  for (const auto& [time, count] : {std::pair{59.9, 0U}, {60.5, 7U}, {60.6, 14U}, {61.3, 7U}, {61.7, 0U}}) {
    EXPECT_EQ(alive_at(again, time).size(), count) << time;
  }
}

TEST(Particles, FollowTheirLaw) {
  const Emitter emitter{.burst = 1,
                        .life = 4,
                        .angle = 90,
                        .speed = 10,
                        .drag = 0.5,
                        .gravity = {3, 0},
                        .rise = 8,
                        .fall = 2,
                        .scale = 2,
                        .growth = 3,
                        .rotation = 5,
                        .spin = 20,
                        .colors = {black, rgb(0xc86400)}};
  const Particle particle = alive_at(emitter, 2).at(0);
  EXPECT_EQ(particle.position, (Vec2{6, 17.5}));
  EXPECT_EQ(particle.height, 10);
  EXPECT_EQ(particle.rotation, 45);
  EXPECT_EQ(particle.picture.size, (Vec2{4, 4}));
  EXPECT_EQ(particle.picture.factors, premultiply(rgb(0x643200)));
}

TEST(Particles, FillTheirSpreadEvenlyAndDifferByTheSeed) {
  Emitter emitter{.burst = 4000, .area = {2, 2}};
  std::array<int, 4> quarters{};
  for (const Particle& one : alive_at(emitter, 0))
    ++quarters.at((one.position.x < 0 ? 0 : 1) + (one.position.y < 0 ? 0 : 2));
  for (const int count : quarters) EXPECT_NEAR(count, 1000, 100);
  const Vec2 first = alive_at(emitter, 0).at(0).position;
  emitter.seed = 1;
  EXPECT_NE(alive_at(emitter, 0).at(0).position, first);
}

TEST(Particles, AnEmitterHasFinishedOnceNoneIsLeft) {
  Scene scene;
  const NodeId burst = *scene.add({.drawable = Emitter{.burst = 5, .start = 3, .life = {1, 2}}});
  const NodeId steady = *scene.add({.drawable = Emitter{.rate = 5}});
  scene.update(4.9);
  EXPECT_FALSE(scene.finished(burst));
  scene.update(5);
  EXPECT_TRUE(scene.finished(burst));
  EXPECT_FALSE(scene.finished(steady));
  scene.edit<Emitter>(steady)->stop = scene.time();
  scene.advance(1);
  EXPECT_TRUE(scene.finished(steady));
}

TEST(Particles, TooManyAreRefusedAndExtremesEnd) {
  Scene scene;
  EXPECT_EQ(scene.add({.drawable = Emitter{.rate = 1e6}}).error().message,
            "an emitter may have at most 65,536 particles alive at once");
  EXPECT_FALSE(scene.add({.drawable = Emitter{.burst = 1, .period = 1e-9}}));
  EXPECT_EQ(scene.add({.drawable = Emitter{.life = {-1, 1}}}).error().message,
            "the emitter's life must be a number from 0 to 1073741824");
  for (const double time : {0.0, 1e300, -1e300}) {
    EXPECT_LE(alive_at({.rate = 1e-320}, time).size(), 1U);
    EXPECT_TRUE(alive_at({.burst = 60000, .period = 1e-300, .life = 1e-300}, time).empty());
  }
}

/// The same particles as sprites, which the oracles of both cameras hold to their laws.
TEST(Particles, DrawAsSpritesWouldUnderBothCameras) {
  for (unsigned seed = 0; seed < 12; ++seed) {
    Dice dice{seed};
    const Emitter emitter = random_emitter(dice);
    const double time = dice.between(0, 100);
    const Node parent{.position = {dice.between(-20, 20), dice.between(-20, 20)},
                      .rotation = dice.between(0, 360),
                      .scale = {1.5, 1.5},
                      .opacity = 0.8,
                      .base = 4};
    Scene emitted, placed;
    for (Scene* scene : {&emitted, &placed}) {
      scene->settings().environment.floor = rgb(0x203040);
      scene->add({.drawable = Wall{{0, -10}, {20, 10}, rgb(0x804020), 20}}).value();
      // Enough for the index, which must not lose the emitter.
      for (int i = 0; i < 80; ++i) scene->add({.position = {500.0 + i, 500}, .drawable = Sprite{white}}).value();
      scene->update(time);
    }
    emitted.add(*emitted.add(parent), {.elevation = 12, .drawable = emitter}).value();
    const NodeId group = *placed.add(parent);
    for (const Particle& one : alive_at(emitter, time)) {
      placed
          .add(group, {.position = one.position,
                       .rotation = one.rotation,
                       .scale = one.picture.texel,
                       .tint = unpremultiply(one.picture.factors),
                       .elevation = 12 + one.height - 1.5 * one.picture.size.y / 2,
                       .drawable = Sprite{emitter.image}})
          .value();
    }
    for (const Camera& camera : {Camera{SideCamera{.zoom = 1.3}}, Camera{FirstPersonCamera{.position = {-90, 5}}}}) {
      const Image picture = draw(emitted, camera, {200, 160});
      EXPECT_TRUE(agrees(picture, draw(placed, camera, {200, 160}), {.off = 0.0002, .astray = 0.0001})) << seed;
      placed.set_visible(group, false);
      EXPECT_FALSE(picture == draw(placed, camera, {200, 160})) << seed;
      placed.set_visible(group, true);
    }
  }
}

TEST(Particles, SortByTheFootOfTheirNode) {
  for (const double y : {5.0, 15.0}) {
    Scene scene;
    scene.set_sort_by_foot(Scene::root(), true);
    scene.add({.drawable = Rectangle{{20, 20}, rgb(0xff0000), {0.5, 0.5}}}).value();
    scene.add({.position = {0, y}, .drawable = Emitter{.burst = 1, .speed = 90, .scale = 40}}).value();
    EXPECT_EQ(draw(scene, SideCamera{}, {4, 4}).at(2, 2), y < 10 ? rgb(0xff0000) : white);
  }
}

TEST(Particles, StayWithinTheirNodesBounds) {
  for (unsigned seed = 0; seed < 200; ++seed) {
    Dice dice{seed};
    const Emitter emitter = random_emitter(dice);
    Scene scene;
    const NodeId node = *scene.add({.drawable = emitter});
    scene.update();
    const DrawableBounds bounds = bounds_of(emitter, SceneData::of(scene), node.slot);
    for (const Particle& one : alive_at(emitter, dice.between(0, 9))) {
      const Rect box =
          Affine::from(one.position, one.rotation).bounds(rect_at(-one.picture.size / 2, one.picture.size));
      EXPECT_TRUE(bounds.local->contains({box.x, box.y}) && bounds.local->contains({box.right(), box.bottom()}))
          << seed;
      EXPECT_LE(length(one.position) + one.picture.size.x / 2, *bounds.radius) << seed;
      EXPECT_LE(std::abs(one.height) + one.picture.size.y / 2, bounds.top) << seed;
    }
  }
}

TEST(Particles, AFrameDependsOnNoEarlierOneAndQueriesPassThrough) {
  Dice dice{3};
  Scene stepped;
  stepped.add({.solid = true, .drawable = Emitter{.burst = 1, .life = 99, .scale = 40}}).value();
  stepped.add({.drawable = random_emitter(dice)}).value();
  Scene jumped = stepped;
  for (int frame = 0; frame <= 8; ++frame) {
    stepped.update(frame / 4.0);
    draw(stepped, SideCamera{}, {64, 64});
  }
  jumped.update(2);
  EXPECT_EQ(draw(stepped, SideCamera{}, {64, 64}), draw(jumped, SideCamera{}, {64, 64}));
  EXPECT_FALSE(pick(jumped, SideCamera{}, {64, 64}, {32, 32}));
  EXPECT_FALSE(cast_ray(jumped, {-50, 0}, 0, {.height = 1}));
  EXPECT_TRUE(overlaps(jumped, {-5, -5, 10, 10}).empty());
}

}  // namespace
}  // namespace diorama::test
