#include <array>

#include "scene/drawables/grid.hpp"
#include "scene/drawables/tile_layer.hpp"
#include "support/dice.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

TileSet odd_tiles() {
  return std::make_shared<std::vector<Tile>>(std::vector<Tile>{
      {.image = white}, {.image = white, .offset = {-3, 0.5}}, {.image = white, .size = Vec2{40, 30}}});
}

TEST(TileLayers, RememberNothingOfWhatWasErased) {
  const TileSet tiles = odd_tiles();
  TileLayer layer{{}, tiles};
  Dice dice{1};
  std::vector<Point> filled(6);
  for (int step = 0; step < 2000; ++step) {
    Point& cell = filled[dice.below(filled.size())];
    if (!dice.one_in(4)) layer.set(std::exchange(cell, {dice.from_to(-20, 20), dice.from_to(-20, 20)}), {});
    TileRef ref;
    ref.tile = dice.below(4);
    ref.sixths = dice.one_in(8) ? 1 : 0;
    layer.set(cell, ref);

    TileLayer fresh{{}, tiles};
    for (const Point one : filled) fresh.set(one, layer.at(one));
    ASSERT_EQ(layer.extent(), fresh.extent());
    ASSERT_EQ(TileLayerAccess::bounds(layer), TileLayerAccess::bounds(fresh));
    ASSERT_EQ(TileLayerAccess::plain(layer), TileLayerAccess::plain(fresh));
    ASSERT_EQ(TileLayerAccess::unscaled(layer), TileLayerAccess::unscaled(fresh));
  }
}

// A look at the rest of the layer for each column would take ten thousand million steps.
TEST(TileLayers, FreeEachBlockAsItIsEmptied) {
  TileLayer layer{{}, odd_tiles()};
  constexpr int width = 100'000;
  for (int x = 0; x < width; ++x) {
    for (const int y : {15, 16}) layer.set({x, y}, {1});
  }
  for (int x = 0; x < width; ++x) {
    ASSERT_EQ(layer.extent(), (Region{x, 15, width - x, 2}));
    for (const int y : {15, 16}) layer.set({x, y}, {});
    ASSERT_EQ(TileLayerAccess::run_from(layer, {x, 15}) == nullptr, x % 16 == 15);
  }
  EXPECT_TRUE(layer.extent().empty());
}

TEST(Grids, EqualCellsShareOneKindHoweverTheyBecameEqual) {
  Grid grid{Size{64, 64}};
  for (const auto set :
       {&Grid::set_light, &Grid::set_open, &Grid::set_height, &Grid::set_floor_height, &Grid::set_ceiling_height}) {
    for (int i = 0; i < 64 * 64; ++i) (grid.*set)({i % 64, i / 64}, i % 2 * 0.5);
    EXPECT_LE(GridAccess::kinds(grid), 5U);
  }
  grid.set({0, 0}, grid.at({1, 0}));
  EXPECT_EQ(&grid.at({0, 0}), &grid.at({63, 63}));
}

TEST(Grids, RandomEditsAgreeWithAnArrayOfCells) {
  Grid grid{Size{8, 1}};
  std::array<Cell, 8> cells{};
  Dice dice{1};
  for (int step = 0; step < 3000; ++step) {
    const int x = dice.below(cells.size());
    const double number = dice.below(3) / 2.0;
    switch (dice.below(4)) {
      case 0: grid.set_light({x, 0}, cells[x].light = number); break;
      case 1: grid.set_floor_height({x, 0}, cells[x].floor_height = number); break;
      case 2: grid.set({x, 0}, cells[x] = {.see_through = number > 0}); break;
      default: grid.set({x, 0}, cells[x] = dice.among(cells));
    }
    for (int other = 0; other < std::ssize(cells); ++other) {
      ASSERT_TRUE(grid.at({other, 0}) == cells[other]);
      ASSERT_EQ(&grid.at({other, 0}) == &grid.at({x, 0}), cells[other] == cells[x]);
    }
    ASSERT_TRUE(grid.at({-1, 0}) == Cell{});
  }
}

/// Takes the drawable out of a node, and expects what is left to show nothing.
template <class T>
void expect_nothing_left(T drawable) {
  Scene scene;
  const NodeId node = scene.add({.drawable = std::move(drawable)}).value();
  const T taken = std::move(*scene.edit<T>(node));
  for (const Camera& camera : {Camera{SideCamera{}}, Camera{FirstPersonCamera{.position = {-8, 8}}}}) {
    Scene empty;
    EXPECT_EQ(draw(scene, camera, {16, 16}), draw(empty, camera, {16, 16}));
  }
  EXPECT_TRUE(overlaps(scene, {-99, -99, 999, 999}).empty());
}

TEST(MovedFrom, ALayerAGridAndSectorsAreEmpty) {
  TileLayer layer{{}, odd_tiles()};
  layer.set({0, 0}, {1});
  expect_nothing_left(layer);
  expect_nothing_left(Grid{{"#"}, {{'#', {.wall = white}}}});
  expect_nothing_left(Sectors{{.wall = white, .areas = {{.points = {{0, 0}, {64, 0}, {0, 64}}}}}});

  const auto grid = std::make_unique<Grid>(Size{4, 4});
  const Grid taken = std::move(*grid);
  EXPECT_EQ(grid->size(), Size{});
  EXPECT_FALSE(grid->at({1, 1}).is_wall());
  EXPECT_FALSE(grid->set_light({1, 1}, 0));
}

TEST(MovedFrom, ARendererSaysSo) {
  const auto renderer = std::make_unique<Renderer>();
  const Renderer taken = std::move(*renderer);
  Image frame{4, 4};
  EXPECT_EQ(renderer->draw(Scene{}, SideCamera{}, frame).error().message, "the renderer was moved from");
  EXPECT_EQ(renderer->threads(), 0);
}

}  // namespace
}  // namespace diorama::test
