#include <gtest/gtest.h>

#include <array>
#include <limits>
#include <utility>

#include "query/levels.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

// '#' is a wall, 'P' one to push, 'l' a low one, 'g' a grate with a bar down its middle, and 'D' a door.
Grid maze(const std::vector<std::string>& rows) {
  const Texture bricks = ramp({64, 64});
  const Texture grate{paint({3, 1}, [](int x, int /*y*/) { return x == 1 ? white : transparent; })};
  return {rows,
          {{'#', {.wall = bricks}},
           {'P', {.wall = bricks, .pushable = true}},
           {'l', {.wall = bricks, .height = 20}},
           {'g', {.wall = grate, .see_through = true}},
           {'D', {.door = bricks}}}};
}

std::vector<std::string> random_rows(Dice& dice) {
  std::vector<std::string> rows(9, std::string(9, ' '));
  for (std::string& row : rows) {
    for (char& cell : row) cell = dice.one_in(4) ? '#' : ' ';
  }
  rows[4][4] = ' ';
  return rows;
}

Node randomly_placed(Dice& dice, Grid grid) {
  return {.position = dice.in({-1e5, -1e5, 2e5, 2e5}),
          .rotation = dice.one_in(3) ? 0 : dice.between(0, 360),
          .scale = {dice.between(0.6, 2) * (dice.one_in(4) ? -1 : 1), dice.between(0.6, 2)},
          .drawable = std::move(grid)};
}

using Side = std::pair<Vec2, Vec2>;

std::vector<Side> every_face(const std::vector<std::string>& rows, const Affine& world) {
  std::vector<Side> faces;
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      const auto corner = [&](int right, int down) { return world * Vec2{64.0 * (x + right), 64.0 * (y + down)}; };
      if (rows[y][x] != '#') continue;
      faces.insert(faces.end(), {{corner(0, 0), corner(1, 0)},
                                 {corner(1, 0), corner(1, 1)},
                                 {corner(1, 1), corner(0, 1)},
                                 {corner(0, 1), corner(0, 0)}});
    }
  }
  return faces;
}

double distance_along(Vec2 from, Vec2 way, const std::vector<Side>& faces) {
  double nearest = std::numeric_limits<double>::infinity();
  for (const auto& [a, b] : faces) {
    const double along = cross(a - from, way) / cross(way, b - a), t = cross(a - from, b - a) / cross(way, b - a);
    if (along >= 0 && along <= 1 && t >= 0) nearest = std::min(nearest, t);
  }
  return nearest;
}

double clearance(Vec2 point, const std::vector<Side>& faces) {
  double nearest = std::numeric_limits<double>::infinity();
  for (const auto& [a, b] : faces) {
    const double along = std::clamp(dot(point - a, b - a) / dot(b - a, b - a), 0.0, 1.0);
    nearest = std::min(nearest, length(a + (b - a) * along - point));
  }
  return nearest;
}

class Maze : public testing::Test {
 protected:
  void build(const std::vector<std::string>& rows) { level = put(scene, {.drawable = maze(rows)}); }
  [[nodiscard]] const Cell& cell(int x, int y) const { return scene.get<Grid>(level)->at({x, y}); }

  void wait(double seconds, std::span<const Circle> bodies = {}, int frames = 30) {
    for (int i = 0; i < frames; ++i) {
      doors.advance(scene, seconds / frames, bodies);
      scene.update();
    }
  }

  Scene scene;
  NodeId level;
  Doors doors{{.slide_seconds = 1, .wait_seconds = 3}};
};

TEST_F(Maze, ARayGivesTheCellTheFaceAndTheTexel) {
  build({"####", "#  #", "####"});
  const RayHit east = must(cast_ray(scene, {80, 74.5}, 0, {.height = 15.5}));
  EXPECT_EQ(east.node, level);
  EXPECT_EQ(east.surface, Surface::wall);
  EXPECT_EQ(east.distance, 112);
  EXPECT_EQ(east.cell, (Point{3, 1}));
  EXPECT_EQ(east.face, Face::west);
  EXPECT_EQ(east.texel, (Point{10, 48}));
  EXPECT_AT(east.uv * 64, 10.5, 48.5);
  EXPECT_AT(east.point, 192, 74.5);
  EXPECT_AT(east.normal, -1, 0);

  const RayHit west = must(cast_ray(scene, {80, 74.5}, 180));
  EXPECT_EQ(west.face, Face::east);
  EXPECT_EQ(west.texel.x, 53);
  EXPECT_FALSE(cast_ray(scene, {80, 74.5}, 0, {.range = 111}));
}

TEST_F(Maze, EveryRayFromAGridLineHits) {
  build({"####", "#  #", "#  #", "####"});
  for (int angle = 0; angle < 360; angle += 45) {
    EXPECT_NEAR(must(cast_ray(scene, {128, 128}, angle)).distance, angle % 90 == 0 ? 64 : 64 * std::sqrt(2), 1e-9);
  }
}

TEST_F(Maze, RaysPassOverLowWallsAndThroughHoles) {
  build({" l g #"});
  EXPECT_EQ(must(cast_ray(scene, {0, 10}, 0, {.height = 10})).cell.x, 1);
  EXPECT_EQ(must(cast_ray(scene, {0, 5}, 0)).cell.x, 5);
  EXPECT_EQ(must(cast_ray(scene, {0, 32}, 0)).distance, 192);
  EXPECT_EQ(must(cast_ray(scene, {190, 5}, 20)).face, Face::east);  // The far side of the grate, from within.
  EXPECT_EQ(must(cast_ray(scene, {0, 5}, 0, {.holes = false})).cell.x, 3);
  EXPECT_FALSE(cast_ray(scene, {0, 10}, 0, {.height = 65}));
}

TEST_F(Maze, ARayLeavesTheWallThatItStartsInThoughTheLevelIsFaded) {
  build({"#  #"});
  scene.set_opacity(level, 0.5);
  scene.update();
  EXPECT_EQ(must(cast_ray(scene, {32, 32}, 0)).distance, 160);
}

TEST_F(Maze, RaysMeetThePartOfADoorThatIsLeft) {
  build({"#D#"});
  scene.edit<Grid>(level)->set_open({1, 0}, 0.5);
  scene.update();
  EXPECT_FALSE(cast_ray(scene, {80, 100}, -90));
  const RayHit hit = must(cast_ray(scene, {100.5, 100}, -90));
  EXPECT_EQ(hit.surface, Surface::door);
  EXPECT_EQ(hit.distance, 68);
  EXPECT_EQ(hit.face, Face::south);
  EXPECT_EQ(hit.texel.x, 4);
}

TEST_F(Maze, RaysMeetSpritesAndSegmentsUnlessIgnored) {
  const NodeId guards = put(scene, {});
  const NodeId guard = put(scene, {.position = {100, 0}, .drawable = Sprite{ramp({20, 40})}}, guards);
  const NodeId fence = put(scene, {.drawable = Wall{{5000, -50}, {5100, 50}, white}});
  const RayHit hit = must(cast_ray(scene, {0, 3.5}, 0, {.height = 30.5}));
  EXPECT_EQ(hit.node, guard);
  EXPECT_EQ(hit.surface, Surface::sprite);
  EXPECT_EQ(hit.texel, (Point{13, 9}));
  EXPECT_EQ(must(cast_ray(scene, {0, 11}, 0)).node, fence);
  EXPECT_EQ(must(cast_ray(scene, {}, 0, {.sprites = false})).surface, Surface::segment);
  EXPECT_NEAR(must(cast_ray(scene, {}, 0, {.ignore = guards})).distance, 5050, 1e-9);
  EXPECT_TRUE(line_of_sight(scene, {}, {5000, 0}));
  EXPECT_FALSE(line_of_sight(scene, {}, {5060, 0}));
  EXPECT_TRUE(line_of_sight(scene, {}, {}));
  scene.set_visible(guards, false);
  scene.update();
  EXPECT_EQ(must(cast_ray(scene, {}, 0)).node, fence);
}

TEST(RayProperty, AgreesWithTestingEveryFace) {
  int hits = 0;
  for (unsigned seed = 0; seed < 40; ++seed) {
    Dice dice{seed};
    Scene scene;
    const auto rows = random_rows(dice);
    const Affine world = scene.world(put(scene, randomly_placed(dice, maze(rows))));
    const auto faces = every_face(rows, world);
    for (int i = 0; i < 100; ++i) {
      const Vec2 from = world * (i % 2 == 0 ? dice.in({256, 256, 64, 64}) : dice.in({-300, -300, 290, 1200}));
      const double angle = dice.between(0, 360), expected = distance_along(from, direction(angle), faces);
      const auto hit = cast_ray(scene, from, angle);
      ASSERT_EQ(hit.has_value(), std::isfinite(expected)) << seed;
      if (!hit) continue;
      ++hits;
      ASSERT_NEAR(hit->distance, expected, 1e-6) << seed;
      ASSERT_EQ(rows.at(hit->cell.y).at(hit->cell.x), '#');
      ASSERT_NEAR(clearance(hit->point + hit->normal * 1e-4, faces), 1e-4, 1e-6);
      ASSERT_LT(dot(hit->normal, direction(angle)), 0);
    }
  }
  EXPECT_GT(hits, 1500);
}

TEST_F(Maze, ProjectsByTheLawOfTheCamera) {
  const FirstPersonCamera camera{.position = {10, 20}, .angle = 90, .fov = 90};
  const Projection seen = must(project(scene, camera, {400, 200}, {-15, 120}, 12));
  EXPECT_AT(seen.pixel, 250, 140);
  EXPECT_AT((Vec2{seen.distance, seen.scale}), 100, 2);
  EXPECT_FALSE(project(scene, camera, {400, 200}, {10, 19}));
}

TEST_F(Maze, ABodySlidesAlongWallsAndStopsInCorners) {
  build({"######", "#    #", "######"});
  EXPECT_AT(slide(scene, {{96, 96}, 16}, {150, -100}), 246, 80);
  EXPECT_AT(slide(scene, {{96, 80}, 16}, {150, -0.01}), 246, 80);
  EXPECT_AT(slide(scene, {{96, 96}, 16}, {1e7, 1e7}), 304, 112);
  EXPECT_AT(slide(scene, {{96, 96}, 32}, {100, 5}), 196, 96);
}

TEST_F(Maze, ABodyMeetsDoorsSegmentsAndSolidSprites) {
  build({"#D#"});
  for (const double open : {0.0, 0.9, 1.0}) {
    scene.edit<Grid>(level)->set_open({1, 0}, open);
    scene.update();
    EXPECT_AT(slide(scene, {{96, 100}, 10}, {0, -200}), 96, open < 1 ? 42.0 : -100.0);
  }
  put(scene, {.position = {0, 500}, .drawable = Wall{{100, -50}, {100, 50}, white}});
  put(scene, {.position = {30, 500}, .drawable = Sprite{white}});
  const NodeId pillar = put(scene, {.position = {70, 500}, .drawable = Sprite{.image = white, .radius = 20}});
  EXPECT_AT(slide(scene, {{0, 500}, 10}, {300, 0}), 40, 500);
  EXPECT_AT(slide(scene, {{0, 500}, 10}, {300, 0}, pillar), 90, 500);
}

TEST_F(Maze, ABodyThatStartsInAWallEndsOutsideIt) {
  const std::vector<std::string> rows{"#####", "#####", "## ##", "#####", "#####"};
  build(rows);
  EXPECT_AT(slide(scene, {{160, 120}, 16}, {}), 160, 144);
  const auto faces = every_face(rows, {});
  for (int y = 0; y <= 320; y += 32) {
    for (int x = 0; x <= 320; x += 32) {
      const Vec2 end = slide(scene, {{x * 1.0, y * 1.0}, 16}, {});
      EXPECT_GE(clearance(end, faces), 16 - 1e-5) << x << ", " << y;
      EXPECT_FALSE(cell(static_cast<int>(std::floor(end.x / 64)), static_cast<int>(std::floor(end.y / 64))).is_wall());
    }
  }
}

TEST_F(Maze, ABodyTooWideForItsRoomStaysInIt) {
  build({"###", "# #", "###"});
  EXPECT_TRUE((Rect{64, 64, 64, 64}.contains(slide(scene, {{96, 96}, 50}, {500, 40}))));
}

TEST(SlideProperty, NeverEndsInAWallNorTunnels) {
  for (unsigned seed = 0; seed < 30; ++seed) {
    Dice dice{seed};
    Scene scene;
    const auto rows = random_rows(dice);
    const NodeId level = put(scene, randomly_placed(dice, maze(rows)));
    auto faces = every_face(rows, scene.world(level));
    const std::array<Vec2, 3> fence{{{-100, 40}, {700, 100}, {250, 640}}};
    for (std::size_t i = 0; i < fence.size(); ++i) {
      put(scene, {.drawable = Wall{fence[i], fence[(i + 1) % 3], white}}, level);
      faces.emplace_back(scene.world(level) * fence[i], scene.world(level) * fence[(i + 1) % 3]);
    }
    Circle body{scene.world(level) * Vec2{288, 288}, dice.between(1, 16)};
    double travelled = 0;
    for (int i = 0; i < 150; ++i) {
      const Vec2 motion = direction(dice.between(0, 360)) * (dice.one_in(10) ? 2000 : 40);
      const Vec2 end = slide(scene, body, motion);
      ASSERT_LE(length(end - body.center), length(motion) + 1e-5);
      travelled += length(end - std::exchange(body.center, end));
      ASSERT_GE(clearance(end, faces), body.radius - 1e-5) << "seed " << seed << ", move " << i;
      const Vec2 local = must(scene.convert_point(end, Scene::root(), level));
      ASSERT_FALSE(
          scene.get<Grid>(level)->at({int(std::floor(local.x / 64)), int(std::floor(local.y / 64))}).is_wall());
      for (std::size_t k = 0; k < 3; ++k) ASSERT_GT(cross(fence[(k + 1) % 3] - fence[k], local - fence[k]), 0);
    }
    EXPECT_GT(travelled, 1000) << seed;
  }
}

TEST_F(Maze, OnlyWhatIsInFrontAndInReachCanBeUsed) {
  build({"#D#", "P #", "# #", "# #"});
  EXPECT_EQ(usable_cell(scene, {96, 96}, -90), (GridCell{level, {1, 0}}));
  EXPECT_EQ(usable_cell(scene, {96, 96}, 180), (GridCell{level, {0, 1}}));
  EXPECT_FALSE(usable_cell(scene, {96, 96}, 0));
  EXPECT_FALSE(usable_cell(scene, {96, 200}, -90));
  put(scene, {.drawable = Wall{{64, 70}, {128, 70}, white}});
  EXPECT_FALSE(usable_cell(scene, {96, 96}, -90));
}

TEST_F(Maze, ADoorOpensWaitsAndClosesAlikeAtEveryFrameRate) {
  build({"#D#"});
  for (const int frames : {1, 37}) {
    EXPECT_TRUE(doors.use(scene, {level, {1, 0}}, {96, 96}));
    for (const auto& [seconds, open] : {std::pair{0.25, 0.25}, {2.0, 1.0}, {2.25, 0.5}}) {
      wait(seconds, {}, frames);
      EXPECT_NEAR(cell(1, 0).open, open, 1e-9);
      EXPECT_TRUE(doors.busy());
    }
    wait(1, {}, frames);
    EXPECT_EQ(cell(1, 0).open, 0);
    EXPECT_FALSE(doors.busy());
    EXPECT_FALSE(doors.advance(scene, 1));
  }
}

TEST_F(Maze, ADoorNeverClosesOnABody) {
  build({"#D#"});
  const std::array<Circle, 1> in_doorway{{{{96, 40}, 16}}};
  doors.use(scene, {level, {1, 0}}, {96, 96});
  wait(20, in_doorway);
  EXPECT_EQ(cell(1, 0).open, 1);
  doors.use(scene, must(usable_cell(scene, {96, 40}, -90)), {96, 40});
  wait(1, in_doorway);
  EXPECT_EQ(cell(1, 0).open, 1);
  doors.use(scene, {level, {1, 0}}, {96, 96});
  wait(1.1);
  EXPECT_EQ(cell(1, 0).open, 0);
}

TEST_F(Maze, APushedWallSlidesTwoCellsAndRejoinsItsGrid) {
  build({" P    "});
  EXPECT_TRUE(doors.use(scene, {level, {1, 0}}, {32, 32}));
  wait(0.5);
  EXPECT_NEAR(must(cast_ray(scene, {32, 32}, 0)).distance, 64, 1e-9);
  EXPECT_AT(slide(scene, {{32, 32}, 16}, {200, 0}), 80, 32);
  EXPECT_FALSE(usable_cell(scene, {80, 32}, 0));

  const std::array<Circle, 1> in_the_way{{{{240, 32}, 16}}};
  wait(5, in_the_way);
  EXPECT_LE(must(cast_ray(scene, {32, 32}, 0)).point.x, 160 + 1e-5);
  wait(5);
  EXPECT_FALSE(doors.busy());
  EXPECT_EQ(scene.size(), 1U);
  EXPECT_EQ(must(cast_ray(scene, {32, 32}, 0)).cell, (Point{3, 0}));
  EXPECT_FALSE(doors.use(scene, {level, {3, 0}}, {32, 32}));
}

TEST_F(Maze, APushedWallStopsAtWallsSpritesAndOtherPushedWalls) {
  build({"P #", "P#", "P  ", "P  P"});
  put(scene, {.position = {160, 160}, .drawable = Sprite{.image = white, .radius = 8}});
  for (int y = 0; y < 4; ++y) EXPECT_EQ(doors.use(scene, {level, {0, y}}, {-32, y * 64.0 + 32}), y != 1);
  EXPECT_TRUE(doors.use(scene, {level, {3, 3}}, {300, 224}));
  wait(9);
  for (const Point at : {Point{1, 0}, {0, 1}, {1, 2}, {1, 3}, {2, 3}}) EXPECT_TRUE(cell(at.x, at.y).is_wall());
}

TEST_F(Maze, DoorsForgetALevelThatIsGone) {
  build({"#D#", " P "});
  doors.use(scene, {level, {1, 0}}, {});
  doors.use(scene, {level, {1, 1}}, {0, 96});
  scene.remove(level);
  EXPECT_FALSE(doors.advance(scene, 1));
  EXPECT_FALSE(doors.busy());
}

}  // namespace
}  // namespace diorama::test
