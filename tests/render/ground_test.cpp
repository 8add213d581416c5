// A ground that repeats in depth or has a width, against the manual's formulas at every pixel.

#include "oracle.hpp"
#include "support/dice.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

constexpr Size ground_image_size{23, 17};

struct GroundShot {
  explicit GroundShot(int seed) {
    Dice dice(seed);
    const std::array angles{0.0, 180.0, dice.between(0, 360)};
    camera = {dice.within(9), dice.between(0.7, 1.5), dice.between(-0.5, 0.2), angles[seed % 3]};
    ground = {ramp(ground_image_size, 255), dice.between(0.3, 0.9), dice.between(1.5, 4)};
    if (seed % 4 != 0) ground.period = dice.between(0.1, 2);
    if (seed % 4 != 1) ground.width = dice.between(30, 90);
    origin = {dice.between(-50, 0), seed % 5 == 0 ? -30.0 : 30.0};
    scene.settings().background = black;
    // Only a ground's position counts, and what is behind it shows at its sides.
    id = scene.add({.position = origin, .scale = {dice.between(-3, -1), 2}, .drawable = ground}).value();
    scene.add({.depth = 9, .drawable = Rectangle{{9000, 9000}, rgb(0x004000), {0.5, 0.5}}}).value();
  }

  /// Where a pixel is in the image, before that repeats.
  [[nodiscard]] std::optional<Vec2> texel_at(int x, int y) const {
    const Vec2 q = Affine::from({}, camera.angle) *
                   (Vec2{x + 0.5, y + 0.5} - Vec2{oracle_size.width / 2.0, oracle_size.height / 2.0});
    const double depth = camera.dolly + camera.zoom * (origin.y - camera.position.y) / q.y;
    const double u = camera.position.x + q.x * (depth - camera.dolly) / camera.zoom - origin.x;
    if (!(depth > ground.near && depth <= ground.far) || (ground.width && (u < 0 || u >= *ground.width))) return {};
    const double down = (ground.far - depth) / ground.period.value_or(ground.far - ground.near);
    return Vec2{u + 0x1p-20, down * ground_image_size.height + 0x1p-20};
  }

  Scene scene;
  SideCamera camera;
  Ground ground;
  Vec2 origin;
  NodeId id;
};

TEST(GroundOracle, APeriodAndAWidthFollowTheRuleAtEveryPixel) {
  for (int seed = 0; seed < 24; ++seed) {
    GroundShot shot{seed};
    const Filter filter = seed < 12 ? Filter::nearest : Filter::linear;
    const TextureOracle texture{shot.ground.image.at(0).image, filter, true, shot.ground.period.has_value()};
    const Image expected = paint(oracle_size, [&](int x, int y) {
      const auto texel = shot.texel_at(x, y);
      return texel ? unpremultiply(texture.at(*texel)) : rgb(0x004000);
    });
    EXPECT_TRUE(agrees(draw(shot.scene, shot.camera, oracle_size, {filter}), expected, {0, 0})) << "seed " << seed;
  }
}

TEST(GroundOracle, PickAndBoundsAgreeWithThePicture) {
  for (int seed = 0; seed < 12; ++seed) {
    GroundShot shot{seed};
    const Image drawn = draw(shot.scene, shot.camera, oracle_size);
    const std::optional<Rect> bounds = shot.scene.bounds(shot.id);
    ASSERT_EQ(bounds.has_value(), shot.ground.width.has_value());
    if (bounds) {
      EXPECT_NEAR(bounds->x, shot.origin.x, 1e-9);
      EXPECT_NEAR(bounds->width, *shot.ground.width, 1e-9);
    }
    int picked = 0;
    for (int i = 0; i < oracle_size.width * oracle_size.height; ++i) {
      const Point pixel{i % oracle_size.width, i / oracle_size.width};
      const Color color = drawn.at(pixel.x, pixel.y);
      const Pick found = pick(shot.scene, shot.camera, oracle_size, pixel).value();
      ASSERT_EQ(found.node == shot.id, color.b == 255) << "seed " << seed;
      if (found.node != shot.id) continue;
      ASSERT_EQ(found.texel, (Point{color.r, color.g})) << "seed " << seed;
      ++picked;
    }
    EXPECT_GT(picked, 100) << "seed " << seed;
  }
}

}  // namespace
}  // namespace diorama::test
