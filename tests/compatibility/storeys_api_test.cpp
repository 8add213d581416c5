#include <gtest/gtest.h>

#include <diorama/diorama.hpp>

namespace {

using namespace diorama;

Sectors hall_with_a_lift() {
  const Sectors::Face panel{
      .art = white, .offset = {1, 2}, .anchor = Sectors::Anchor::near_floor, .size = Vec2{8, 8}, .switched = black};
  const Trigger call{.tags = {"lift"}, .when = Trigger::When::used, .once = false};
  const Mover down{.moves = Mover::Moves::floor, .to = 0, .speed = 48, .wait = 5, .tag = "lift", .by_hand = false};
  const Sectors::Area hall{.name = "hall",
                           .points = {{0, 0}, {256, 0}, {256, 64}, {0, 64}},
                           .floor_height = 0,
                           .ceiling_height = 128,
                           .floor = white,
                           .ceiling = white,
                           .wall = white,
                           .upper = white,
                           .lower = white,
                           .light = 0.5,
                           .sky_floor = false,
                           .sky_ceiling = false,
                           .walled = true,
                           .inherits = true,
                           .class_name = "room",
                           .properties = {}};
  const Sectors::Edge face{.upper = {},
                           .middle = {},
                           .lower = panel,
                           .scroll = {},
                           .walled = false,
                           .blocks = false,
                           .trigger = call,
                           .class_name = "switch",
                           .properties = {}};
  const Sectors::Area lift{.name = "lift",
                           .points = {{128, 0}, {256, 0}, {256, 64}, {128, 64}},
                           .floor_height = 48,
                           .edges = {{3, face}},
                           .movers = {down}};
  const Sectors::Line far_away{
      .from = {0, 900},
      .to = {9, 900},
      .front = Sectors::Side{.area = 0, .upper = {}, .middle = panel, .lower = {}, .scroll = {}},
      .back = {},
      .walled = false,
      .blocks = false,
      .trigger = {},
      .class_name = "",
      .properties = {}};
  return Sectors{Sectors::Plan{.wall = white, .areas = {hall, lift}, .lines = {far_away}, .contrast = 0}};
}

TEST(StoreysApi, SectorsAndCellsChangeInPlace) {
  Sectors sectors = hall_with_a_lift();
  EXPECT_EQ(sectors.find("lift"), 1);
  EXPECT_EQ(sectors.area_at({200, 30}), 1);
  EXPECT_TRUE(sectors.set_floor_height(1, 8) && sectors.set_ceiling_height(1, 99) && sectors.set_light(1, 1));
  EXPECT_EQ(sectors.areas()[1].ceiling_height, 99);
  EXPECT_EQ(sectors.lines()[0], sectors.plan().lines.at(0));
  EXPECT_TRUE(Sectors{}.areas().empty());

  Grid grid{Size{1, 1}};
  grid.set({0, 0},
           {.floor_height = 1, .ceiling_height = 2, .upper = white, .lower = white, .movers = {}, .trigger = {}});
  EXPECT_TRUE(grid.set_floor_height({0, 0}, 3) && grid.set_ceiling_height({0, 0}, 70));
  EXPECT_EQ(grid.at({0, 0}).floor_height, 3);
}

TEST(StoreysApi, AWalkerCallsALiftAndRidesIt) {
  Scene scene;
  const NodeId level = scene.add({.drawable = hall_with_a_lift(), .base = 0, .trigger = {}}).value();
  EXPECT_TRUE(scene.set_base(level, 10) && scene.set_trigger(level, std::nullopt));
  scene.update();
  EXPECT_EQ(scene.base(level), scene.inherited(level).base);

  Walker hero{.position = {100, 32},
              .feet = 10,
              .velocity = {},
              .rise = 0,
              .radius = 16,
              .height = 56,
              .step = 24,
              .gravity = 1200,
              .ignore = {},
              .ground = {}};
  Movers movers{DoorOptions{}};
  EXPECT_TRUE(movers.use(scene, usable_part(scene, hero, 0, 1.5).value_or(LevelPart{}), hero.position));
  EXPECT_FALSE(movers.start(scene, "lift"));
  hero.velocity = {64, 0};
  while (movers.busy()) {
    movers.advance(scene, 0.125, {&hero, 1});
    scene.update();
    const Vec2 from = hero.position;
    move(scene, hero, 0.125);
    movers.cross(scene, from, hero);
  }
  const Storey storey = storey_at(scene, hero.position, hero.feet);
  EXPECT_EQ(hero.feet, 58);
  EXPECT_EQ(storey.floor, 58);
  EXPECT_EQ(storey.ceiling, 138);
  EXPECT_EQ(storey.part, (LevelPart{.node = level, .cell = {}, .area = 1, .line = {}}));
}

TEST(StoreysApi, RaysAndPicksKnowHeights) {
  Scene scene;
  scene.settings().environment.glow = 10;
  scene.settings().environment.sky.stretch = 1;
  scene.add({.drawable = hall_with_a_lift()}).value();
  scene.add({.position = {0, 500}, .drawable = Sprite{.offset = {1, 2}}}).value();
  scene.update();

  const RayHit hit = cast_ray(scene, {32, 32}, 0, {.height = 20, .pitch = -45}).value_or(RayHit{});
  EXPECT_EQ(hit.surface, Surface::floor);
  EXPECT_EQ(hit.height, 0);
  EXPECT_EQ(hit.normal_up, 1);
  EXPECT_EQ(hit.area, 0);
  EXPECT_EQ(hit.line, std::nullopt);
  EXPECT_TRUE(line_of_sight(scene, {32, 32}, {200, 32}, {.height = 50, .to_height = 90}));

  const Pick seen = pick(scene, FirstPersonCamera{.position = {32, 32}, .feet = 1}, {3, 3}, {1, 1}).value_or(Pick{});
  EXPECT_EQ(seen.surface, Surface::lower);
  EXPECT_NEAR(seen.distance, 96, 1e-6);
  EXPECT_EQ(seen.normal, (Vec2{-1, 0}));
  EXPECT_EQ(seen.normal_up, 0);
  EXPECT_EQ(seen.area, 0);
  EXPECT_TRUE(seen.line);
}

TEST(StoreysApi, TracksNameAreasAndLoadsTakeBases) {
  for (const Channel channel : {Channel::feet, Channel::base, Channel::floor_height, Channel::ceiling_height}) {
    EXPECT_EQ((Track{.channel = channel, .keys = {{0, 2}}, .area = "lift"}).at(0), 2);
  }
  EXPECT_FALSE(load("absent.wad", {.bases = {"game.wad"}}));
}

TEST(StoreysApi, TracksRaiseCamerasNodesAndAreas) {
  Scene scene;
  scene.settings().view = View::first_person;
  scene.settings().camera_animation = {{{Channel::feet, {{0, 5}}}}};
  const Animation animation{{{.channel = Channel::base, .keys = {{0, 10}}},
                             {.channel = Channel::floor_height, .keys = {{0, 20}}, .area = "lift"},
                             {.channel = Channel::ceiling_height, .keys = {{0, 90}}, .area = "lift"}}};
  scene.add({.drawable = hall_with_a_lift(), .animation = animation}).value();
  scene.update(1);
  EXPECT_EQ(std::get<FirstPersonCamera>(scene.camera()).feet, 5);
  const Storey storey = storey_at(scene, {200, 32}, 40);
  EXPECT_TRUE(storey.floor == 30 && storey.ceiling == 100);
}

/// A room 128 tall, and east of it an alcove from 48 to 96, with `edge` between them at x = 128.
Scene room_with_an_alcove(const Sectors::Edge& edge) {
  const Sectors::Area room{.points = {{0, 0}, {256, 0}, {256, 64}, {0, 64}}, .ceiling_height = 128, .ceiling = white};
  const Sectors::Area alcove{.points = {{128, 0}, {256, 0}, {256, 64}, {128, 64}},
                             .floor_height = 48,
                             .ceiling_height = 96,
                             .edges = {{3, edge}}};
  Scene scene;
  scene.add({.name = "level", .drawable = Sectors{{.wall = white, .areas = {room, alcove}}}}).value();
  scene.update();
  return scene;
}

TEST(StoreysApi, RaysTellTheSurfacesOfSectorsApart) {
  Scene scene = room_with_an_alcove({.middle = {white}});
  const auto met = [&](double height, double pitch) {
    return cast_ray(scene, {32, 32}, 0, {.height = height, .pitch = pitch}).value_or(RayHit{}).surface;
  };
  EXPECT_EQ(met(20, 0), Surface::lower);
  EXPECT_EQ(met(70, 0), Surface::middle);
  EXPECT_EQ(met(110, 0), Surface::upper);
  EXPECT_EQ(met(110, 45), Surface::ceiling);

  EXPECT_TRUE(scene.edit<Sectors>(scene.find("level"))->set_floor_height(1, 8));
  scene.update();
  EXPECT_EQ(storey_at(scene, {200, 32}).floor, 8);
}

TEST(StoreysApi, AnImageHangsFromItsAnchor) {
  using Anchor = Sectors::Anchor;
  for (const auto& [anchor, top] : {std::pair{Anchor::automatic, 48.0},
                                    {Anchor::base, 256},
                                    {Anchor::near_floor, 256},
                                    {Anchor::near_ceiling, 128},
                                    {Anchor::far_floor, 48},
                                    {Anchor::far_ceiling, 96}}) {
    const Scene scene = room_with_an_alcove({.lower = {.art = white, .anchor = anchor, .size = Vec2{64, 256}}});
    EXPECT_NEAR(cast_ray(scene, {32, 32}, 0, {.height = 20}).value_or(RayHit{}).uv.y, (top - 20) / 256, 1e-3);
  }
}

TEST(StoreysApi, ATripwireMovesACeilingAndADoorOnce) {
  const Cell wire{.trigger = Trigger{.tags = {"trap"}, .when = Trigger::When::crossed, .once = true}};
  const Cell door{.door = white, .movers = {{.moves = Mover::Moves::door, .to = 1, .speed = 1, .tag = "trap"}}};
  const Cell roof{.movers = {{.moves = Mover::Moves::ceiling, .to = 96, .wait = 1, .tag = "trap"}}};
  Scene scene;
  const NodeId level = scene.add({.drawable = Grid{{" w Dr"}, {{'w', wire}, {'D', door}, {'r', roof}}}}).value();
  scene.update();
  const auto cell = [&](int x) { return scene.get<Grid>(level)->at({x, 0}); };
  const Walker hero{.position = {160, 32}};
  EXPECT_EQ(usable_part(scene, hero, 0), (LevelPart{level, Point{3, 0}}));
  const Pick seen = pick(scene, FirstPersonCamera{hero.position}, {3, 3}, {1, 1}).value_or(Pick{});
  EXPECT_TRUE(seen.surface == Surface::door && seen.face == Face::west);

  Movers movers;
  EXPECT_TRUE(movers.cross(scene, {32, 32}, hero) && movers.advance(scene, 1));
  EXPECT_TRUE(cell(3).open == 1 && cell(4).ceiling_height == 96);
  for (int frame = 0; frame < 100 && movers.busy(); ++frame) movers.advance(scene, 0.125);
  scene.update();
  EXPECT_TRUE(cell(3).open == 1 && cell(4).ceiling_height == 64);
  EXPECT_FALSE(movers.cross(scene, {32, 32}, hero));
  EXPECT_TRUE(movers.start(scene, "trap"));
}

TEST(StoreysApi, GridsAreCopiedAndMoved) {
  const Grid first{{"#"}, {{'#', {.wall = white}}}};
  Grid copy = first;
  EXPECT_TRUE(copy.set({0, 0}, {}) && first.at({0, 0}).is_wall());
  copy = first;
  const Grid moved = std::move(copy);
  EXPECT_TRUE(moved.at({0, 0}).is_wall());
}

}  // namespace
