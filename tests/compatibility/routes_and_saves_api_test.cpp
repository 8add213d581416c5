#include <gtest/gtest.h>

#include <diorama/diorama.hpp>

#include "support/files.hpp"

namespace diorama {
namespace {

TEST(RoutesApi, Walkers) {
  Scene scene;
  const Grid grid{{"#####", "# D #", "#####"}, {{'#', {.wall = white}}, {'D', {.door = white}}}};
  scene.add({.drawable = grid}).value();
  Walker guard{.position = {96, 96}, .mask = 1, .node = scene.add({}).value()};
  scene.update();

  const RouteOptions options{.to_height = 0,
                             .range = 500,
                             .mask = 1,
                             .locked = [](const LevelPart& door) { return !door.cell; },
                             .effort = 20'000};
  Route route = find_route(scene, guard, {224, 96}, options).value_or(Route{.points = {}, .length = 0});
  EXPECT_NEAR(route.length, 128, 1e-6);
  EXPECT_TRUE(find_route(scene, guard, {224, 96}));
  EXPECT_FALSE(find_route(scene, guard, {224, 96}, {.locked = [](const LevelPart& /*door*/) { return true; }}));
  Movers movers;
  for (int frame = 0; frame < 100 && steer(route, guard, 100, 0.1); ++frame) {
    const Waypoint next = route.points.front();
    EXPECT_TRUE(next.height == 0 && next.position.y == 96);
    if (next.door) movers.open(scene, *next.door);
    advance(scene, movers, guard, 0.1);
  }
  advance(scene, movers, std::span{&guard, 1}, 0.1);
  EXPECT_NEAR(scene.position(guard.node).x, 224, 0.1);

  EXPECT_TRUE(line_of_sight(scene, {96, 96}, {96, -96}, RayOptions{.mask = 2}));
  EXPECT_FALSE(pick(scene, SideCamera{{32, 32}}, {8, 8}, {4, 4}, PickOptions{.mask = 2}));
  EXPECT_NEAR(slide(scene, {{96, 96}, 8}, {0, -128}, NodeId{}, 2).y, -32, 1e-6);
}

TEST(RoutesApi, BodiesAndSideRays) {
  const std::vector<Tile> tiles{{.id = 1, .collision = TileCollision::none},
                                {.collision = TileCollision::one_way},
                                {.collision = TileCollision::solid}};
  TileLayer layer{{}, std::make_shared<std::vector<Tile>>(tiles)};
  layer.set({1, 0}, {1});
  Scene scene;
  const NodeId map = scene.add({.drawable = layer}).value();
  EXPECT_TRUE(set_solid_tiles(scene, map, SolidTiles{.solid = {1}, .one_way = {2}}));
  Body body{.box = {0, 4, 8, 8}, .mask = 1, .node = scene.add({}).value()};
  advance(scene, std::span{&body, 1}, 0);

  const SideHit hit = cast_side_ray(scene, {0, 8}, {40, 8}, SideRayOptions{.ignore = {}, .mask = 1, .one_way = true})
                          .value_or(SideHit{});
  EXPECT_TRUE(hit.node == map && hit.point == (Vec2{16, 8}) && hit.normal == (Vec2{-1, 0}) && hit.distance == 16);
  EXPECT_TRUE(hit.shape == nullptr && hit.tile->id == 1 && hit.cell == (Point{1, 0}));
  EXPECT_TRUE(overlaps(scene, {0, 0, 40, 40}, Scene::root(), 2).empty());

  EXPECT_TRUE(cast_side_ray(scene, {0, 8}, {40, 8}));
  EXPECT_FALSE(find_route(scene, body, {44, 8}, {.range = 10}));
  Route route = find_route(scene, body, {44, 8}).value_or(Route{});
  for (int frame = 0; frame < 100 && steer(route, body, 100, 0.1); ++frame) advance(scene, body, 0.1);
  EXPECT_NEAR(scene.position(body.node).x, 44, 0.1);
  const SideCamera camera{.snap = true, .snap_offset = {1, 0}};
  EXPECT_EQ(project(camera, {8, 8}, {}), (Vec2{3, 4}));
}

TEST(SavesApi, GamesAndLevels) {
  const test::Folder folder;
  Scene scene;
  const NodeId boss = scene.add({.name = "boss"}).value();
  scene.update(12);
  const SavedState state{
      .movers = Movers{}, .doors = Doors{}, .walkers = {Walker{}}, .bodies = {Body{}}, .nodes = {boss}, .data = 5};
  save_game(scene, state, folder / "save.json").value();
  const SavedGame saved = load_game(folder / "save.json", LoadOptions{}).value();
  EXPECT_TRUE(saved.scene.time() == 12 && saved.scene.name(saved.state.nodes.at(0)) == "boss" && saved.state.data == 5);

  const auto project = folder.write("world.ldtk", R"({"defs": {}, "worldLayout": "LinearHorizontal", "levels": [
      {"identifier": "A", "iid": "a", "pxWid": 8, "pxHei": 4}, {"identifier": "B", "pxWid": 8, "pxHei": 4}]})");
  const LevelInfo level = list_levels(project, LoadOptions{}).value().at(0);
  EXPECT_TRUE(level.name == "A" && level.id == "a" && level.world.empty() && level.area == (Rect{0, 0, 8, 4}));
  EXPECT_TRUE(level.depth == 0 && level.properties.object().empty());
  const LevelInfo::Neighbour next = level.neighbours.at(0);
  EXPECT_EQ(list_levels(project)->size(), 2U);
  EXPECT_TRUE(next.level == 1 && next.direction == (Point{1, 0}));
}

TEST(SavesApi, TheSceneFileKeepsTileCollisionsAndTheSnapOffset) {
  const Scene scene = load(DIORAMA_SOURCE_DIR "/tests/compatibility/scenes/collisions.scene.json").value();
  EXPECT_EQ(scene.settings().side_camera.snap_offset, (Vec2{0.75, 0}));
  const std::vector<Tile>& tiles = *scene.get<TileLayer>(scene.find("ground"))->tiles();
  EXPECT_TRUE(tiles.at(0).collision == TileCollision::solid && tiles.at(1).collision == TileCollision::one_way &&
              tiles.at(2).collision == TileCollision::none);
}

TEST(SavesApi, AFileOfThisReleaseResumes) {
  SavedGame saved = load_game(DIORAMA_SOURCE_DIR "/tests/compatibility/saves/mid_push.json").value();
  EXPECT_NEAR(saved.scene.time(), 100.75, 1e-9);
  advance(saved.scene, saved.state.movers, saved.state.walkers, 2);
  EXPECT_TRUE(saved.scene.get<Grid>(saved.state.nodes.at(0))->at({5, 1}).is_wall());
}

}  // namespace
}  // namespace diorama
