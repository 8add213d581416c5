#include "routes/following.hpp"
#include "storeys/levels.hpp"
#include "support/files.hpp"
#include "support/random_storeys.hpp"

namespace diorama::test {
namespace {

Scene grid_of(const std::vector<std::string>& rows, Node node = {}) {
  node.drawable =
      Grid{rows, {{'#', {.wall = grey}}, {'D', {.door = red}}, {'L', {.door = blue, .class_name = "locked"}}}};
  Scene scene;
  put(scene, std::move(node));
  return scene;
}

std::vector<LevelPart> doors_of(const Route& route) {
  std::vector<LevelPart> doors;
  for (const Waypoint& point : route.points) {
    if (point.door && (doors.empty() || doors.back() != *point.door)) doors.push_back(*point.door);
  }
  return doors;
}

TEST(WalkerRoute, ExistsJustWhereAFloodFillSaysAndArrives) {
  int found = 0, refused = 0;
  for (unsigned seed = 0; seed < 24; ++seed) {
    Dice dice{seed};
    std::vector<std::string> rows = random_maze(dice, 11);
    for (int i = 0; i < 30; ++i) {
      const int x = dice.from_to(2, 9), y = dice.from_to(2, 9);
      if (rows[y].substr(x - 1, 3) == "# #") rows[y][x] = 'D';
    }
    const Node node{.position = dice.within(999), .rotation = seed % 3 == 0 ? 0 : dice.between(0, 360)};
    const Scene scene = grid_of(rows, node);
    const auto middle = [&](Point cell) {
      return Affine::from(node.position, node.rotation) * Vec2{64.0 * cell.x + 32, 64.0 * cell.y + 32};
    };
    std::vector<std::string> joined = rows;
    flood(joined, {1, 1});
    const Walker walker{.position = middle({1, 1}), .radius = std::array{6.0, 16.0, 24.0, 31.5}[seed % 4]};
    for (int i = 0; i < 6; ++i) {
      const Point cell{dice.from_to(1, 9), dice.from_to(1, 9)};
      if (rows[cell.y][cell.x] != ' ') continue;
      const auto route = find_route(scene, walker, middle(cell));
      ASSERT_EQ(route.has_value(), joined[cell.y][cell.x] == '.') << seed;
      ++(route ? found : refused);
      if (!route) continue;
      EXPECT_TRUE(arrives(scene, walker, *route)) << seed;
    }
  }
  EXPECT_GT(found, 20);
  EXPECT_GT(refused, 20);
}

/// Wherever a walker gets by blundering about, there is a route to.
void expect_route_to_where_it_wanders(const Scene& scene, Walker walker, Dice& dice) {
  move(scene, walker, 1);
  Walker wanderer = walker;
  for (int stride = 0; stride < 200; ++stride) {
    if (stride % 25 == 0) wanderer.velocity = direction(dice.between(0, 360)) * 200;
    move(scene, wanderer, 1.0 / 30);
    if (wanderer.ground) continue;
    const Vec2 velocity = std::exchange(wanderer.velocity, {});
    move(scene, wanderer, 2);
    wanderer.velocity = velocity;
  }
  const auto route = find_route(scene, walker, wanderer.position, {.to_height = wanderer.feet});
  EXPECT_TRUE(arrives(scene, walker, must(route)));
}

TEST(WalkerRoute, ReachesAllOfSeededStoreys) {
  for (int seed = 0; seed < 16; ++seed) {
    SCOPED_TRACE(seed);
    const Shot shot = random_storeys(seed);
    Dice dice{static_cast<unsigned>(seed)};
    const Vec2 start = std::get<FirstPersonCamera>(shot.camera).position;
    const double feet = storey_at(shot.scene, start, dice.between(0, 150)).floor;
    if (seed == 8) continue;  // That start is wedged between two floors.
    expect_route_to_where_it_wanders(
        shot.scene, {.position = start, .feet = feet, .radius = dice.between(6, 18), .height = 30}, dice);
  }
}

TEST(WalkerRoute, NamesShutDoorsAndGoesRoundLockedOnes) {
  Scene scene = grid_of({"#######", "#  L  #", "#  #  #", "#  D  #", "#######"});
  const NodeId grid = scene.children(Scene::root()).front();
  const Walker walker{.position = {96, 96}};
  const Vec2 goal{352, 96};
  const LevelPart locked{grid, Point{3, 1}}, plain{grid, Point{3, 3}};
  const Route straight = must(find_route(scene, walker, goal));
  EXPECT_EQ(doors_of(straight), std::vector{locked});
  EXPECT_EQ(usable_part(scene, {.position = straight.points[1].position}, 0), locked);

  const Route round =
      must(find_route(scene, walker, goal, {.locked = [&](const LevelPart& door) { return door == locked; }}));
  EXPECT_EQ(doors_of(round), std::vector{plain});
  EXPECT_TRUE(arrives(scene, walker, round));

  const RouteOptions no_hands{.locked = [](const LevelPart& /*door*/) { return true; }};
  EXPECT_FALSE(find_route(scene, walker, goal, no_hands));
  scene.edit<Grid>(grid)->set_open({3, 1}, 1);
  scene.update();
  EXPECT_EQ(must(find_route(scene, walker, goal, no_hands)).points.size(), 2U);
}

TEST(WalkerRoute, OpensADoorThatHasShutSinceTheRouteWasFound) {
  const Mover rises{.moves = Mover::Moves::ceiling, .to = 100, .speed = 200, .wait = 1};
  for (Scene scene :
       {grid_of({"      D "}), corridor_of({{}, {}, {}, {}, {}, {}, {0, 0, {rises}}, {}}, Made::of_sectors)}) {
    Walker walker{.position = {32, 32}};
    const Vec2 goal{480, 32};
    Movers movers{{.wait_seconds = 1}};
    ASSERT_TRUE(movers.open(scene, doors_of(must(find_route(scene, walker, goal))).at(0)));
    advance(scene, movers, walker, 0.7);
    ASSERT_TRUE(line_of_sight(scene, walker.position, goal));

    Route route = must(find_route(scene, walker, goal));
    for (int frame = 0; frame < 400 && steer(route, walker, 100, 0.05); ++frame) {
      if (route.points[0].door) movers.open(scene, *route.points[0].door);
      advance(scene, movers, walker, 0.05);
    }
    EXPECT_NEAR(walker.position.x, goal.x, 0.1);
  }
}

TEST(WalkerRoute, MayBeAskedForOnEveryFrame) {
  Scene scene = grid_of({"#######", "# #   #", "# #D# #", "#   # #", "#######"});
  Walker guard{.position = {96, 96}};
  guard.node = put(scene, {.drawable = Sprite{.image = red, .radius = 16}});
  Movers movers;
  for (int frame = 0; frame < 150; ++frame) {
    Route route = must(find_route(scene, guard, {352, 224}));
    if (steer(route, guard, 200, 1 / 30.0) && route.points[0].door) movers.open(scene, *route.points[0].door);
    advance(scene, movers, guard, 1 / 30.0);
  }
  EXPECT_AT(scene.position(guard.node), 352, 224);
}

TEST(WalkerRoute, SlipsBetweenPillarsJustWhenItFits) {
  for (const double angle : {0.0, 20.0, 45.0}) {
    Scene scene = grid_of({"#####", "#   #", "#   #", "#####"}, {.rotation = angle});
    const NodeId room = scene.children(Scene::root()).front();
    for (const Vec2 place : {Vec2{150, 86}, Vec2{170, 165}}) {
      put(scene, {.position = place, .drawable = Sprite{.radius = 22}}, room);
    }
    const Vec2 from = scene.world(room) * Vec2{90, 170}, to = scene.world(room) * Vec2{230, 170};
    const double half_gap = length({20, 79}) / 2 - 22;
    const Walker slim{.position = from, .radius = half_gap - 0.3};
    EXPECT_TRUE(arrives(scene, slim, must(find_route(scene, slim, to)))) << angle;
    EXPECT_FALSE(find_route(scene, Walker{.position = from, .radius = half_gap + 0.3}, to)) << angle;
  }
}

class CorridorRoute : public BothKinds {
 protected:
  std::optional<Route> route_to(int number) { return find_route(scene, hero, {64.0 * number + 32, 32}); }
};
ON_BOTH_KINDS(CorridorRoute);

TEST_P(CorridorRoute, ClimbsStepsAndDropsOneWay) {
  build({{0, 200}, {24, 200}, {48, 200}, {72, 200}, {0, 200}, {0, 200}});
  const Route route = must(route_to(5));
  EXPECT_TRUE(arrives(scene, hero, route));
  EXPECT_EQ(must(route_to(3)).points.back().height, 72);
  hero.position = route.points.back().position;
  EXPECT_FALSE(route_to(0));
  hero.step = 72;
  hero.height = 80;
  EXPECT_TRUE(route_to(0));
}

TEST_P(CorridorRoute, NeedsHeadroomAndTakesALiftAsItStands) {
  build({{0, 128}, {0, 50}, {0, 128}, {64, 128, {{.to = 0, .tag = "lift"}}}, {0, 128}});
  EXPECT_FALSE(route_to(2));
  hero.height = 50;
  EXPECT_TRUE(route_to(2));
  EXPECT_FALSE(route_to(4));
  movers.start(scene, "lift");
  play(1);
  EXPECT_TRUE(arrives(scene, hero, must(route_to(4))));
}

TEST_P(CorridorRoute, OpensCeilingsThatAHandRaises) {
  const Mover rises{.moves = Mover::Moves::ceiling, .to = 100, .speed = 200, .wait = 2};
  Mover remote = rises;
  remote.by_hand = false;
  build({{}, {0, 0, {rises}}, {}, {0, 0, {rises}}, {}, {0, 0, {remote}}, {}});
  const Route route = must(route_to(4));
  EXPECT_EQ(doors_of(route), (std::vector{square(1).part, square(3).part}));
  EXPECT_TRUE(arrives(scene, hero, route));
  EXPECT_FALSE(route_to(6));
}

TEST(WalkerRoute, ADoorWithASwitchOnOneSideOpensFromThatSide) {
  const Mover rises{.moves = Mover::Moves::ceiling, .to = 100, .speed = 200, .tag = "door", .by_hand = false};
  const Scene scene = corridor_of({{}, {0, 0, {rises}, Trigger{{"door"}}}, {}}, Made::of_sectors);
  const Walker west{.position = {32, 32}}, other{.position = {160, 32}};
  const Route route = must(find_route(scene, west, other.position));
  EXPECT_TRUE(doors_of(route).at(0).line);
  EXPECT_TRUE(arrives(scene, west, route));
  EXPECT_FALSE(find_route(scene, other, west.position));
}

TEST(WalkerRoute, TellsARoomFromTheRoomAboveIt) {
  Scene scene;
  Sectors::Plan hall{.wall = grey,
                     .areas = {{.points = {{0, 0}, {400, 0}, {400, 300}, {0, 300}}, .ceiling_height = 300}}};
  for (int i = 1; i <= 4; ++i) hall.areas.push_back({.points = stretch(100 + 40 * i, 400), .floor_height = 20 * i});
  put(scene, {.drawable = Sectors{hall}});
  const Sectors::Area catwalk{
      .points = {{350, 64}, {360, 64}, {360, 250}, {50, 250}, {50, 240}, {350, 240}}, .floor = green, .walled = false};
  put(scene, {.drawable = Sectors{{.areas = {catwalk}}}, .base = 80});

  Walker walker{.position = {60, 245}};
  EXPECT_EQ(must(find_route(scene, walker, {100, 245})).points.size(), 2U);
  const Route up = must(find_route(scene, walker, {100, 245}, {.to_height = 80}));
  EXPECT_EQ(up.points.back().height, 80);
  EXPECT_GT(up.length, 700);
  EXPECT_TRUE(arrives(scene, walker, up));

  walker.feet = 80;
  const Route down = must(find_route(scene, walker, {100, 245}));
  EXPECT_LT(down.length, 120);
  EXPECT_TRUE(arrives(scene, walker, down));
}

TEST(WalkerRoute, ArrivesAtTheThingsOfFreedoomsMaps) {
  SKIP_WITHOUT_FREEDOOM();
  int found = 0, doors = 0;
  for (const char* map : {"MAP01", "MAP02", "MAP03", "MAP05"}) {
    const Scene scene = load(freedoom("freedoom2.wad"), {.level = map}).value();
    const Vec2 start = scene.settings().first_person_camera.position;
    const Walker walker{.position = start, .feet = storey_at(scene, start).floor};
    const std::vector<NodeId> things = scene.children(scene.parent(scene.find_class("start").front()));
    Dice dice{7};
    expect_route_to_where_it_wanders(scene, walker, dice);
    for (int i = 0; i < 8; ++i) {
      const auto route = find_route(scene, walker, scene.position(dice.among(things)));
      if (!route) continue;
      ++found;
      doors += static_cast<int>(doors_of(*route).size());
      EXPECT_TRUE(arrives(scene, walker, *route)) << map << ", " << i;
    }
  }
  EXPECT_GE(found, 5);
  EXPECT_GE(doors, 3);
}

}  // namespace
}  // namespace diorama::test
