#include "storeys/levels.hpp"
#include "support/random_storeys.hpp"

namespace diorama::test {
namespace {

class Walking : public BothKinds {};
ON_BOTH_KINDS(Walking);

TEST_P(Walking, ClimbsStairsAndStopsAtALedgeThatIsTooTall) {
  build({{0}, {1}, {25}, {49}, {74, 200}});
  play(4, east);
  EXPECT_AT(hero.position, 256 - 16, 32);
  EXPECT_EQ(hero.feet, 49);
}

TEST_P(Walking, KeepsItsFeetOnStairsGoingDownAndFallsOffACliff) {
  build({{0}, {-20}, {-200}, {-200}});
  for (play(0.1); hero.position.x < 140; play(1 / 60.0, east)) ASSERT_TRUE(hero.ground);
  play(0.2, east);
  EXPECT_FALSE(hero.ground);
  EXPECT_LT(hero.feet, -20);
  EXPECT_GT(hero.feet, -200);
  play(1);
  EXPECT_EQ(hero.feet, -200);
  EXPECT_TRUE(hero.ground);
}

TEST_P(Walking, JumpsAsHighAtAnyFrameRateAndOntoALedge) {
  for (const double rate : {20, 240}) {
    build({{0}, {45, 200}});
    hero = {.position = {32, 32}, .rise = 300};
    play(0.25, {}, rate);
    EXPECT_NEAR(hero.feet, 37.5, 1e-6);
    play(1, east, rate);
    EXPECT_EQ(hero.feet, 45);
  }
}

TEST_P(Walking, BumpsItsHead) {
  build({{0, 70}});
  hero.rise = 1000;
  play(1 / 60.0);
  EXPECT_EQ(hero.feet, 70 - 56);
  EXPECT_LE(hero.rise, 0);
}

TEST_P(Walking, StopsAtAnOpeningThatIsTooLow) {
  for (const Square& opening : {Square{0, 55}, Square{20, 75}}) {
    build({{}, opening, {}});
    hero = {.position = {32, 32}};
    play(2, east);
    EXPECT_AT(hero.position, 48, 32);
    hero.height = 55;
    play(2, east);
    EXPECT_AT(hero.position, 176, 32);
  }
}

TEST_P(Walking, PassesBeneathAHangingSpriteAndNotThroughALowOne) {
  build({{}, {}, {}, {}});
  const Sprite pillar{.image = solid({8, 20}, red), .radius = 20};
  put(scene, {.position = {96, 32}, .elevation = 57, .drawable = pillar});
  put(scene, {.position = {200, 32}, .elevation = 50, .drawable = pillar});
  play(3, east);
  EXPECT_AT(hero.position, 200 - 36, 32);
}

TEST_P(Walking, GoesUnderABridgeOrOverIt) {
  build({{0, 200}, {0, 200}, {0, 200}});
  const Sectors deck{{.areas = {{.points = stretch(0, 128), .floor_height = 8, .floor = red, .walled = false}}}};
  const NodeId bridge = put(scene, {.drawable = deck, .base = 64});
  play(0.5, east);
  EXPECT_EQ(hero.feet, 0);
  EXPECT_EQ(storey_at(scene, hero.position).ceiling, 64);
  EXPECT_EQ(storey_at(scene, hero.position, 100).part, (LevelPart{.node = bridge, .area = 0}));

  hero = {.position = {32, 32}, .feet = 100};
  play(0.5, east);
  EXPECT_EQ(hero.feet, 72);
  play(2, east);
  EXPECT_EQ(hero.feet, 0);
}

TEST_P(Walking, StepsOntoAFloorThatLiesOnAWall) {
  for (const double wall_top : {70.0, 79.0, 80.0}) {
    for (const double landing_ceiling : {64.0, 40.0}) {
      build({{64, 200}, {0, 200}, {0, 200}});
      const Grid wall{{"#"}, {{'#', {.wall = grey, .height = wall_top}}}};
      const Grid landing{{".."}, {{'.', {.floor = red, .ceiling_height = landing_ceiling}}}};
      put(scene, {.position = {64, 0}, .drawable = wall});
      put(scene, {.position = {64, 0}, .drawable = landing, .base = 80});
      hero = {.position = {32, 32}, .feet = 64};
      play(1, east);
      const bool fits = landing_ceiling > hero.height;
      EXPECT_EQ(hero.feet, fits ? 80 : 64) << wall_top;
      EXPECT_AT(hero.position, fits ? 160.0 : 48.0, 32);
    }
  }
}

TEST_P(Walking, NeverTunnels) {
  build({{}, {}, {100}, {}});
  hero.velocity = {1e7, 0};
  hero.rise = -1e7;
  move(scene, hero, 1);
  EXPECT_AT(hero.position, 112, 32);
  EXPECT_EQ(hero.feet, 0);
}

TEST_P(Walking, RidesAFloorThatATrackMoves) {
  build({{0, 400}});
  Node level = scene.node(scene.find("level"));
  if (auto* sectors = std::get_if<Sectors>(&level.drawable)) {
    Sectors::Plan plan = sectors->plan();
    plan.areas[0].name = "lift";
    *sectors = Sectors{plan};
  }
  level.animation.tracks = {{Channel::floor_height, {{0, 0}, {1, 200}, {1.1, -100}}, Loop::once, {1, 1}, "lift"}};
  scene.set_node(scene.find("level"), level).value();
  play(1);
  EXPECT_NEAR(hero.feet, 200, 1e-6);
  play(0.1);
  EXPECT_NEAR(hero.feet, -100, 1e-6);
}

/// Says what the point of a body is in; empty if it is in nothing.
std::string fault_at(const std::vector<PlainStorey>& storeys, Vec2 point, const Walker& body) {
  constexpr double slack = 1e-4;
  const double feet = body.feet + slack, head = body.feet + body.height - slack;
  for (const PlainStorey& storey : storeys) {
    const Sectors::Area* area = storey.at(point);
    if (storey.base != 0) {
      if (area != nullptr && head > storey.base && feet < storey.base + area->floor_height.value()) return "a bridge";
    } else if (area == nullptr) {
      return "a wall";
    } else if (feet < area->floor_height || head > area->ceiling_height) {
      return "a floor or a ceiling";
    }
  }
  return "";
}

std::string fault_of(const std::vector<PlainStorey>& storeys, const Walker& body) {
  std::string fault = fault_at(storeys, body.position, body);
  for (int angle = 0; angle < 360 && fault.empty(); angle += 30) {
    fault = fault_at(storeys, body.position + direction(angle) * (body.radius - 0.01), body);
  }
  return fault;
}

TEST(SeededWalker, NeverEndsInAWallOrBelowAFloor) {
  for (int seed = 0; seed < 30; ++seed) {
    const Shot shot = random_storeys(seed);
    const std::vector<PlainStorey> storeys = PlainStorey::all_of(shot.scene);
    Dice dice(seed);
    Walker body{.radius = dice.between(4, 20), .height = dice.between(20, 60), .step = dice.between(0, 30)};
    do {
      body.position = dice.within(150);
      body.feet = dice.between(0, 150);
    } while (!fault_of(storeys, body).empty());

    double travelled = 0;
    for (int frame = 0; frame < 400; ++frame) {
      if (dice.one_in(6)) body.velocity = dice.within(dice.one_in(8) ? 20000 : 400);
      if (body.ground && dice.one_in(6)) body.rise = dice.between(0, 700);
      const Vec2 from = body.position;
      move(shot.scene, body, dice.between(0, 0.06));
      travelled += length(body.position - from);
      ASSERT_EQ(fault_of(storeys, body), "") << "seed " << seed << ", frame " << frame;
    }
    EXPECT_GT(travelled, 1000) << "seed " << seed;
  }
}

}  // namespace
}  // namespace diorama::test
