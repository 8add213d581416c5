#include "measure.hpp"
#include "support/random_scenes.hpp"

namespace diorama::test {
namespace {

TileLayer tiles_of(std::vector<Tile> tiles, const Lattice& lattice = {{8, 8}}) {
  return {lattice, std::make_shared<std::vector<Tile>>(std::move(tiles))};
}

Sprite corner_sprite(const Art& art) { return {.image = art, .anchor = {}}; }

TEST(Side, RepeatingLayersNeverVanishAsTheCameraPansAndZooms) {
  Scene scene;
  scene
      .add({.position = {0, -4},
            .parallax = Vec2{0.3, 1},
            .drawable = Sprite{.image = solid({20, 8}, red), .repeat = Repeat::x}})
      .value();
  scene.add({.position = {0, 8}, .depth = 2, .drawable = Sprite{.image = solid({20, 16}, green), .repeat = Repeat::x}})
      .value();
  for (int filler = 0; filler < 100; ++filler)
    scene.add({.position = {filler * 10.0, 900}, .drawable = Rectangle{{1, 1}}}).value();
  for (const SideCamera& camera : {SideCamera{{5000, 0}}, SideCamera{{5000, 0}, 8}, SideCamera{{-1e7, 0}, 3, 0.5}}) {
    const Image frame = draw(scene, camera, {64, 32});
    EXPECT_EQ(where(frame, red).width, 64);
    EXPECT_EQ(where(frame, green).width, 64);
  }
}

TEST(Side, ZoomKeepsEveryParallaxCentred) {
  for (const double factor : {1.0, 0.5, 0.1}) {
    Scene scene;
    scene.add({.parallax = Vec2{factor, factor}, .drawable = Sprite{solid({10, 10}, red)}}).value();
    EXPECT_EQ(where(draw(scene, SideCamera{.zoom = 2}, {64, 32}), red), (Region{22, 6, 20, 20}));
  }
}

TEST(Snapping, KeepsGapsStepsOneWayAndMovesOddAndEvenTogether) {
  Scene scene;
  TileLayer layer = tiles_of({{solid({8, 8}, white)}});
  layer.set({0, 0}, {1});
  scene.add({.position = {100, -60}, .drawable = layer}).value();
  scene.add({.position = {100.3, -50}, .drawable = corner_sprite(solid({4, 4}, red))}).value();
  scene.add({.position = {100, -20}, .drawable = Sprite{solid({31, 31}, green)}}).value();
  scene.add({.position = {100, 20}, .drawable = Sprite{solid({32, 32}, blue)}}).value();
  scene.add({.position = {30, 50}, .parallax = Vec2{0.3, 1}, .drawable = Sprite{solid({5, 5}, rgb(0xffff00))}}).value();
  for (const double speed : {0.25, 0.7}) {
    int slow_layer = 128;
    for (int step = 0; step < 24; ++step) {
      const Image frame = draw(scene, SideCamera{.position = {90 + speed * step, 0}, .snap = true}, {128, 128});
      ASSERT_EQ(where(frame, red).x, where(frame, white).x);
      ASSERT_EQ(where(frame, green).x, where(frame, blue).x);
      ASSERT_LE(where(frame, rgb(0xffff00)).x, slow_layer);
      slow_layer = where(frame, rgb(0xffff00)).x;
    }
  }
}

TEST(Side, AWallStandsOnItsGroundWithNoGap) {
  Scene scene;
  scene.add({.position = {0, 60}, .drawable = Ground{green, 0.2, 2}}).value();
  scene.add({.position = {0, 60}, .depth = 2, .drawable = Sprite{solid({400, 800}, red), {0.5, 1}}}).value();
  for (int raised = 0; raised < 60; ++raised) {
    ASSERT_FALSE(shows(draw(scene, SideCamera{{0, -1.0 * raised}, 0.75}, {32, 120}), black)) << raised;
  }
}

TEST(Side, ATurnedCameraTurnsTheGround) {
  Scene scene;
  scene.add({.position = {0.3, 20}, .drawable = Ground{ramp({16, 16}), 0.7, 3}}).value();
  const Image level = draw(scene, SideCamera{}, {64, 64}), turned = draw(scene, SideCamera{.angle = 90}, {64, 64});
  EXPECT_TRUE(agrees(turned, paint({64, 64}, [&](int x, int y) { return level.at(63 - y, x); }), {0, 0}));
}

TEST(Side, APlayerGoesBehindATreeThenBeforeIt) {
  TileLayer wood = tiles_of({{solid({8, 24}, green)}});
  wood.set({0, 0}, {1});
  for (const Drawable& tree : {Drawable{wood}, Drawable{Sprite{solid({16, 16}, green)}}}) {
    Scene scene;
    const NodeId field = scene.add({.sort_by_foot = true}).value();
    const NodeId player = scene.add(field, {.drawable = Sprite{solid({12, 12}, red), {0.5, 1}}}).value();
    scene.add(player, {.position = {1, -9}, .drawable = Rectangle{{1, 1}, blue}}).value();
    scene.add(field, {.drawable = tree}).value();
    for (const double foot : {7.0, 9.0}) {
      scene.set_position(player, {0, foot});
      const Image frame = draw(scene, SideCamera{}, {32, 32});
      EXPECT_EQ(frame.at(17, 18), foot < 8 ? green : red);
      EXPECT_EQ(shows(frame, blue), foot > 8) << "the hat goes with its wearer";
    }
  }
}

TEST(Side, TrimmedFramesMirrorAboutTheUntrimmedAnchor) {
  const Texture wide{paint({6, 2}, [](int x, int) { return x == 0 ? red : green; })};
  Scene scene;
  scene
      .add({.scale = {-1, 1},
            .drawable = Sprite{Art::clip({{wide, 1, {2, 0}, {10, 2}}, {solid({1, 2}, red), 1, {2, 0}, {10, 2}}})}})
      .value();
  for (const double time : {0.0, 1.0}) {
    scene.update(time);
    EXPECT_EQ(where(draw(scene, SideCamera{}, {20, 2}), red), (Region{12, 0, 1, 2}));
  }
}

TEST(Side, BlendModesFollowTheirFormulas) {
  const std::vector<std::pair<Blend, Color>> modes{
      {Blend::add, rgb(0xff80c0)}, {Blend::multiply, rgb(0x601020)}, {Blend::screen, rgb(0xe070a0)}};
  for (const auto& [blend, expected] : modes) {
    Scene scene;
    scene.settings().background = rgb(0x804040);
    scene.add({.blend = blend, .drawable = Rectangle{{9, 9}, rgb(0xc04080)}}).value();
    EXPECT_EQ(draw(scene, SideCamera{}, {2, 2}).at(1, 1), expected);
  }
}

TEST(Side, AFixedResolutionIsEnlargedByAWholeFactorBetweenBars) {
  Scene scene;
  scene.settings().background = blue;
  scene.add({.drawable = Rectangle{{1, 1}, red}}).value();
  const SideCamera camera{.resolution = Size{16, 10}};
  const Image frame = draw(scene, camera, {70, 35});
  EXPECT_EQ(where(frame, blue), (Region{11, 2, 48, 30}));
  EXPECT_EQ(where(frame, red), (Region{35, 17, 3, 3}));
  EXPECT_EQ(project(camera, {70, 35}, {}), (Vec2{35, 17}));
  EXPECT_EQ(frame.at(0, 0), black);
}

TEST(Side, TextIsSetLineByLineInAnyFont) {
  const Font font{Texture{paint({4, 2}, [](int x, int) { return x < 2 ? red : green; })}, {2, 2}, "AÉ", {1, 0}};
  Scene scene;
  const NodeId label =
      scene.add({.screen = true, .drawable = Text{.text = "aaa\nÉ", .font = font, .align = Align::right}}).value();
  EXPECT_EQ(where(draw(scene, SideCamera{}, {16, 16}), red), (Region{0, 0, 8, 2}));
  EXPECT_EQ(where(draw(scene, SideCamera{}, {16, 16}), green), (Region{6, 2, 2, 2}));
  *scene.edit<Text>(label) = {.text = "H", .color = blue};
  EXPECT_EQ(where(draw(scene, FirstPersonCamera{}, {16, 16}), blue), (Region{0, 1, 5, 7}));
}

/// A layer of random flipped tiles, and one sprite that holds the same picture.
std::pair<Scene, Scene> tiles_and_their_picture(Repeat repeat) {
  Dice dice{5};
  const Texture atlas = patchwork(dice, {32, 8}, false);
  TileLayer layer = tiles_of({{atlas.crop({0, 0, 8, 8})}, {atlas.crop({8, 0, 8, 8})}, {atlas.crop({16, 0, 8, 8})}});
  Image picture{160, 160};
  for (int cell = 0; cell < 400; ++cell) {
    const auto bits = [&](int count) { return static_cast<std::uint32_t>(dice.below(count)); };
    const TileRef ref{bits(4), bits(2), bits(2), bits(2)};
    layer.set({cell % 20 - 10, cell / 20 - 10}, ref);
    for (int i = 0; ref.tile != 0 && i < 64; ++i) {
      Point from{ref.flip_x != 0 ? 7 - i % 8 : i % 8, ref.flip_y != 0 ? 7 - i / 8 : i / 8};
      if (ref.flip_diagonal != 0) std::swap(from.x, from.y);
      picture.set(cell % 20 * 8 + i % 8, cell / 20 * 8 + i / 8, atlas.at(8 * (ref.tile - 1) + from.x, from.y));
    }
  }
  layer.set_repeat(repeat, {-10, -10, 20, 20});
  std::pair<Scene, Scene> scenes;
  scenes.first.add({.drawable = layer}).value();
  scenes.second.add({.drawable = Sprite{.image = Texture{picture}, .repeat = repeat}}).value();
  return scenes;
}

TEST(Tiles, DrawAsOneImageWouldAtAnyZoomAngleAndFilter) {
  for (const Repeat repeat : {Repeat::none, Repeat::xy}) {
    auto [tiles, picture] = tiles_and_their_picture(repeat);
    for (const SideCamera& camera :
         {SideCamera{{0.5, 0.5}}, SideCamera{{70.25, -3}, 4}, SideCamera{{9, 1.5}, 0.7},
          SideCamera{{3.1, 7.7}, 1.3, 0, 33}, SideCamera{{0.5, 0.5}, 1, 0, 90}, SideCamera{{0.5, 0}, 1, 0, 180}}) {
      for (const Filter filter : {Filter::nearest, Filter::linear}) {
        EXPECT_TRUE(
            agrees(draw(tiles, camera, {150, 110}, {filter}), draw(picture, camera, {150, 110}, {filter}), {0, 0}))
            << "zoom " << camera.zoom << ", angle " << camera.angle << (filter == Filter::linear ? ", linear" : "");
      }
    }
    const SideCamera far_off{{1, 2}, 0.013, 0, 20};
    EXPECT_TRUE(agrees(draw(tiles, far_off, {150, 110}), draw(picture, far_off, {150, 110}), {0, 0}));
  }
}

TEST(Tiles, ThatOverhangKeepTheirPlaceInEveryPaintingOrder) {
  Dice dice{8};
  const std::vector<Tile> tiles{
      {patchwork(dice, {8, 8})}, {patchwork(dice, {8, 8}, false)}, {patchwork(dice, {21, 19}), {-6, 5}}};
  for (int way = 0; way < 8; ++way) {
    const Lattice lattice{.cell = {8, 8}, .right_to_left = (way & 1) != 0, .bottom_to_top = (way & 2) != 0};
    TileLayer layer = tiles_of(tiles, lattice);
    Scene sprites, map;
    for (int i = 0; i < 100; ++i) {
      const Point cell{lattice.right_to_left ? 4 - i % 10 : i % 10 - 5,
                       lattice.bottom_to_top ? 4 - i / 10 : i / 10 - 5};
      const TileRef ref{static_cast<std::uint32_t>(dice.below(3) + 1)};
      layer.set(cell, ref);
      sprites.add({.matrix = layer.placement(cell, ref), .drawable = corner_sprite(layer.tile(ref)->image)}).value();
    }
    map.add({.drawable = layer}).value();
    const SideCamera camera{{0.5, 1}, way % 3 + 1.0, 0, way < 4 ? 0.0 : 180.0};
    EXPECT_EQ(draw(map, camera, {100, 90}), draw(sprites, camera, {100, 90})) << way;
  }
}

TEST(Tiles, FarApartKeepTheirSizeWhenReduced) {
  TileLayer layer = tiles_of({{solid({80, 160}, green)}});
  for (const Point cell : {Point{0, 0}, Point{-900, -900}, Point{900, 900}}) layer.set(cell, {1});
  Scene scene;
  scene.add({.drawable = layer}).value();
  EXPECT_EQ(where(draw(scene, SideCamera{{0, 8}, 0.05}, {400, 300}), green), (Region{200, 142, 4, 8}));
}

TEST(Tiles, LeaveNoTraceOnceErased) {
  TileLayer layer = tiles_of({{ramp({8, 8}, 200)}, {ramp({8, 8}), {0.5, 0}}});
  for (int i = 0; i < 16; ++i) layer.set({i % 4, i / 4}, {1});
  Scene scene;
  const NodeId map = scene.add({.drawable = layer}).value();
  const Image before = draw(scene, SideCamera{{16, 16}, 2.5}, {100, 100}, {Filter::linear});
  scene.edit<TileLayer>(map)->set({9, 9}, {2});
  scene.edit<TileLayer>(map)->set({9, 9}, {});
  EXPECT_EQ(draw(scene, SideCamera{{16, 16}, 2.5}, {100, 100}, {Filter::linear}), before);
}

TEST(Tiles, ManyReducedLayersAreAllFiltered) {
  TileLayer layer = tiles_of({{Texture{paint({8, 8}, [](int x, int) { return x % 2 == 0 ? black : white; })}}});
  layer.set({}, {1});
  layer.set_repeat(Repeat::xy, {0, 0, 1, 1});
  Scene scene;
  scene.add({.drawable = layer}).value();
  layer = tiles_of({{solid({8, 8}, transparent)}});
  layer.set({}, {1});
  layer.set_repeat(Repeat::xy, {0, 0, 1, 1});
  for (int i = 0; i < 9; ++i) scene.add({.drawable = layer}).value();
  EXPECT_EQ(draw(scene, SideCamera{.zoom = 0.5}, {512, 512}, {Filter::linear}).at(9, 9), rgb(0x808080));
}

TEST(Side, ALongRectangleStartsOnItsNode) {
  Scene scene;
  scene.add({.drawable = Rectangle{{1e7, 2}, red}}).value();
  EXPECT_EQ(where(draw(scene, SideCamera{}, {40, 8}), red), (Region{20, 4, 20, 2}));
}

TEST(Side, AFlattenedNodeIsNotDrawnWhateverTheRounding) {
  Scene scene;
  const NodeId flat = scene.add({.rotation = 30, .scale = {1, 0}}).value();
  for (int angle = 1; angle < 90; ++angle) {
    scene.add(flat, {.rotation = 1.0 * angle, .drawable = Sprite{.image = solid({9, 9}, red), .repeat = Repeat::xy}})
        .value();
  }
  EXPECT_FALSE(shows(draw(scene, SideCamera{.zoom = 1.1}, {16, 16}), red));
  EXPECT_FALSE(shows(draw(scene, FirstPersonCamera{.position = {-9, 0}, .eye = 0}, {16, 16}), red));
}

TEST(Linear, MixesPremultipliedTexelsAndNeverLeavesTheRegion) {
  const Texture atlas{paint({4, 3}, [](int x, int y) {
    return y != 1 || x == 0 || x == 3 ? green : x == 1 ? red : Color{0, 255, 0, 0};
  })};
  Scene scene;
  scene.add({.drawable = Sprite{atlas.crop({1, 1, 2, 1})}}).value();
  const Image frame = draw(scene, SideCamera{.zoom = 2}, {4, 2}, {Filter::linear});
  EXPECT_EQ((std::array{frame.at(0, 0), frame.at(1, 1), frame.at(2, 0), frame.at(3, 1)}),
            (std::array{red, rgb(0xbf0000), rgb(0x400000), black}));
}

TEST(Extremes, NeitherHangNorOverflow) {
  for (const double scale : {1e-300, 1e-9, 1e9, 1e30, 1e300}) {
    for (Shot shot : {random_stage(1), random_level(1, true)}) {
      for (const DrawOptions options : {DrawOptions{Filter::nearest}, DrawOptions{Filter::linear}}) {
        shot.scene.set_scale(Scene::root(), {1, 1});
        for (const Size size : {Size{1, 1}, Size{33, 17}}) {
          EXPECT_NO_THROW(draw(shot.scene, SideCamera{{scale, 0}, scale, 0, 10.0 * (size.width - 1)}, size, options));
          EXPECT_NO_THROW(draw(shot.scene, SideCamera{.zoom = scale}, size, options));
          EXPECT_NO_THROW(draw(
              shot.scene, FirstPersonCamera{.position = {scale, 0}, .angle = 180, .fov = std::min(scale, 179.9999)},
              size, options));
          EXPECT_NO_THROW(draw(shot.scene, FirstPersonCamera{.eye = scale, .pixel_aspect = scale}, size, options));
        }
        shot.scene.set_scale(Scene::root(), {scale, 1});
        shot.scene.settings().environment.unit = scale;
        EXPECT_NO_THROW(draw(shot.scene, shot.camera, {33, 17}, options));
      }
    }
  }
  Scene scene;
  scene.add({.drawable = Sprite{.image = red, .repeat = Repeat::xy}}).value();
  EXPECT_FALSE(shows(draw(scene, SideCamera{.zoom = 1e-9}, {40, 40}), black));
}

TEST(Renderers, RefuseCamerasAndFramesOutOfRange) {
  const Scene scene;
  Renderer renderer{{.limits = {.frame_pixels = 100}}};
  Image small{10, 10}, large{11, 10}, none;
  EXPECT_TRUE(renderer.draw(scene, SideCamera{}, small));
  EXPECT_FALSE(renderer.draw(scene, SideCamera{}, large));
  EXPECT_FALSE(renderer.draw(scene, SideCamera{}, none));
  EXPECT_FALSE(renderer.draw(scene, SideCamera{.resolution = Size{50, 50}}, small));
  EXPECT_EQ(renderer.draw(scene, SideCamera{.zoom = 0}, small).error().message,
            "the camera's zoom must be a number above 0");
  EXPECT_FALSE(renderer.draw(scene, FirstPersonCamera{.fov = 180}, small));
  EXPECT_FALSE(renderer.draw(scene, FirstPersonCamera{.position = {std::nan(""), 0}}, small));
}

}  // namespace
}  // namespace diorama::test
