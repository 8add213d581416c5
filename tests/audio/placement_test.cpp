#include <gtest/gtest.h>

#include "waves.hpp"

namespace diorama::test {
namespace {

/// The gains of the left and of the right.
Vec2 heard(const Camera& camera, Vec2 position, const Sound& sound = level(1)) {
  Mixer mixer;
  mixer.play(sound, {.position = position, .range = 400});
  mixer.set_listener(camera);
  const Mixed mixed = mix(mixer, 1);
  return {mixed.left[0], mixed.right[0]};
}

TEST(PlacedSounds, FadeToNothingAtTheirRange) {
  for (const Camera& camera : {Camera{SideCamera{{10, 20}}}, Camera{FirstPersonCamera{{10, 20}, 90}}}) {
    EXPECT_EQ(heard(camera, {10, 20}), (Vec2{1, 1}));
    EXPECT_EQ(heard(camera, {10, 220}), (Vec2{0.25, 0.25}));
    EXPECT_EQ(heard(camera, {10, 420}), Vec2{});
    EXPECT_EQ(heard(camera, {9000, 20}), Vec2{});
  }
}

TEST(PlacedSounds, AreOnTheSideWhereTheSideCameraShowsThem) {
  for (const double angle : {0, 60, 180, 250}) {
    const SideCamera camera{.position = {30, 40}, .angle = angle};
    for (const double bearing : {10, 100, 190, 280}) {
      const Vec2 position = camera.position + direction(bearing) * 100;
      const double rightward = project(camera, {400, 400}, position).value().x - 200;
      const Vec2 gains = heard(camera, position);
      EXPECT_NEAR(gains.y - gains.x, 0.5625 * 0.8 * rightward / 200, 1e-6) << angle << ' ' << bearing;
    }
  }
}

TEST(PlacedSounds, TurnWithAFirstPersonCamera) {
  const Vec2 south{0, 200}, facing_east = heard(FirstPersonCamera{}, south);
  EXPECT_NEAR(facing_east.x, 0.05, 1e-6);
  EXPECT_EQ(facing_east.y, 0.25);
  EXPECT_EQ(heard(FirstPersonCamera{.angle = 180}, south), (Vec2{facing_east.y, facing_east.x}));
  EXPECT_GT(heard(FirstPersonCamera{}, {0, 0.5}).x, 0.95) << "one underfoot is in both ears";
}

TEST(PlacedSounds, ComeFromOnePoint) {
  EXPECT_EQ(heard(SideCamera{}, {}, make_sound({1, 0}, 48'000, 2).value()), (Vec2{0.5, 0.5}));
}

}  // namespace
}  // namespace diorama::test
