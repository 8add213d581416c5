#include "measure.hpp"

namespace diorama::test {
namespace {

const std::vector<std::string> box_room{"#####", "#...#", "#...#", "#...#", "#####"};

Scene level_of(const std::vector<std::string>& rows, std::unordered_map<char, Cell> legend = {}) {
  legend.emplace('#', Cell{.wall = red});
  Scene scene;
  scene.settings().background = white;
  scene.settings().environment = {.floor = black, .ceiling = black};
  scene.add({.name = "grid", .drawable = Grid{rows, legend}}).value();
  return scene;
}

TEST(FirstPerson, NoBrightPixelShowsBetweenWallAndFloor) {
  Scene scene = level_of({std::string(200, '#'), "#" + std::string(198, '.') + "#", std::string(200, '#')});
  for (int step = 0; step < 12; ++step) {
    const FirstPersonCamera camera{{96, 96 + step * 0.37}, step * 0.9, 66, 32.0 - step, step * 1.1};
    ASSERT_FALSE(shows(draw(scene, camera, {161, 121}), white)) << step;
  }
}

TEST(FirstPerson, EveryRayHitsFromGridLinesAndThroughCorners) {
  Scene scene = level_of({" ### ", "#...#", "#...#", "#...#", " ### "});
  for (const Vec2 eye :
       {Vec2{128, 128}, Vec2{128, 160}, Vec2{160, 160}, Vec2{64, 160}, Vec2{256, 192}, Vec2{160, 256}}) {
    for (int angle = 0; angle < 360; angle += 45) {
      const Image frame = draw(scene, FirstPersonCamera{eye, 1.0 * angle, 90}, {33, 21});
      for (int x = 0; x < 33; ++x)
        ASSERT_EQ(frame.at(x, 10), red) << eye.x << ", " << eye.y << " at " << angle << ", column " << x;
    }
  }
}

TEST(FirstPerson, SeesALevelFromOutsideAndFromInsideAWall) {
  Scene scene = level_of({"#..G"}, {{'G', {.wall = green}}});
  EXPECT_EQ(where(draw(scene, FirstPersonCamera{{-320, 32}, 0, 90}, {100, 60}), red), (Region{45, 25, 10, 10}));
  EXPECT_EQ(where(draw(scene, FirstPersonCamera{{32, 32}, 0, 90}, {100, 60}), green), (Region{40, 20, 20, 20}));
  EXPECT_FALSE(shows(draw(scene, FirstPersonCamera{{-320, 32}, 180}, {100, 60}), red));
}

TEST(FirstPerson, ASpriteBesideAWallIsCutOnlyWhereTheWallIsNearer) {
  Scene scene = level_of(box_room);
  scene.add({.position = {256 - 6.4, 200 - 6.4}, .drawable = Sprite{solid({64, 64}, green)}}).value();
  const double d = 100 * std::sqrt(2.0);
  const Region sprite = where(draw(scene, FirstPersonCamera{{156 - 6.4, 100 - 6.4}, 45, 90}, {400, 200}), green);
  EXPECT_NEAR(sprite.x, 200 - 200 * 6.4 * std::sqrt(2.0) / d, 0.5);
  EXPECT_NEAR(sprite.x + sprite.width, 200 + 200 * 32 / d, 0.5);
}

TEST(FirstPerson, NearAndFarSpritesNeitherFlashNorVanishAt4K) {
  Scene scene;
  const NodeId near = scene.add({.position = {0.64, 0}, .drawable = Sprite{solid({64, 64}, red)}}).value();
  scene.add({.position = {60 * 64, 0}, .drawable = Sprite{solid({64, 64}, green)}}).value();
  Renderer renderer;
  Image frame{3840, 2160};
  for (const int angle : {-80, -33, 0, 33, 80, 100, 180}) {
    for (const bool with_near : {true, false}) {
      scene.set_visible(near, with_near);
      scene.update();
      renderer.draw(scene, FirstPersonCamera{.angle = 1.0 * angle}, frame).value();
      const int x = angle == 33 ? 0 : angle == -33 ? 3839 : 1920;
      const Color expected = with_near && std::abs(angle) < 90 ? red : std::abs(angle) <= 33 ? green : black;
      ASSERT_EQ(frame.at(x, 1080), expected) << angle;
    }
  }
}

TEST(FirstPerson, ALongWallsTopIsStraightUnlessTheFisheyeIsOn) {
  Scene scene = level_of({std::string(40, '#')});
  const auto rows_with_an_edge = [&](bool fisheye) {
    const Image frame = draw(
        scene, FirstPersonCamera{.position = {1280, 200}, .angle = -90, .fov = 120, .fisheye = fisheye}, {200, 100});
    int rows = 0;
    for (int y = 0; y < 50; ++y)
      rows += frame.at(0, y) != frame.at(100, y) || frame.at(150, y) != frame.at(100, y) ? 1 : 0;
    return rows;
  };
  EXPECT_EQ(rows_with_an_edge(false), 0);
  EXPECT_GT(rows_with_an_edge(true), 4);
}

TEST(FirstPerson, UnitStepsMissCornersThatTheExactMarcherFinds) {
  Scene scene = level_of({".....", ".....", "...G."}, {{'G', {.wall = green}}});
  FirstPersonCamera camera{{20, 30}, 33};
  const Region exact = where(draw(scene, camera, {200, 100}), green);
  camera.marcher = Marcher::unit_step;
  const Region stepped = where(draw(scene, camera, {200, 100}), green);
  EXPECT_GT(stepped.width, 0);
  EXPECT_LT(stepped.width, exact.width);
}

TEST(FirstPerson, HoldsTheVerticalFieldOfViewAndStretchesByThePixelAspect) {
  Scene scene = level_of({"....#"});
  const auto wall = [&](const FirstPersonCamera& camera, Size size) {
    const Region found = where(draw(scene, camera, size), red);
    return Size{found.width, found.height};
  };
  const FirstPersonCamera held{.position = {0, 32}, .vertical_fov = 90};
  EXPECT_EQ(wall(held, {320, 240}), (Size{30, 30}));
  EXPECT_EQ(wall(held, {560, 240}), (Size{30, 30}));
  EXPECT_EQ(wall({.position = {0, 32}, .fov = 90, .pixel_aspect = 1.2}, {320, 200}), (Size{40, 48}));
}

TEST(FirstPerson, LightFallsOnFacesAndSpritesButNotOnFullBrightOnes) {
  Scene scene = level_of({"..,#"}, {{',', {.light = 0.5}}});
  scene.add({.position = {160, 20}, .drawable = Sprite{solid({8, 16}, green)}}).value();
  scene.add({.position = {160, 44}, .drawable = Sprite{.image = solid({8, 16}, blue), .full_bright = true}}).value();
  const Image frame = draw(scene, FirstPersonCamera{{32, 32}}, {100, 100});
  for (const Color color : {rgb(0x800000), rgb(0x008000), blue}) EXPECT_TRUE(shows(frame, color)) << to_string(color);
}

TEST(FirstPerson, DoorsShowJambsAndWallsPlayClips) {
  const Art flashing = Art::clip({{solid({1, 1}, red), 1}, {solid({1, 1}, rgb(0xffff00)), 1}});
  Scene scene = level_of({"..#.", "..D.F", "..#."}, {{'D', {.door = green, .jamb = blue}}, {'F', {.wall = flashing}}});
  const FirstPersonCamera camera{{32, 96}};
  EXPECT_TRUE(shows(draw(scene, camera, {100, 60}), blue));
  EXPECT_EQ(draw(scene, camera, {100, 60}).at(50, 30), green);
  scene.edit<Grid>(scene.find("grid"))->set_open({2, 1}, 1);
  scene.update(1.5);
  EXPECT_EQ(draw(scene, camera, {100, 60}).at(50, 30), rgb(0xffff00));
}

TEST(FirstPerson, AGlassCellShowsItsFarSideAndWithSeeThroughItsNeighbours) {
  const Cell glass{.wall = transparent, .east = Color{0, 0, 255, 128}};
  Scene scene = level_of({".G.#"}, {{'G', glass}});
  EXPECT_EQ(draw(scene, FirstPersonCamera{{32, 32}}, {20, 20}).at(10, 10), rgb(0x7f0080));
  scene = level_of({".G#"}, {{'G', {.wall = transparent, .see_through = true}}});
  EXPECT_EQ(draw(scene, FirstPersonCamera{{32, 32}}, {20, 20}).at(10, 10), red);
}

TEST(FirstPerson, ATowerShowsThroughASkylightOfAnyGrid) {
  Scene scene = level_of({"....#.T"}, {{'T', {.wall = green, .height = 2000}}});
  EXPECT_FALSE(shows(draw(scene, FirstPersonCamera{{32, 32}}, {100, 100}), green));
  scene.add({.position = {64, 0}, .drawable = Grid{{"ooo"}, {{'o', {.ceiling = transparent}}}}}).value();
  EXPECT_TRUE(shows(draw(scene, FirstPersonCamera{{32, 32}}, {100, 100}), green));
}

TEST(FirstPerson, DirectionalSpritesTurnWithTheViewer) {
  std::vector<Art> views;
  views.reserve(8);
  for (std::uint8_t view = 0; view < 8; ++view) views.emplace_back(solid({64, 64}, {view, 0, 255}));
  Scene scene;
  scene.add({.rotation = 90, .drawable = Sprite{Art::directional(views)}}).value();
  for (int view = 0; view < 8; ++view) {
    const double bearing = 90 - 45 * view + 20;
    EXPECT_EQ(draw(scene, FirstPersonCamera{direction(bearing) * 100, bearing + 180}, {9, 9}).at(4, 4).r, view);
  }
}

TEST(FirstPerson, TheSkyTurnsWithTheCameraAndIgnoresFog) {
  Scene scene;
  scene.settings().environment = {.floor = black, .sky = {ramp({180, 8}, 9)}, .fog = Fog{white, 0, 1}};
  const Image frame = draw(scene, FirstPersonCamera{{5000, 7}, 271}, {101, 100});
  EXPECT_EQ(frame.at(50, 49), (Color{135, 7, 9}));
  EXPECT_EQ(frame.at(50, 0), (Color{135, 0, 9}));
  EXPECT_EQ(frame.at(50, 50), white);
}

TEST(FirstPerson, FarSurfacesDoNotSparkleWhenFiltered) {
  const Texture chequer{paint({64, 64}, [](int x, int y) { return (x + y) % 2 == 0 ? white : black; })};
  Scene scene = level_of({"C", "C", "C"}, {{'C', {.wall = chequer}}});
  scene.settings().environment = {.floor = chequer, .ceiling = chequer};
  const Image frame = draw(scene, FirstPersonCamera{{-700, 90}, 3}, {160, 24}, {Filter::linear});
  EXPECT_TRUE(agrees(frame, paint({160, 24}, [](int, int) { return rgb(0x808080); }), {0, 0}));
}

TEST(FirstPerson, LooksTheSameTenMillionPixelsOut) {
  Scene scene = level_of(box_room, {{'#', {.wall = ramp({64, 64})}}});
  scene.settings().environment.floor = ramp({32, 32}, 99);
  const Image home = draw(scene, FirstPersonCamera{{100.25, 90.5}, 31}, {120, 80});
  scene.set_position(Scene::root(), {1e7, -1e7});
  EXPECT_EQ(draw(scene, FirstPersonCamera{{1e7 + 100.25, -1e7 + 90.5}, 31}, {120, 80}), home);
}

TEST(FirstPerson, TheSideCameraDrawsTheLevelAsItsMap) {
  Scene scene = level_of({"#D#"}, {{'D', {.door = green, .open = 0.5}}});
  scene.add({.drawable = Wall{{0, 96}, {192, 96}, blue}}).value();
  const Image map = draw(scene, SideCamera{{96, 64}, 0.25}, {48, 32});
  EXPECT_EQ(where(map, red), (Region{0, 0, 48, 16}));
  EXPECT_EQ(where(map, green), (Region{24, 7, 8, 2}));
  EXPECT_EQ(where(map, blue), (Region{0, 23, 48, 2}));
}

}  // namespace
}  // namespace diorama::test
