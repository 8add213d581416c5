// A layer of many tiles is painted by faster ways than one of a few. Each must draw what a sprite for each tile would.

#include <algorithm>

#include "measure.hpp"
#include "support/random_scenes.hpp"

namespace diorama::test {
namespace {

TileLayer layer_of(const Lattice& lattice, std::vector<Tile> tiles) {
  return {lattice, std::make_shared<std::vector<Tile>>(std::move(tiles))};
}

/// A scene of `behind` and then a sprite for each of a layer's tiles, in the order of painting.
Scene as_sprites(const Node& behind, Node node, const TileLayer& layer) {
  const Lattice& lattice = layer.lattice();
  std::vector<std::pair<std::pair<double, double>, Point>> cells;
  layer.for_each(layer.extent(), [&](Point cell, TileRef /*ref*/) {
    const Vec2 corner = lattice.corner(cell);
    cells.push_back(
        {{lattice.bottom_to_top ? -corner.y : corner.y, lattice.right_to_left ? -corner.x : corner.x}, cell});
  });
  std::ranges::sort(cells, {}, [](const auto& cell) { return cell.first; });
  Scene scene;
  scene.add(behind).value();
  for (const auto& [order, cell] : cells) {
    const Tile& tile = *layer.tile(layer.at(cell));
    node.matrix = layer.placement(cell, layer.at(cell));
    node.opacity = tile.opacity;
    node.drawable = Sprite{.image = tile.image, .anchor = {}};
    scene.add(node).value();
  }
  return scene;
}

void expect_same_as_sprites(const TileLayer& layer, const std::vector<SideCamera>& cameras, Node node = {}) {
  const Node behind{.drawable = Sprite{.image = ramp({50, 50}, 90), .repeat = Repeat::xy}};
  Scene sprites = as_sprites(behind, node, layer), tiles;
  node.drawable = layer;
  tiles.add(behind).value();
  tiles.add(node).value();
  tiles.update();
  for (const SideCamera& camera : cameras) {
    const Image expected = draw(sprites, camera, {403, 251});
    for (const Simd simd : {Simd::best, Simd::sse4, Simd::none}) {
      Image frame{expected.size()};
      Renderer{{.threads = 2, .simd = simd}}.draw(tiles, camera, frame).value();
      EXPECT_EQ(frame, expected) << "zoom " << camera.zoom << ", angle " << camera.angle;
    }
  }
}

/// No pixel's centre is on the edge of a texel, where a mirrored sprite rounds the other way than a mirrored tile.
std::vector<SideCamera> near_and_far() {
  const Vec2 at{3.1416, 2.7183};
  return {{at, 1},          {at, 0.61},     {at, 0.153},       {at, 0.031, 0, 180}, {at, 1, 0, 4},
          {at, 0.8, 0, 47}, {at, 1, 0, 90}, {at, 0.21, 0, -6}, {at, 0.017, 0, 20}};
}

enum class Look { crisp, soft };

Texture art(Dice& dice, Size size, Look look) {
  if (look == Look::soft) return patchwork(dice, size);
  return Texture{paint(size, [&](int /*x*/, int /*y*/) { return dice.one_in(3) ? transparent : dice.color(); })};
}

/// 64 by 64 cells. The first rows hold only the first tile, unflipped.
TileLayer scattered(Dice& dice, const Lattice& lattice, std::vector<Tile> tiles) {
  TileLayer layer = layer_of(lattice, std::move(tiles));
  const auto bits = [&](std::size_t count) { return static_cast<std::uint32_t>(dice.below(count)); };
  for (int i = 0; i < 64 * 64; ++i) {
    const TileRef any{bits(layer.tiles()->size() + 1), bits(2), bits(2), bits(2)};
    layer.set({i % 64 - 32, i / 64 - 32}, i < 64 * 28 ? TileRef{1} : any);
  }
  return layer;
}

TEST(ManyTiles, ThatFitTheirCellsDrawAsSpritesWould) {
  Dice dice{1};
  for (const int side : {3, 8, 11}) {
    const Size size{side, side};
    std::vector<Tile> tiles{{patchwork(dice, size, false)}, {patchwork(dice, {40, 40}).crop({9, 15, side, side})}};
    if (side == 11) tiles.push_back({.image = patchwork(dice, size, false), .opacity = 0.5});
    const Node node = side == 8 ? Node{.blend = Blend::screen, .tint = rgb(0xff8040)} : Node{};
    expect_same_as_sprites(scattered(dice, {{1.0 * side, 1.0 * side}}, tiles), near_and_far(), node);
  }
}

TEST(ManyTiles, ThatOverlapDrawAsSpritesWouldOnEveryLattice) {
  Dice dice{2};
  using Kind = Lattice::Kind;
  const Vec2 cell{6, 4};
  for (const Lattice& lattice : {Lattice{cell}, Lattice{.cell = cell, .right_to_left = true, .bottom_to_top = true},
                                 Lattice{cell, Kind::isometric}, Lattice{{5, 3}, Kind::isometric},
                                 Lattice{.cell = cell, .kind = Kind::staggered_rows, .pitch = 3, .stagger = 3},
                                 Lattice{.cell = cell, .kind = Kind::staggered_columns, .pitch = 4, .stagger = 2}}) {
    for (const Look look : {Look::crisp, Look::soft}) {
      const std::vector<Tile> tiles{
          {art(dice, {6, 6}, look)}, {art(dice, {6, 4}, look)}, {art(dice, {9, 21}, look), {-2, 3}}};
      expect_same_as_sprites(scattered(dice, lattice, tiles), near_and_far());
    }
  }
}

TEST(ManyTiles, RepeatAsCopiesWould) {
  Dice dice{3};
  TileLayer once = layer_of({{2, 2}}, {{art(dice, {2, 2}, Look::soft)}, {art(dice, {3, 5}, Look::soft)}});
  TileLayer copies = once;
  for (int i = 0; i < 21 * 5; ++i) once.set({i % 21 - 3, i / 21}, {static_cast<std::uint32_t>(dice.below(3))});
  for (int y = -200; y < 200; ++y) {
    for (int x = -200; x < 200; ++x) copies.set({x, y}, once.at({(x + 213) % 21 - 3, (y + 200) % 5}));
  }
  once.set_repeat(Repeat::xy, {-3, 0, 21, 5});
  Scene repeating, copied;
  repeating.add({.drawable = once}).value();
  copied.add({.drawable = copies}).value();
  for (const SideCamera& camera : {SideCamera{{}, 0.3}, SideCamera{{}, 0.04}, SideCamera{{}, 0.04, 0, 30}}) {
    const Size size = camera.zoom > 0.1 ? Size{200, 150} : Size{20, 16};
    EXPECT_EQ(draw(repeating, camera, size), draw(copied, camera, size)) << camera.zoom << ", " << camera.angle;
  }
}

/// More cells than are ever drawn as quads.
TileLayer isometric_plain() {
  TileLayer layer =
      layer_of({{32, 16}, Lattice::Kind::isometric}, {{solid({32, 16}, green)}, {solid({32, 320}, white)}});
  for (int i = 0; i < 260 * 260; ++i) layer.set({i % 260 - 130, i / 260 - 130}, {1});
  return layer;
}

TEST(ZoomedOut, TallTilesKeepTheirHeight) {
  TileLayer layer = isometric_plain();
  layer.set({0, 0}, {2});
  for (const bool sort_by_foot : {false, true}) {
    Scene scene;
    scene.add({.sort_by_foot = sort_by_foot, .drawable = layer}).value();
    for (const Filter filter : {Filter::nearest, Filter::linear}) {
      // The tiles before it hide its lowest half cell.
      const Image frame = draw(scene, SideCamera{{0, 8}, 1.0 / 32}, {400, 300}, {filter});
      EXPECT_EQ(where(frame, white), (Region{200, 140, 1, 10}));
    }
  }
}

// To look for the large tile from every pixel would take some ten thousand million steps.
TEST(ZoomedOut, OneLargeTileAmongEndlessSpecksDraws) {
  TileLayer layer = layer_of({{2, 2}}, {{solid({2, 2}, green)}, {solid({480, 480}, green)}});
  for (int i = 0; i < 64 * 64; ++i) layer.set({i % 64, i / 64}, {i == 0 ? 2U : 1U});
  layer.set_repeat(Repeat::xy, {0, 0, 64, 64});
  Scene scene;
  scene.add({.drawable = layer}).value();
  EXPECT_EQ(where(draw(scene, SideCamera{.zoom = 0.001}, {480, 360}), green), (Region{0, 0, 480, 360}));
}

TEST(ZoomedOut, AnyNumberOfLayersAndMapsDraw) {
  const TileLayer layer = isometric_plain();
  const Grid grid{Size{257, 257}};
  Scene scene;
  for (int i = 0; i < 33; ++i) {
    scene.add({.scale = {0.1, 0.1}, .drawable = grid}).value();
    scene.add({.drawable = layer}).value();
  }
  EXPECT_EQ(draw(scene, SideCamera{.zoom = 0.02}, {512, 512}).at(250, 250), green);
}

}  // namespace
}  // namespace diorama::test
