// One column's clips and order, given spans at any height.

#include <gtest/gtest.h>

#include "raycast/column_sink.hpp"
#include "raycast/visibility.hpp"
#include "support/pictures.hpp"
#include "trace/tracers.hpp"

namespace diorama::test {
namespace {

/// The eye is 32 high, the horizon is on row 100, and at distance 100 a unit of height takes one row.
class OneColumn : public testing::Test {
 protected:
  OneColumn() {
    scene.update();
    column.reset({1, 0}, false, infinity, backdrop.starts_behind);
    sink.aim_at(column);
  }

  void add_wall(double distance, double bottom, double top, const Texture& art) {
    sink.add(WallSpan{.distance = distance, .bottom = bottom, .top = top, .texture = TextureData::of(art)});
  }

  Scene scene;
  const FirstPersonView view{SceneData::of(scene), {.fov = 90}, {200, 200}, false};
  const Backdrop backdrop{view, 0};
  const Texture stone = solid({1, 1}, white), glass = solid({1, 1}, {0, 0, 255, 128});
  Column column;
  Fan fan;
  Budget budget;
  CostMeter meter{budget};
  ColumnSink sink{view, backdrop, {&column, 1}, fan, meter};
};

TEST_F(OneColumn, AStepAndALintelLeaveAWindow) {
  add_wall(100, 0, 20, stone);
  EXPECT_EQ(column.clip.open, (Rows{0, 112}));
  add_wall(100, 50, 500, stone);
  EXPECT_EQ(column.clip.open, (Rows{82, 112}));

  EXPECT_TRUE(column.clip.hides(101, {20, 82}));
  EXPECT_TRUE(column.clip.hides(101, {112, 130}));
  EXPECT_FALSE(column.clip.hides(101, {20, 83}));
  EXPECT_FALSE(column.clip.hides(99, {20, 82}));
  EXPECT_FALSE(sink.hides_beyond(100, 64));

  add_wall(200, 0, 70, stone);  // Too low to hide anything alone, but it fills the window.
  EXPECT_TRUE(sink.hides_beyond(200, 1000));
  EXPECT_FALSE(sink.hides_beyond(150, 1000));
}

TEST_F(OneColumn, TheTopOfAStepRaisesTheBottomClip) {
  add_wall(100, 0, 12, stone);
  sink.add(FlatSpan{.slot = 0, .near = 100, .far = 200, .height = 12, .texture = TextureData::of(stone)});
  EXPECT_EQ(column.clip.open, (Rows{0, 110}));
}

TEST_F(OneColumn, NeitherGlassNorABeamInMidAirNarrowsTheClip) {
  add_wall(100, 0, 500, glass);
  add_wall(120, 30, 40, stone);
  EXPECT_FALSE(column.clip.hides(1000, {0, 1}));
  EXPECT_FALSE(sink.hides_beyond(1000, 64));
}

TEST_F(OneColumn, ANearerWallThatComesLaterTakesOver) {
  add_wall(900, 0, 2000, stone);
  add_wall(100, 0, 2000, stone);
  EXPECT_TRUE(sink.hides_beyond(100, 5000));
}

TEST_F(OneColumn, ABeamSplitsTheWallBehindIt) {
  add_wall(200, 0, 64, stone);
  add_wall(100, 30, 40, stone);
  Visibility visibility;
  visibility.resolve(view, backdrop, column);
  std::vector<Rows> shown;
  for (const VisibleWall& wall : visibility.opaque_walls()) shown.push_back(wall.rows);
  EXPECT_EQ(shown, (std::vector<Rows>{{92, 102}, {84, 92}, {102, 116}}));
}

TEST_F(OneColumn, AGridIsTracedNoFartherThanItShows) {
  const NodeId grid =
      scene
          .add({.position = {-32, -32},
                .drawable = Grid{{"._.#.#.#"}, {{'#', {.wall = stone}}, {'_', {.wall = stone, .height = 8}}}}})
          .value();
  scene.update();
  with_tracer(view.viewpoint, grid.slot, [&](const auto& tracer) { tracer.trace(column.step, sink); });
  ASSERT_EQ(column.walls.size(), 2U);
  EXPECT_EQ(column.walls.back().distance, 160);
  ASSERT_EQ(column.flats.size(), 1U);
  EXPECT_EQ(column.flats.front().drop, 24);
}

}  // namespace
}  // namespace diorama::test
