// Polygons as people draw them: by eye, and one over another.

#include "storeys/levels.hpp"
#include "support/dice.hpp"

namespace diorama::test {
namespace {

Scene level_of(std::vector<Sectors::Area> areas) {
  Scene scene;
  put(scene, {.name = "level", .drawable = Sectors{{.wall = grey, .areas = std::move(areas)}}});
  return scene;
}

TEST(Polygons, APassageOnWholePixelsOpensASlantedWall) {
  for (int seed = 0; seed < 60; ++seed) {
    Dice dice(seed);
    const double lean = dice.from_to(-150, 150);
    const auto on_wall = [&](double y) { return Vec2{std::round(300 + lean * y / 301), y}; };
    std::vector<Sectors::Area> areas{{.points = {{0, 0}, {300, 0}, {300 + lean, 301}, {0, 301}}},
                                     {.points = {on_wall(100), {600, 100}, {600, 164}, on_wall(164)}}};
    if (dice.one_in(2)) std::swap(areas[0], areas[1]);
    const Scene scene = level_of(areas);
    for (const double y : {101, 132, 163}) {
      EXPECT_NEAR(must(cast_ray(scene, {50, y}, 0)).distance, 550, 1e-6) << "seed " << seed;
    }
  }
}

TEST(Polygons, RoomsAFractionApartAreJoinedAndAPixelApartAreNot) {
  for (const auto& [gap, seen] : {std::pair{0.4, 96}, {-0.4, 96}, {1, 32}}) {
    const Scene scene =
        level_of({{.points = stretch(0, 64)}, {.points = {{64 + gap, 0.3}, {128, 0}, {128, 64}, {64 + gap, 64.2}}}});
    EXPECT_NEAR(must(cast_ray(scene, {32, 32}, 0)).distance, seen, 1e-6) << gap;
    EXPECT_NEAR(must(cast_ray(scene, {96, 32}, 180)).distance, gap < 1 ? 96 : 31, 1e-6) << gap;
  }
}

TEST(Polygons, RoomsWhoseCornersAreAllALittleOffHaveNoWallBetweenThem) {
  for (int seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    std::vector<Sectors::Area> areas;
    for (int i = 0; i < 16; ++i) {
      // In rows as bricks are, or as tiles.
      const int row = i / 4;
      const double west = 64 * (i % 4) + (seed % 2) * (row % 2) * 20, north = 64 * row;
      Sectors::Area area{.points = stretch(west, west + 64), .floor_height = i};
      for (Vec2& point : area.points) point += Vec2{0, north} + dice.within(0.25);
      areas.insert(areas.begin() + dice.below(i + 1), area);
    }
    const Sectors sectors{{.areas = areas}};
    for (const Sectors::Line& line : sectors.lines()) {
      const bool is_inner = Rect{30, 10, 210, 236}.contains((line.from + line.to) / 2);
      EXPECT_FALSE(is_inner && line.walled) << "seed " << seed << " at " << line.from.x << ", " << line.from.y;
    }
  }
}

TEST(Polygons, TinyOnesKeepTheirShapes) {
  const auto square = [](double x) {
    return Sectors::Area{.points = {{x, 0}, {x + 0.5, 0}, {x + 0.5, 0.5}, {x, 0.5}}};
  };
  const Sectors sectors{{.areas = {square(0), square(0.5 + 1e-9)}}};
  EXPECT_EQ(sectors.lines().size(), 7U);
  EXPECT_EQ(sectors.area_at({0.45, 0.45}), 0);
  EXPECT_EQ(sectors.area_at({0.55, 0.05}), 1);
}

TEST(Polygons, ARugRidesItsLiftAndAPlinthStays) {
  Scene scene = level_of({{.points = stretch(0, 300), .floor_height = 48, .movers = {{.to = 0}}},
                          {.points = stretch(64, 128), .floor = red},
                          {.points = stretch(200, 220), .floor_height = 50}});
  Movers movers;
  ASSERT_TRUE(movers.use(scene, {.node = scene.find("level"), .area = 0}, {}));
  movers.advance(scene, 0.5);
  for (const double x : {32, 96, 250}) EXPECT_EQ(storey_at(scene, {x, 32}).floor, 16) << x;
  EXPECT_EQ(storey_at(scene, {210, 32}).floor, 50);
}

TEST(Polygons, ATripwireStillWorksUnderALaterOne) {
  const Trigger wire{{"step"}, Trigger::When::crossed};
  Scene scene = level_of({{.points = stretch(0, 300), .movers = {{.to = 8, .tag = "step"}}},
                          {.points = stretch(64, 128), .edges = {{3, {.trigger = wire}}}},
                          {.points = stretch(50, 80), .light = 0.5}});
  EXPECT_FALSE(Movers{}.cross(scene, {32, 32}, {.position = {60, 32}}));
  EXPECT_TRUE(Movers{}.cross(scene, {60, 32}, {.position = {70, 32}}));
  EXPECT_EQ(storey_at(scene, {60, 32}).part.area, 2);
}

}  // namespace
}  // namespace diorama::test
