#include <numbers>

#include "core/pixel.hpp"
#include "support/dice.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

TEST(Geometry, DirectionIsExactAtRightAnglesAndAccurateElsewhere) {
  EXPECT_EQ(direction(90), (Vec2{0, 1}));
  EXPECT_EQ(direction(-180), (Vec2{-1, 0}));
  EXPECT_EQ(direction(3.6e9 + 270), (Vec2{0, -1}));
  Dice dice{1};
  for (int i = 0; i < 1000; ++i) {
    const double degrees = dice.between(-180, 180), radians = degrees * std::numbers::pi / 180;
    ASSERT_NEAR(direction(degrees).x, std::cos(radians), 1e-15);
    ASSERT_NEAR(direction(degrees).y, std::sin(radians), 1e-15);
    ASSERT_NEAR(heading(direction(degrees) * 7), degrees, 1e-12);
  }
}

TEST(Colors, ParseAndPrint) {
  EXPECT_EQ(parse_color("#1020Fe80"), (Color{0x10, 0x20, 0xfe, 0x80}));
  EXPECT_EQ(to_string(rgb(0x0a0b0c)), "#0a0b0c");
  for (const char* bad : {"", "102030", "#12345", "#12345g", "#-12345"}) EXPECT_FALSE(parse_color(bad)) << bad;
}

TEST(Colors, EveryPixelSurvivesStraightAlpha) {
  for (Pixel alpha = 0; alpha < 256; ++alpha) {
    for (Pixel red = 0; red <= alpha; ++red)
      ASSERT_EQ(premultiply(unpremultiply(red | alpha << 24)), red | alpha << 24);
  }
}

TEST(Problems, PrintAsOneHarmlessLine) {
  EXPECT_EQ(to_string(Problem{{"a.tmx", 3, 7}, "bad \x1b[2J\n\xff"}), "a.tmx:3:7: bad \\u001b[2J\\u000a\xef\xbf\xbd");
  EXPECT_THROW(Result<int>{Problem{}}.value(), std::runtime_error);
}

TEST(Values, ReadSafelyWhateverIsThere) {
  const Value value = Value::Object{{"loot", Value::Array{3, "gem"}}};
  EXPECT_EQ(value["loot"][0].number(), 3);
  EXPECT_EQ(value["loot"][1].integer(7), 7);
  EXPECT_TRUE(value["loot"][2].is_null() && value[0]["gold"][-1].is_null());
}

TEST(Textures, TakeTheCallersPixelsAndCrop) {
  std::array<std::uint8_t, 8> bytes{0, 0, 255, 128, 1, 2, 3, 255};
  const Texture texture{{bytes.data(), {2, 1}, 8, PixelOrder::bgra}, Alpha::straight};
  EXPECT_EQ(texture.at(0, 0), (Color{255, 0, 0, 128}));
  EXPECT_FALSE(texture.opaque());
  const Texture part = texture.crop({1, 0, 5, 5});
  EXPECT_TRUE(part.opaque());
  EXPECT_EQ(part.region(), (Region{1, 0, 1, 1}));
  EXPECT_EQ(part.sheet(), texture);
  EXPECT_FALSE(texture.crop({2, 0, 1, 1}));
}

TEST(Clips, LoopByTheTimeAlone) {
  const Texture sheet = ramp({6, 2});
  const auto frames = [&](Loop loop) {
    const Art art = Art::from_sheet(sheet, {2, 2}, 0.1, {}, loop);
    std::string shown;
    for (const double time : {-0.1, 0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 1200.15})
      shown += std::to_string(art.at(time).image.region().x / 2);
    return shown;
  };
  EXPECT_EQ(frames(Loop::repeat), "20120121");
  EXPECT_EQ(frames(Loop::once), "00122222");
  EXPECT_EQ(frames(Loop::ping_pong), "10121011");
  EXPECT_EQ(Art::clip({{sheet, 1}, {sheet.crop({0, 0, 1, 1}), 0}, {sheet, 1}}).at(9).image.size(), (Size{1, 1}));
}

TEST(Tracks, EaseAndLoop) {
  Track track{.keys = {{1, 10, Easing::in}, {3, 20, Easing::step}, {4, 0}}};
  EXPECT_EQ(track.at(0), 10);
  EXPECT_EQ(track.at(2), 12.5);
  EXPECT_EQ(track.at(3.9), 20);
  EXPECT_EQ(track.at(6), 0);
  track.loop = Loop::ping_pong;
  EXPECT_EQ(track.at(6), 12.5);
  track.loop = Loop::repeat;
  EXPECT_EQ(track.at(7.5), 20);
}

TEST(Animation, ALoopReachesItsKeysOnTheFramesThatTheyName) {
  const Track blink{.keys = {{0, 1, Easing::step}, {0.1, 0, Easing::step}, {0.2, 1}}, .loop = Loop::repeat};
  const Track saw{.keys = {{0, 0}, {0.2, 1}}, .loop = Loop::repeat};
  for (int frame = 0; frame < 30 * 3600; ++frame) {
    ASSERT_EQ(blink.at(frame / 30.0), frame % 6 < 3 ? 1 : 0) << frame;
    ASSERT_NEAR(saw.at(frame / 30.0), frame % 6 / 6.0, 1e-6) << frame;
  }
}

TEST(Animation, IsAPureFunctionOfTime) {
  Scene scene;
  const Animation motion{
      .tracks = {{Channel::y, {{0, 0}, {4, 8}}}, {Channel::depth, {{0, 1}, {4, -3}}}}, .velocity = {10, 0}, .spin = 45};
  const NodeId node = scene.add({.position = {5, 0}, .animation = motion}).value();
  for (const double time : {9.0, 0.5, 2.0, 2.0}) scene.update(time);
  EXPECT_EQ(scene.world(node), (Affine{0, 1, -1, 0, 25, 4}));
  EXPECT_EQ(scene.position(node).x, 5);
  EXPECT_LT(scene.inherited(node).depth, 1e-6);
  EXPECT_TRUE(scene.animated());
  scene.set_animation(node, {});
  scene.update(3);
  EXPECT_EQ(scene.world(node), Affine::from({5, 4}));
  EXPECT_FALSE(scene.animated());
}

TEST(Animation, DrivesDoorsAndTheCamera) {
  Scene scene;
  const Track opening{Channel::open, {{0, 0}, {2, 1}}, Loop::once, {1, 0}};
  const NodeId level =
      scene.add({.drawable = Grid{{"DD"}, {{'D', {.door = white}}}}, .animation = {{opening}}}).value();
  scene.settings().camera_animation = {.tracks = {{Channel::zoom, {{0, 1}, {2, 3}}}}, .velocity = {4, 0}};
  scene.update(1);
  EXPECT_EQ(scene.get<Grid>(level)->at({0, 0}).open, 0);
  EXPECT_EQ(scene.get<Grid>(level)->at({1, 0}).open, 0.5);
  EXPECT_EQ(std::get<SideCamera>(scene.camera()), (SideCamera{.position = {4, 0}, .zoom = 2}));
}

TEST(Grids, EachCellKeepsItsOwnState) {
  Dice dice{2};
  Grid grid{Size{4, 4}};
  std::array<Cell, 16> expected{};
  const std::array kinds{Cell{}, Cell{.wall = white}, Cell{.door = black}, Cell{.wall = black, .height = 3}};
  for (int edit = 0; edit < 2000; ++edit) {
    const int n = dice.below(16), from = dice.below(16);
    const Point at{n % 4, n / 4};
    switch (dice.below(4)) {
      case 0: grid.set_open(at, expected[n].open = dice.below(3) / 2.0); break;
      case 1: expected[n] = expected[from], grid.set(at, grid.at({from % 4, from / 4})); break;
      default: grid.set(at, expected[n] = dice.among(kinds));
    }
    for (int i = 0; i < 16; ++i) ASSERT_TRUE(grid.at({i % 4, i / 4}) == expected[i]) << edit;
  }
  EXPECT_FALSE(grid.set({4, 0}, {}));
}

TEST(TileLayers, HoldCellsFarApartAndVisitThemByRow) {
  TileLayer layer{{}, std::make_shared<std::vector<Tile>>(2)};
  const std::vector<Point> cells{{40, -200'000'000}, {-17, -1}, {30, -1}, {-20, 0}, {200'000'000, 0}};
  for (const Point cell : cells) ASSERT_TRUE(layer.set(cell, {.tile = 2}));
  std::vector<Point> visited;
  layer.for_each(layer.extent(), [&](Point cell, TileRef) { visited.push_back(cell); });
  EXPECT_EQ(visited, cells);
  EXPECT_FALSE(layer.set({}, {.tile = 3}));
}

TEST(Lattices, FindTheCellAroundItsCentre) {
  using Kind = Lattice::Kind;
  for (const Lattice& lattice : {Lattice{.cell = {16, 8}}, Lattice{.skew = {3, 1}}, Lattice{{32, 16}, Kind::isometric},
                                 Lattice{{32, 16}, Kind::staggered_rows, {}, 8, 16},
                                 Lattice{{14, 12}, Kind::staggered_columns, {}, 10, 6, true}}) {
    for (const Point cell : {Point{0, 0}, Point{-3, 5}, Point{4, -7}}) {
      const Vec2 centre = lattice.corner(cell) + lattice.cell / 2;
      EXPECT_EQ(lattice.cell_at(centre + Vec2{2, -1}), cell);
      EXPECT_FALSE(intersection(lattice.cells_in({centre.x, centre.y, 0, 0}), {cell.x, cell.y, 1, 1}).empty());
    }
  }
}

TEST(SideCameras, ProjectAndUnprojectAreInverses) {
  Dice dice{3};
  EXPECT_EQ(project({.position = {100, 0}}, {400, 240}, {300, 40}, {.depth = 2}), (Vec2{300, 140}));
  EXPECT_FALSE(project({.dolly = 2}, {400, 240}, {}, {.depth = 2}));
  for (int i = 0; i < 500; ++i) {
    SideCamera camera{dice.within(1e4), dice.between(0.2, 5), dice.between(-2, 0.4), dice.between(0, 360)};
    if (dice.one_in(3)) camera.resolution = Size{100, 70};
    const Plane plane =
        dice.one_in(2) ? Plane{dice.between(0.5, 9)} : Plane{.parallax = Vec2{dice.between(0, 2), dice.between(0, 2)}};
    const Vec2 point = dice.within(1e4), pixel = project(camera, {400, 240}, point, plane).value();
    ASSERT_LT(length(unproject(camera, {400, 240}, pixel, plane).value() - point), 1e-8);
  }
}

}  // namespace
}  // namespace diorama::test
