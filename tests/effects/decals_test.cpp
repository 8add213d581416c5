#include "support/dice.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

constexpr Color plaster = rgb(0x808080);
constexpr Size frame{160, 120};

Node mark_at(const RayHit& hit, const Art& image) {
  return {.position = hit.point, .rotation = heading(hit.normal), .elevation = hit.height, .drawable = Decal{image}};
}

/// The same room of 256 by 256, with a pillar, in each of the three kinds of wall.
Scene room(int kind) {
  Scene scene;
  scene.settings().environment.floor = rgb(0x202020);
  const std::vector<Vec2> outer{{64, 64}, {320, 64}, {320, 320}, {64, 320}};
  const std::vector<Vec2> pillar{{192, 192}, {256, 192}, {256, 256}, {192, 256}};
  if (kind == 0) {
    scene
        .add({.drawable =
                  Grid{{"######", "#    #", "#    #", "#  # #", "#    #", "######"}, {{'#', {.wall = plaster}}}}})
        .value();
  } else if (kind == 1) {
    scene
        .add({.drawable =
                  Sectors{{.wall = plaster, .areas = {{.points = outer}, {.points = pillar, .floor_height = 64}}}}})
        .value();
  } else {
    for (const auto& points : {outer, pillar}) {
      for (std::size_t i = 0; i < 4; ++i)
        scene.add({.drawable = Wall{points[i], points[(i + 1) % 4], plaster}}).value();
    }
  }
  scene.update();
  return scene;
}

TEST(Decals, ShowWhereAWallIsAndNowhereElse) {
  int marked = 0;
  for (unsigned seed = 0; seed < 30; ++seed) {
    Dice dice{seed};
    Scene scene = room(static_cast<int>(seed % 3));
    const FirstPersonCamera camera{.position = {dice.between(80, 170), dice.between(80, 300)},
                                   .angle = dice.between(-60, 60)};
    const Image bare = draw(scene, camera, frame);
    const RayHit hit =
        *cast_ray(scene, camera.position, camera.angle + dice.between(-20, 20), {.height = dice.between(2, 62)});
    scene.add(mark_at(hit, ramp({60, 50}, 255))).value();
    const Image picture = draw(scene, camera, frame);

    const Image expected = paint(frame, [&](int x, int y) {
      const auto seen = pick(scene, camera, frame, {x, y});
      if (!seen || seen->normal == Vec2{} || std::abs(dot(seen->point - hit.point, hit.normal)) > 0.5)
        return bare.at(x, y);
      const double u = cross(seen->point - hit.point, hit.normal) + 30, v = hit.height + 25 - seen->height;
      if (u < 0 || u >= 60 || v < 0 || v >= 50) return bare.at(x, y);
      ++marked;
      return Color{static_cast<std::uint8_t>(u), static_cast<std::uint8_t>(v), 255};
    });
    EXPECT_TRUE(agrees(picture, expected, {.off = 0, .astray = 0})) << seed;
  }
  EXPECT_GT(marked, 30 * 500);
}

TEST(Decals, ReadFromLeftToRight) {
  Scene scene = room(0);
  const FirstPersonCamera camera{.position = {260, 128}};
  scene.add(mark_at(*cast_ray(scene, camera.position, 0), ramp({40, 40}, 255))).value();
  const Image picture = draw(scene, camera, frame);
  EXPECT_LT(picture.at(60, 60).r, picture.at(100, 60).r);
  EXPECT_LT(picture.at(80, 40).g, picture.at(80, 80).g);
}

TEST(Decals, DoNotShowThroughAThinWall) {
  Scene scene;
  scene.add({.drawable = Wall{{0, -50}, {0, 50}, plaster}}).value();
  scene.update();
  scene.add(mark_at(*cast_ray(scene, {-50, 0}, 0), solid({9, 9}, white))).value();
  EXPECT_EQ(draw(scene, FirstPersonCamera{.position = {-50, 0}}, frame).at(80, 60), white);
  EXPECT_EQ(draw(scene, FirstPersonCamera{.position = {50, 0}, .angle = 180}, frame).at(80, 60), plaster);
}

TEST(Decals, TakeTheWallsLightLieInTreeOrderAndGoWithADoor) {
  Scene scene;
  const NodeId first = *scene.add({});
  const NodeId level = *scene.add(
      {.drawable = Grid{{"###", " D ", "###"}, {{'#', {.wall = plaster}}, {'D', {.door = plaster, .light = 0.5}}}}});
  scene.update();
  const FirstPersonCamera camera{.position = {20, 96}};
  const RayHit hit = *cast_ray(scene, camera.position, 0);
  scene.set_node(first, mark_at(hit, solid({30, 30}, white))).value();
  scene.add(mark_at(hit, solid({6, 6}, rgb(0xff0000)))).value();
  const Image picture = draw(scene, camera, frame);
  EXPECT_EQ(picture.at(80, 60), rgb(0x800000));
  EXPECT_EQ(picture.at(95, 60), rgb(0x808080));
  EXPECT_EQ(cast_ray(scene, camera.position, 0)->node, level);

  scene.edit<Grid>(level)->set_open({1, 1}, 1);
  EXPECT_EQ(draw(scene, camera, frame).at(80, 60), black);
}

}  // namespace
}  // namespace diorama::test
