// The side camera against the manual's formulas.

#include <algorithm>

#include "oracle.hpp"

namespace diorama::test {
namespace {

/// From a sprite's texels to the picture; none behind the camera.
std::optional<Affine> side_transform(const Scene& scene, NodeId id, const SideCamera& camera) {
  const Inherited style = scene.inherited(id);
  const Sprite& sprite = *scene.get<Sprite>(id);
  const double grown = sprite.keep_size && !style.parallax && !style.screen ? style.depth : 1;
  const Affine model =
      scene.world(id) * Affine::from(-sprite.anchor * size_of(sprite.image) * grown, 0, {grown, grown});
  if (style.screen) return model;
  const double divisor = style.parallax ? 1 - style.parallax->x * camera.dolly : style.depth - camera.dolly;
  if (divisor <= 0) return {};
  return Affine::from({oracle_size.width / 2.0, oracle_size.height / 2.0}, -camera.angle,
                      Vec2{1, 1} * camera.zoom / divisor) *
         Affine::from(-style.parallax.value_or(Vec2{1, 1}) * camera.position) * model;
}

Image side_oracle(const Scene& scene, const SideCamera& camera) {
  std::vector<NodeId> sprites;
  scene.walk([&](NodeId id, const Affine&, int level) {
    if (level > 0) sprites.push_back(id);
  });
  const auto key = [&](NodeId id) {
    const Inherited style = scene.inherited(id);
    return std::tuple{style.screen, -style.depth, style.layer, style.order};
  };
  std::stable_sort(sprites.begin(), sprites.end(), [&](NodeId a, NodeId b) { return key(a) < key(b); });

  Image image = paint(oracle_size, [&](int, int) { return scene.settings().background; });
  for (const NodeId id : sprites) {
    const Sprite& sprite = *scene.get<Sprite>(id);
    const Inherited style = scene.inherited(id);
    const auto to_texels = side_transform(scene, id, camera).value_or(Affine{0, 0, 0, 0}).inverse();
    for (int i = 0; to_texels && i < oracle_size.width * oracle_size.height; ++i) {
      const int x = i % oracle_size.width, y = i / oracle_size.width;
      const auto color = texel(sprite.image, *to_texels * Vec2{x + 0.5, y + 0.5}, sprite.repeat == Repeat::x,
                               sprite.repeat == Repeat::y);
      if (color) image.row(y)[x] = over(tinted(*color, style), image.row(y)[x]);
    }
  }
  return image;
}

TEST(Oracle, TheSideCameraFollowsTheRuleAtEveryPixel) {
  for (int seed = 0; seed < 12; ++seed) {
    Shot shot = random_sprites(seed);
    EXPECT_TRUE(agrees(draw(shot.scene, shot.camera, oracle_size),
                       side_oracle(shot.scene, std::get<SideCamera>(shot.camera)), {0, 0}))
        << "seed " << seed;
  }
}

}  // namespace
}  // namespace diorama::test
