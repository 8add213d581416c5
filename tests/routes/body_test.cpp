#include "routes/following.hpp"

namespace diorama::test {
namespace {

TileLayer tile_maze(const std::vector<std::string>& rows) {
  TileLayer layer{{}, std::make_shared<std::vector<Tile>>(1)};
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) layer.set({x, y}, {rows[y][x] == '#' ? 1U : 0U});
  }
  return layer;
}

Body body_at(Vec2 center, double size = 12) { return {.box = {center.x - size / 2, center.y - size / 2, size, size}}; }

TEST(BodyRoute, ExistsJustWhereAFloodFillSaysAndArrives) {
  int found = 0, refused = 0;
  for (unsigned seed = 0; seed < 24; ++seed) {
    Dice dice{seed};
    std::vector<std::string> rows = random_maze(dice, 14);
    const Vec2 corner = dice.within(500);
    Scene scene;
    put(scene, {.position = corner, .solid = true, .drawable = tile_maze(rows)});
    flood(rows, {1, 1});
    const Body body = body_at(corner + Vec2{24, 24}, std::array{4.0, 12.0, 15.5, 16.0}[seed % 4]);
    for (int i = 0; i < 6; ++i) {
      const Point cell{dice.from_to(1, 12), dice.from_to(1, 12)};
      if (rows[cell.y][cell.x] == '#') continue;
      const auto route = find_route(scene, body, corner + Vec2{16.0 * cell.x + 8, 16.0 * cell.y + 8});
      ASSERT_EQ(route.has_value(), rows[cell.y][cell.x] == '.') << seed;
      ++(route ? found : refused);
      if (!route) continue;
      EXPECT_TRUE(arrives(scene, body, *route)) << seed;
    }
  }
  EXPECT_GT(found, 20);
  EXPECT_GT(refused, 20);
}

TEST(BodyRoute, ArrivesAmongTurnedShapes) {
  int bent = 0;
  for (unsigned seed = 0; seed < 30; ++seed) {
    Dice dice{seed};
    Scene scene;
    for (int i = 0; i < 14; ++i) {
      const auto form = dice.one_in(3) ? Shape::Form::ellipse : Shape::Form::rectangle;
      put(scene, {.position = dice.within(120),
                  .rotation = dice.between(0, 360),
                  .solid = true,
                  .shapes = {{form, {0, 0, dice.between(4, 90), dice.between(4, 30)}}}});
    }
    Body body = body_at({-230, dice.between(-50, 50)}, dice.between(6, 24));
    body.max_slope = body.step = 0;
    const Route route = must(find_route(scene, body, {230, dice.between(-50, 50)}));
    EXPECT_TRUE(arrives(scene, body, route)) << seed;
    bent += route.points.size() > 2 ? 1 : 0;
  }
  EXPECT_GT(bent, 20);
}

TEST(BodyRoute, BendsOnlyAtCornersAndSeesAChangedTileAtOnce) {
  Scene scene;
  const NodeId map = put(
      scene, {.solid = true, .drawable = tile_maze({"#########", "#   #   #", "#   #   #", "#       #", "#########"})});
  const Body body = body_at({24, 24});
  const Route route = must(find_route(scene, body, {120, 24}));
  ASSERT_EQ(route.points.size(), 4U);
  EXPECT_AT(route.points[1].position, 57.25, 54.75);
  EXPECT_AT(route.points[2].position, 86.75, 54.75);
  EXPECT_FALSE(find_route(scene, body, {120, 24}, {.range = route.length - 1}));
  EXPECT_TRUE(find_route(scene, body, {120, 24}, {.range = route.length + 1}));
  EXPECT_FALSE(find_route(scene, body_at({32, 32}, 17), {112, 32}));
  EXPECT_FALSE(find_route(scene, body, {72, 24}));
  EXPECT_AT(must(find_route(scene, body, {63, 24})).points.back().position, 58, 24);

  scene.edit<TileLayer>(map)->set({4, 3}, {1});
  scene.update();
  EXPECT_FALSE(find_route(scene, body, {120, 24}));
  EXPECT_EQ(must(find_route(scene, body, {120, 24}, {.mask = 2})).points.size(), 2U);
}

TEST(BodyRoute, EndsOnLevelsThatDoNot) {
  TileLayer fence = tile_maze({"#"});
  fence.set_repeat(Repeat::y, fence.extent());
  Scene scene;
  put(scene, {.solid = true, .drawable = fence});
  EXPECT_FALSE(find_route(scene, body_at({-50, 0}), {50, 0}, {.effort = 300}));
  EXPECT_FALSE(find_route(scene, body_at({-50, 0}), {50, 0}, {.range = 400}));
  for (const double far : {1e9, 1e300, std::numeric_limits<double>::infinity(), std::nan("")}) {
    EXPECT_FALSE(find_route(scene, body_at({-50, 0}), {-far, 0}));
    EXPECT_FALSE(find_route(scene, body_at({-far, 0}), {-50, 0}));
    EXPECT_FALSE(find_route(scene, Walker{}, {far, 0}));
  }
}

}  // namespace
}  // namespace diorama::test
