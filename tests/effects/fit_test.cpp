#include "support/pictures.hpp"

namespace diorama::test {
namespace {

TEST(Fit, AResolutionFillsTheFramesHeightAndPickingAgrees) {
  Scene scene;
  scene.add({.drawable = Sprite{ramp({20, 10}, 255)}}).value();
  const SideCamera camera{.resolution = Size{20, 10}, .fit = true};
  const Image picture = draw(scene, camera, {60, 25});
  for (int y = 0; y < 25; ++y) {
    for (int x = 0; x < 60; ++x) {
      const auto picked = pick(scene, camera, {60, 25}, {x, y});
      ASSERT_EQ(picked.has_value(), x >= 5 && x < 55) << x;
      const Color expected =
          picked ? Color{static_cast<std::uint8_t>(picked->texel.x), static_cast<std::uint8_t>(picked->texel.y), 255}
                 : black;
      ASSERT_EQ(picture.at(x, y), expected) << x << ", " << y;
    }
  }
  EXPECT_EQ(project(camera, {60, 25}, {10, 5}), (Vec2{55, 25}));
  EXPECT_EQ(project(SideCamera{.resolution = Size{20, 10}}, {60, 25}, {10, 5}), (Vec2{50, 22}));
}

TEST(Fit, WorksInFirstPersonToo) {
  Scene scene;
  scene.settings().background = white;
  const Image picture = draw(scene, FirstPersonCamera{.resolution = Size{20, 10}, .fit = true}, {30, 21});
  EXPECT_EQ(picture, paint({30, 21}, [](int /*x*/, int y) { return y >= 3 && y < 18 ? white : black; }));
}

}  // namespace
}  // namespace diorama::test
