#include "storeys/levels.hpp"

namespace diorama::test {
namespace {

class Moving : public BothKinds {};
ON_BOTH_KINDS(Moving);

const Mover door{.moves = Mover::Moves::ceiling, .to = 100, .speed = 100, .wait = 2};
const Mover lift{.to = 0, .speed = 80, .wait = 1};

TEST_P(Moving, ADoorOpensWaitsAndShutsAtAnyFrameRate) {
  for (const double rate : {4, 120}) {
    build({{}, {0, 0, {door}}, {}});
    movers = Movers{};
    ASSERT_TRUE(use());
    for (const auto& [seconds, height] : {std::pair{0.5, 50}, {2.25, 100}, {0.5, 75}, {1, 0}}) {
      play(seconds, {}, rate);
      EXPECT_NEAR(must(square(1).ceiling), height, 1e-6);
    }
    EXPECT_FALSE(movers.busy());
  }
}

TEST_P(Moving, ADoorStopsTheWalkerUntilItIsOpenAndNeverShutsOnIt) {
  build({{}, {0, 0, {door}}, {}});
  play(1, east);
  EXPECT_AT(hero.position, 48, 32);
  ASSERT_TRUE(use());
  play(1);
  play(0.375, east, 64);
  for (int frame = 0; frame < 600; ++frame) {
    play(1 / 60.0);
    ASSERT_GE(square(1).ceiling, hero.height);
  }
  EXPECT_AT(hero.position, 96, 32);
}

TEST_P(Moving, ALiftCarriesTheWalkerAndTheSpritesOnIt) {
  build({{0, 200}, {80, 200, {lift}}, {80, 200}});
  const Sprite barrel{.image = solid({8, 8}, red)};
  const NodeId rider = put(scene, {.position = {120, 10}, .drawable = barrel, .base = 80});
  const NodeId bystander = put(scene, {.position = {140, 10}, .drawable = barrel, .base = 80});
  ASSERT_TRUE(use());
  play(1);
  EXPECT_NEAR(scene.base(rider), 0, 1e-6);
  EXPECT_EQ(scene.base(bystander), 80);
  play(0.5, east);
  play(1);
  EXPECT_NEAR(hero.feet, 40, 1e-6);
  play(2, east);
  EXPECT_EQ(hero.feet, 80);
  EXPECT_AT(hero.position, 176, 32);
  EXPECT_NEAR(scene.base(rider), 80, 1e-6);
}

TEST_P(Moving, AWalkerWithOneFootOnALiftThatComesLevelStaysOnTheFloor) {
  build({{0, 100}, {10, 200, {lift}}});
  play(0.2, east);
  ASSERT_EQ(hero.feet, 10);
  ASSERT_TRUE(use());
  play(0.5);
  EXPECT_EQ(hero.feet, 0);
}

TEST_P(Moving, ASeededWalkerAmongLiftsAndDoorsStaysBetweenFloorAndCeiling) {
  for (int seed = 0; seed < 20; ++seed) {
    Dice dice(seed);
    std::vector<Square> squares(1);
    for (int i = 0; i < 5; ++i) {
      const Mover floor{.to = 16.0 * dice.from_to(-2, 4), .speed = dice.between(30, 300), .wait = 0.2, .tag = "all"};
      const Mover ceiling{
          .moves = Mover::Moves::ceiling, .to = 32, .speed = dice.between(30, 300), .wait = 0.2, .tag = "all"};
      squares.push_back({16.0 * dice.below(2), 16.0 * dice.from_to(6, 12), {dice.one_in(3) ? ceiling : floor}});
    }
    build(squares);
    hero = {.position = {32, 32}};
    movers = Movers{};
    for (int frame = 0; frame < 600; ++frame) {
      if (dice.one_in(20)) movers.start(scene, "all");
      if (hero.ground && dice.one_in(30)) hero.rise = 300;
      const double rate = dice.between(15, 120);
      play(1 / rate, dice.one_in(12) ? Vec2{dice.between(-200, 300), 0} : hero.velocity, rate);
      const Storey storey = storey_at(scene, hero.position);
      ASSERT_GE(hero.feet, storey.floor) << "seed " << seed << ", frame " << frame;
      ASSERT_LE(hero.feet + hero.height - 1e-4, storey.ceiling) << "seed " << seed << ", frame " << frame;
    }
  }
}

TEST_P(Moving, ALiftDoesNotCrushItsRider) {
  build({{0, 100, {{.to = 90, .speed = 90}}}});
  play(0.1);
  ASSERT_TRUE(use());
  play(3);
  EXPECT_GT(hero.feet, 40);
  EXPECT_LE(hero.feet + hero.height, 100);
}

TEST_P(Moving, EachMoverWithATagKeepsItsOwnTiming) {
  const Mover slow{.to = 20, .speed = 10, .tag = "up", .by_hand = false};
  const Mover fast{.to = -60, .speed = 40, .tag = "up", .by_hand = false};
  build({{}, {0, 128, {slow}}, {0, 128, {fast}}});
  EXPECT_FALSE(use());
  EXPECT_FALSE(movers.start(scene, "down"));
  ASSERT_TRUE(movers.start(scene, "up"));
  play(1);
  EXPECT_NEAR(square(1).floor, 10, 1e-6);
  EXPECT_NEAR(square(2).floor, -40, 1e-6);
}

TEST_P(Moving, AHandSendsAFloorAndItsCeilingThatShareATagOutAndBack) {
  const std::vector<Mover> cabin{{.to = 40, .tag = "cabin"},
                                 {.moves = Mover::Moves::ceiling, .to = 168, .tag = "cabin"}};
  build({{}, {0, 128, cabin}, {0, 128, cabin}});
  for (const double floor : {40, 0}) {
    ASSERT_TRUE(use());
    play(1);
    EXPECT_EQ(square(2).floor, floor);
    EXPECT_EQ(square(2).ceiling, floor + 128);
  }
}

TEST_P(Moving, ACrossedLineWorksADoorOnlyOnceIfItSaysSo) {
  Mover gate = door;
  gate.tag = "gate";
  for (const bool once : {true, false}) {
    build({{}, {.trigger = Trigger{{"gate"}, Trigger::When::crossed, once}}, {}, {0, 0, {gate}}});
    hero = {.position = {32, 32}};
    movers = Movers{};
    play(0.2, east);
    EXPECT_FALSE(movers.busy());
    play(0.2, east);
    EXPECT_TRUE(movers.busy());
    play(0.4, -east);
    play(5);
    play(0.4, east);
    EXPECT_EQ(movers.busy(), !once);
  }
}

TEST_P(Moving, ASwitchOnASpriteIsOutOfReachBehindAShutDoor) {
  build({{}, {0, 0}, {0, 128, {{.to = 8, .tag = "step"}}}});
  const NodeId lever =
      put(scene, {.position = {70, 32}, .drawable = Sprite{solid({8, 40}, red)}, .trigger = Trigger{{"step"}}});
  EXPECT_FALSE(use());
  scene.set_position(lever, {60, 32});
  scene.update();
  ASSERT_TRUE(use());
  play(1);
  EXPECT_EQ(square(2).floor, 8);
}

TEST_P(Moving, AHandReachesIntoANicheAtAnyHeightOfTheBody) {
  for (const auto& [sill, reaches] : {std::pair{4.0, true}, {48, true}, {60, false}}) {
    build({{}, {sill, sill + 12}, {0, 128, {{.to = 8, .tag = "step"}}}});
    put(scene, {.position = {100, 32}, .drawable = Sprite{solid({8, 70}, red)}, .trigger = Trigger{{"step"}}});
    EXPECT_EQ(usable_part(scene, hero, 0).has_value(), reaches) << sill;
  }
}

TEST(Switch, ShowsItsOtherArtForASecond) {
  const Sectors::Edge panel{.middle = {.art = red, .switched = green}, .trigger = Trigger{{"floor"}}};
  Scene scene;
  put(scene, {.drawable = Sectors{{.areas = {{.points = stretch(0, 64),
                                              .edges = {{1, panel}},
                                              .movers = {{.to = 1, .tag = "floor", .by_hand = false}}}}}}});
  const auto ahead = [&] { return draw(scene, FirstPersonCamera{{32, 32}}, {3, 3}).at(1, 1); };
  Movers movers;
  EXPECT_EQ(ahead(), red);
  ASSERT_TRUE(movers.use(scene, must(usable_part(scene, {.position = {32, 32}}, 0)), {32, 32}));
  EXPECT_EQ(ahead(), green);
  movers.advance(scene, 1.1);
  EXPECT_EQ(ahead(), red);
}

TEST(WideLift, CellsThatTouchMoveAsOneAndOthersStay) {
  Scene scene = corridor_of({{}, {80, 200, {lift}}, {80, 200, {lift}}, {}, {80, 200, {lift}}}, Made::of_cells);
  Movers movers;
  ASSERT_TRUE(movers.use(scene, {scene.find("level"), Point{2, 1}}, {}));
  movers.advance(scene, 0.5);
  const Grid& grid = *scene.get<Grid>(scene.find("level"));
  EXPECT_EQ(grid.at({3, 1}).floor_height, 40);
  EXPECT_EQ(grid.at({5, 1}).floor_height, 80);
}

TEST(Movers, OutliveTheirNodes) {
  Scene scene = corridor_of({{0, 0, {door}}}, Made::of_sectors);
  Movers movers;
  ASSERT_TRUE(movers.use(scene, {.node = scene.find("level"), .area = 0}, {}));
  scene.remove(scene.find("level"));
  EXPECT_FALSE(movers.advance(scene, 1));
  EXPECT_FALSE(movers.busy());
}

}  // namespace
}  // namespace diorama::test
