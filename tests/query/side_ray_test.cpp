#include <gtest/gtest.h>

#include "query/levels.hpp"

namespace diorama::test {
namespace {

/// '#' has the id 1, '-' 2 and is one-way, and '/' 3 and is a slope.
NodeId put_tiles(Scene& scene, const std::vector<std::string>& rows) {
  const Shape slope{.form = Shape::Form::polygon, .points = {{0, 16}, {16, 0}, {16, 16}}};
  const std::vector<Tile> tiles{
      {.id = 1}, {.id = 2, .collision = TileCollision::one_way}, {.id = 3, .shapes = {slope}}};
  TileLayer layer{{}, std::make_shared<std::vector<Tile>>(tiles)};
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      layer.set({x, y}, {static_cast<std::uint32_t>(std::string_view{" #-/"}.find(rows[y][x]))});
    }
  }
  return put(scene, {.solid = true, .drawable = layer});
}

class SideRay : public testing::Test {
 protected:
  Scene scene;
  NodeId map = put_tiles(scene, {" -    #", "      #", "   /  #", "#######"});
};

TEST_F(SideRay, GivesThePointTheNormalAndTheTile) {
  const SideHit hit = must(cast_side_ray(scene, {0, 40}, {500, 40}));
  EXPECT_AT(hit.point, 56, 40);
  EXPECT_AT(hit.normal, -std::sqrt(0.5), -std::sqrt(0.5));
  EXPECT_NEAR(hit.distance, 56, 1e-9);
  EXPECT_TRUE(hit.node == map && hit.cell == (Point{3, 2}) && hit.tile->id == 3 &&
              hit.shape == hit.tile->shapes.data());
  EXPECT_FALSE(cast_side_ray(scene, {0, 40}, {55, 40}));
  EXPECT_FALSE(cast_side_ray(scene, {0, 40}, {500, 40}, {.ignore = map}));
  EXPECT_AT(must(cast_side_ray(scene, {1e7, 8}, {-1e12, 8})).point, 112, 8);
  EXPECT_FALSE(cast_side_ray(scene, {0, 0}, {std::nan(""), 0}));
}

TEST_F(SideRay, MeetsOneWayPlatformsOnlyFromAbove) {
  EXPECT_AT(must(cast_side_ray(scene, {24, -30}, {24, 99})).point, 24, 0);
  EXPECT_AT(must(cast_side_ray(scene, {24, -30}, {24, 99}, {.one_way = false})).point, 24, 48);
  EXPECT_AT(must(cast_side_ray(scene, {24, 8}, {24, 99})).point, 24, 48);
  EXPECT_FALSE(cast_side_ray(scene, {24, 40}, {24, -30}));
  EXPECT_FALSE(cast_side_ray(scene, {0, 4}, {60, 12}));
}

TEST_F(SideRay, RunsAlongAFloorButNotBetweenTiles) {
  EXPECT_AT(must(cast_side_ray(scene, {70, 48}, {200, 48})).point, 96, 48);
  EXPECT_AT(must(cast_side_ray(scene, {70, 16}, {200, 16})).point, 96, 16);
  const SideHit underfoot = must(cast_side_ray(scene, {32, 48}, {32, 50}));
  EXPECT_TRUE(underfoot.distance == 0 && underfoot.normal == (Vec2{0, -1}));
  EXPECT_FALSE(cast_side_ray(scene, {80, 48}, {70, 0}));
  const SideHit buried = must(cast_side_ray(scene, {8, 56}, {100, 56}));
  EXPECT_TRUE(buried.distance == 0 && buried.cell == (Point{0, 3}));
}

TEST(SideRayProperty, StopsWhereATinyBoxFirstOverlaps) {
  int hits = 0;
  for (unsigned seed = 0; seed < 60; ++seed) {
    Dice dice{seed};
    Scene scene;
    for (int i = 0; i < 8; ++i) {
      put(scene, {.position = dice.within(100),
                  .rotation = dice.between(0, 360),
                  .scale = {dice.one_in(2) ? -1.0 : 1.0, 1},
                  .solid = true,
                  .shapes = {{dice.one_in(2) ? Shape::Form::ellipse : Shape::Form::rectangle, {0, 0, 60, 25}}}});
    }
    const Vec2 from = dice.within(200), to = -from;
    const auto is_solid = [&](double distance) {
      const Vec2 point = from + (to - from) * (distance / length(to - from));
      return !overlaps(scene, {point.x, point.y, 1e-5, 1e-5}).empty();
    };
    const auto hit = cast_side_ray(scene, from, to);
    for (int step = 0; step + 0.01 < (hit ? hit->distance : length(to - from)); step += 2)
      ASSERT_FALSE(is_solid(step)) << seed;
    if (!hit) continue;
    ++hits;
    EXPECT_TRUE(is_solid(hit->distance + 0.01)) << seed;
    EXPECT_LT(dot(hit->normal, to - from), 0) << seed;
  }
  EXPECT_GT(hits, 30);
}

TEST_F(SideRay, SolidTilesAreChosenById) {
  const NodeId twin = scene.clone(map, Scene::root()).value();
  scene.set_position(twin, {1000, 0});
  EXPECT_TRUE(set_solid_tiles(scene, map, {.solid = {2}, .one_way = {1}}));
  EXPECT_FALSE(set_solid_tiles(scene, Scene::root(), {}));
  scene.update();
  EXPECT_FALSE(cast_side_ray(scene, {0, 40}, {500, 40}));
  EXPECT_AT(must(cast_side_ray(scene, {24, 99}, {24, -9})).point, 24, 16);
  EXPECT_TRUE(cast_side_ray(scene, {1000, 40}, {1500, 40}));
  EXPECT_EQ(overlaps(scene, {60, 44, 1, 1}).size(), 1U);

  Body body{.box = {52, 80, 8, 8}, .velocity = {0, -60}};
  move(scene, body, 1);
  body.velocity.y = 60;
  move(scene, body, 1);
  EXPECT_AT(body.feet(), 56, 48);
}

TEST(Masks, EveryQueryMeetsOnlyItsGroups) {
  Scene scene;
  const NodeId group = put(scene, {.solid = true, .groups = 0b110});
  put(scene, {.position = {100, -20}, .drawable = Rectangle{{10, 40}}}, group);
  put(scene, {.drawable = Wall{{60, -500}, {60, 500}, white}}, group);
  for (const std::uint32_t mask : {~0U, 0b10U, 0b101U, 0b1001U, 0U}) {
    SCOPED_TRACE(mask);
    const bool meets = (mask & 0b110) != 0;
    EXPECT_EQ(cast_side_ray(scene, {0, 0}, {200, 0}, {.mask = mask}).has_value(), meets);
    EXPECT_EQ(overlaps(scene, {95, 0, 10, 10}, Scene::root(), mask).size(), meets ? 1U : 0U);
    EXPECT_EQ(cast_ray(scene, {}, 0, {.mask = mask}).has_value(), meets);
    EXPECT_EQ(line_of_sight(scene, {}, {80, 0}, {.mask = mask}), !meets);
    EXPECT_EQ(pick(scene, SideCamera{{105, 0}}, {9, 9}, {4, 4}, {.mask = mask}).has_value(), meets);
    EXPECT_EQ(pick(scene, FirstPersonCamera{}, {9, 9}, {4, 4}, {.mask = mask}).has_value(), meets);
    EXPECT_AT(slide(scene, {{}, 10}, {200, 0}, {}, mask), meets ? 50.0 : 200.0, 0);
    Body body{.box = {0, 0, 8, 8}, .velocity = {200, 0}, .mask = mask};
    Walker walker{.velocity = {200, 0}, .mask = mask};
    EXPECT_EQ(must(find_route(scene, body, {200, 4})).points.size() > 2, meets);
    EXPECT_EQ(must(find_route(scene, walker, {200, 0})).points.size() > 2, meets);
    move(scene, body, 1);
    move(scene, walker, 1);
    EXPECT_NEAR(body.box.x, meets ? 92 : 200, 1e-6);
    EXPECT_NEAR(walker.position.x, meets ? 44 : 200, 1e-6);
  }
}

}  // namespace
}  // namespace diorama::test
