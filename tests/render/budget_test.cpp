// Each way of asking for much work is counted.

#include "support/pictures.hpp"

namespace diorama::test {
namespace {

constexpr Color mist{90, 200, 250, 60};
constexpr Size budget_frame{320, 200};

Scene crowd_of(const Node& node, int count) {
  Scene scene;
  for (int i = 0; i < count; ++i) scene.add(node).value();
  scene.update();
  return scene;
}

TileLayer endless_tiles(double tile_side) {
  const std::vector<Tile> tiles{{.image = solid({4, 4}, mist), .size = Vec2{tile_side, tile_side}}};
  TileLayer layer{{.cell = {4, 4}}, std::make_shared<const std::vector<Tile>>(tiles)};
  layer.set({0, 0}, {1});
  layer.set_repeat(Repeat::xy, {0, 0, 1, 1});
  return layer;
}

Result<> draw_within(std::uint64_t overdraw, const Scene& scene, const Camera& camera, int threads = 1) {
  Image frame{budget_frame};
  return Renderer{{.threads = threads, .limits = {.overdraw = overdraw}}}.draw(scene, camera, frame);
}

TEST(Overdraw, OneOfEachIsDrawnAndManyAreRefused) {
  const Rectangle sheet{{900, 900}, mist, {0.5, 0.5}};
  const Grid panes{{"g.g.g.g."}, {{'g', {.wall = mist}}}}, bare{{4000, 1}};
  const Emitter smoke{.image = mist, .burst = 100, .area = {90, 90}};
  const std::vector<std::pair<Node, Camera>> kinds{
      {{.drawable = sheet}, SideCamera{}},
      {{.drawable = endless_tiles(4)}, SideCamera{}},
      {{.rotation = 1, .drawable = endless_tiles(4)}, SideCamera{}},
      {{.drawable = endless_tiles(12)}, SideCamera{}},
      {{.scale = {4, 4}, .sort_by_foot = true, .drawable = endless_tiles(4)}, SideCamera{}},
      {{.position = {0, 90}, .drawable = Ground{.image = mist, .near = 0.5, .far = 99}}, SideCamera{}},
      {{.drawable = smoke}, SideCamera{}},
      {{.drawable = Rectangle{{900, 900}, white, {0.5, 0.5}}, .light = Light{.radius = 100}}, SideCamera{}},
      {{.position = {64, 0}, .drawable = sheet}, FirstPersonCamera{}},
      {{.position = {64, -32}, .drawable = panes}, FirstPersonCamera{}},
      {{.position = {-64, -32}, .drawable = bare}, FirstPersonCamera{}},
      {{.position = {200, 0}, .drawable = smoke}, FirstPersonCamera{}},
  };
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    EXPECT_TRUE(draw_within(16, crowd_of(kinds[i].first, 1), kinds[i].second)) << i;
    const Result<> refused = draw_within(16, crowd_of(kinds[i].first, 4000), kinds[i].second);
    ASSERT_FALSE(refused) << i;
    EXPECT_EQ(refused.error().code, Problem::Code::over_limit) << i;
  }
}

TEST(Overdraw, WhatIsHiddenCostsNextToNothing) {
  const Scene scene = crowd_of({.drawable = Rectangle{{900, 900}, white, {0.5, 0.5}}}, 2000);
  EXPECT_TRUE(draw_within(16, scene, SideCamera{}));
}

TEST(Overdraw, ThreadsDoNotChangeWhatIsRefused) {
  const Scene scene = crowd_of({.position = {64, 0}, .drawable = Rectangle{{900, 900}, mist, {0.5, 0.5}}}, 200);
  for (const Camera& camera : {Camera{SideCamera{}}, Camera{FirstPersonCamera{}}}) {
    std::uint64_t refused = 1, enough = 1024;
    while (enough - refused > 1)
      (draw_within((refused + enough) / 2, scene, camera) ? enough : refused) = (refused + enough) / 2;
    EXPECT_TRUE(draw_within(enough, scene, camera, 3));
    EXPECT_FALSE(draw_within(refused, scene, camera, 3));
  }
}

TEST(Overdraw, ARendererDrawsOnAfterARefusal) {
  const Node node{.position = {64, 0}, .drawable = Rectangle{{900, 900}, mist, {0.5, 0.5}}};
  Scene light = crowd_of(node, 2);
  for (const Camera& camera : {Camera{SideCamera{}}, Camera{FirstPersonCamera{}}}) {
    Renderer renderer{{.limits = {.overdraw = 16}}};
    Image frame{budget_frame};
    EXPECT_FALSE(renderer.draw(crowd_of(node, 2000), camera, frame));
    renderer.draw(light, camera, frame).value();
    EXPECT_EQ(frame, draw(light, camera, budget_frame));
  }
}

TEST(Overdraw, ManySortedLayersOfTinyTilesAreNotRefused) {
  const Scene scene = crowd_of({.sort_by_foot = true, .drawable = endless_tiles(4)}, 10);
  Image frame{640, 360};
  const SideCamera camera{.zoom = 0.48};
  EXPECT_TRUE(Renderer{}.draw(scene, camera, frame));
}

TEST(Overdraw, AWorldOfManyLayersLooksAsItsPartsDo) {
  constexpr int side = 80;
  const std::vector<Tile> tiles{{.image = ramp({4, 4})}, {.image = solid({4, 4}, mist)}};
  const TileSet set = std::make_shared<const std::vector<Tile>>(tiles);
  TileLayer map{{.cell = {4, 4}}, set}, whole = map;
  map.set({0, 0}, {1});
  map.set({1, 0}, {.tile = 1, .flip_x = 1});
  map.set({0, 1}, {2});
  Scene world, one_layer;
  for (int i = 0; i < side * side; ++i) {
    const Point at{i % side * 2, i / side * 2};
    world.add({.position = {4.0 * at.x, 4.0 * at.y}, .drawable = map}).value();
    map.for_each(map.extent(), [&](Point cell, TileRef ref) { whole.set({at.x + cell.x, at.y + cell.y}, ref); });
  }
  one_layer.add({.drawable = whole}).value();
  const SideCamera camera{.position = {320.25, 320.25}, .zoom = 0.5};
  EXPECT_EQ(draw(world, camera, {1280, 720}), draw(one_layer, camera, {1280, 720}));
}

}  // namespace
}  // namespace diorama::test
