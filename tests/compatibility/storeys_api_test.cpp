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

}  // namespace
