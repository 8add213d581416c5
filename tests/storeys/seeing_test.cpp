#include <gmock/gmock.h>

#include "storeys/levels.hpp"

namespace diorama::test {
namespace {

class Seeing : public BothKinds {};
ON_BOTH_KINDS(Seeing);

TEST_P(Seeing, TheEyeCountsFromTheFloorUnlessTheCameraHasFeet) {
  build({{40, 200}, {80, 200}});
  FirstPersonCamera camera{.position = {32, 32}};
  EXPECT_EQ(draw(scene, camera, {3, 3}).at(1, 1), red);
  EXPECT_EQ(must(pick(scene, camera, {3, 3}, {1, 1})).height, 72);
  camera.feet = 60;
  EXPECT_EQ(draw(scene, camera, {3, 3}).at(1, 1), grey);
}

TEST_P(Seeing, RaysWithAPitchMeetFloorsCeilingsAndSteps) {
  build({{}, {20, 100}, {}});
  const auto cast = [&](double height, double pitch) {
    return must(cast_ray(scene, {32, 32}, 0, {.height = height, .pitch = pitch}));
  };
  const RayHit floor = cast(10, -45), ceiling = cast(50, 90), lower = cast(10, 0), upper = cast(110, 0);
  EXPECT_EQ(floor.surface, Surface::floor);
  EXPECT_NEAR(floor.distance, 10 * std::sqrt(2), 1e-6);
  EXPECT_AT(floor.point, 42, 32);
  EXPECT_EQ(floor.normal_up, 1);
  EXPECT_EQ(ceiling.surface, Surface::ceiling);
  EXPECT_NEAR(ceiling.distance, 78, 1e-6);
  EXPECT_EQ(ceiling.normal_up, -1);
  EXPECT_EQ(lower.surface, Surface::lower);
  EXPECT_AT(lower.normal, -1, 0);
  EXPECT_EQ(upper.surface, Surface::upper);
  EXPECT_EQ(cast(50, 0).surface, Surface::wall);
  EXPECT_NEAR(cast(50, 0).distance, 160, 1e-6);
}

TEST_P(Seeing, ASillHidesWhatIsBelowIt) {
  build({{}, {50, 100}, {}});
  EXPECT_FALSE(line_of_sight(scene, {32, 32}, {160, 32}));
  EXPECT_TRUE(line_of_sight(scene, {32, 32}, {160, 32}, {.height = 45, .to_height = 90}));
  EXPECT_FALSE(line_of_sight(scene, {32, 32}, {160, 32}, {.height = 90, .to_height = 120}));
}

TEST_P(Seeing, ARoomLiesAboveAnotherWithItsOwnLight) {
  build({{0, 64}, {0, 64}});
  Node upstairs = scene.node(scene.find("level"));
  upstairs.base = 64;
  const NodeId room = put(scene, upstairs);
  if (GetParam() == Made::of_cells) {
    scene.edit<Grid>(room)->set_light({2, 1}, 0.5);
  } else {
    scene.edit<Sectors>(room)->set_light(1, 0.5);
  }
  const Sprite statue{.image = solid({20, 40}, white)};
  put(scene, {.position = {96, 32}, .drawable = statue});
  put(scene, {.position = {96, 32}, .drawable = statue, .base = 64});

  FirstPersonCamera camera{.position = {8, 32}, .fov = 60};
  const Image below = draw(scene, camera, {9, 31});
  camera.feet = 64;
  const Image above = draw(scene, camera, {9, 31});
  EXPECT_EQ(below.at(4, 15), white);
  EXPECT_EQ(above.at(4, 15), grey);
  for (const Image* picture : {&below, &above}) {
    EXPECT_EQ(picture->at(4, 0), blue);
    EXPECT_EQ(picture->at(4, 30), green);
  }
}

TEST_P(Seeing, AnOpenStepInATallHallLeavesItItsCeiling) {
  build({{0, 160}, {0, 160}, {0, 160}});
  scene.settings().environment.ceiling = white;
  put(scene, {.drawable = Sectors{
                  {.wall = red, .areas = {{.points = stretch(64, 128), .floor_height = 16, .walled = false}}}}});
  EXPECT_EQ(must(cast_ray(scene, {96, 32}, 0, {.height = 20, .pitch = 90})).height, 160);
  EXPECT_EQ(must(cast_ray(scene, {32, 32}, 0, {.height = 100})).surface, Surface::wall);
  play(2, east);
  EXPECT_AT(hero.position, 176, 32);
}

TEST_P(Seeing, OfTwoWallsInOnePlaneTheLaterShows) {
  build({{}, {}, {}});
  put(scene,
      {.position = {-7, -3},
       .drawable = Sectors{
           {.wall = white, .areas = {{.points = {{0, 3}, {900, 3}, {900, 99}, {0, 99}}, .ceiling_height = 128}}}}});
  const Image picture = draw(scene, FirstPersonCamera{.position = {90.3, 40.1}, .angle = -71, .fov = 50}, {200, 9});
  for (int x = 0; x < 200; ++x) ASSERT_EQ(picture.at(x, 4), white) << x;
}

TEST(WindowCell, ItsLintelIsSolidFromAboveAndBelow) {
  Scene scene;
  put(scene,
      {.drawable = Grid{{"o"}, {{'o', {.height = 64, .floor_height = 20, .ceiling_height = 48, .upper = red}}}}});
  EXPECT_EQ(must(cast_ray(scene, {32, 32}, 0, {.height = 100, .pitch = -90})).height, 64);
  EXPECT_EQ(must(cast_ray(scene, {32, 32}, 0, {.height = 30, .pitch = 90})).height, 48);
}

TEST_P(Seeing, TheSideCameraShowsAMap) {
  build({{}, {}});
  const Image map = draw(scene, SideCamera{.position = {64, 32}}, {200, 100});
  EXPECT_EQ(map.at(70, 50), green);
  EXPECT_EQ(map.at(35, 50), grey);
}

TEST(Polygons, ALaterOneOverridesAndInherits) {
  const Sectors sectors{{.areas = {{.points = stretch(0, 200), .ceiling_height = 90, .floor = red, .light = 0.5},
                                   {.name = "dais", .points = stretch(50, 100), .floor_height = 8},
                                   {.points = stretch(300, 400)}}}};
  EXPECT_EQ(sectors.area_at({75, 30}), sectors.find("dais"));
  EXPECT_EQ(sectors.area_at({150, 30}), 0);
  EXPECT_EQ(sectors.area_at({250, 30}), std::nullopt);
  EXPECT_EQ(sectors.areas()[1].ceiling_height, 90);
  EXPECT_EQ(sectors.areas()[1].floor, Art{red});
  EXPECT_EQ(sectors.areas()[2].light, std::nullopt);
  EXPECT_TRUE(std::ranges::equal(Sectors{sectors.plan()}.lines(), sectors.lines()));
}

TEST(Sectors, ASkyCeilingHidesWhatIsBeyond) {
  Scene scene;
  scene.settings().environment.sky.image = blue;
  put(scene, {.drawable = Sectors{{.wall = grey, .areas = {{.points = stretch(0, 200), .sky_ceiling = true}}}}});
  put(scene, {.drawable = Wall{{300, -500}, {300, 500}, red, 900}});
  const Image picture = draw(scene, FirstPersonCamera{{10, 32}}, {31, 31});
  EXPECT_EQ(picture.at(15, 15), grey);
  EXPECT_EQ(picture.at(15, 2), blue);
}

Loaded scene_of(const std::string& node) {
  MemoryFiles files;
  files.add("scene.json", R"({"diorama": 1, "nodes": [)" + node + "]}");
  return {files, "scene.json"};
}

TEST(SectorsInAFile, MistakesAreNamed) {
  using testing::HasSubstr;
  EXPECT_THAT(scene_of(R"({"sectors": {"areas": [{"points": [[0, 0], [1, 1]]}]}})").errors,
              HasSubstr("scene.json:1:49: an area's polygon needs at least three points"));
  EXPECT_THAT(scene_of(R"({"sectors": {"areas": [{"points": [[0, 0], [1, 1], [0, 1]], "edges": {"3": {}}}]}})").errors,
              HasSubstr("there is no edge 3"));
  EXPECT_THAT(scene_of(R"({"sectors": {"lines": [{"from": [0, 0], "to": [1, 1], "back": {"area": 0}}]}})").errors,
              HasSubstr("there is no area 0"));
}

TEST(SectorsInAFile, WhatWouldDoNothingIsAWarning) {
  using testing::HasSubstr;
  const std::string corner = R"("points": [[0, 0], [9, 9], [0, 9]])",
                    slides = R"("movers": [{"moves": "door", "to": 1}])";
  const auto sectors = [](const std::string& areas, const std::string& rest = {}) {
    return scene_of(R"({"sectors": {"areas": [)" + areas + "]}" + rest + "}").warnings;
  };
  EXPECT_THAT(sectors(R"({"name": "dais", )" + corner + R"(}, {"points": [[-9, -20], [40, 20], [-9, 20]]})"),
              HasSubstr(R"(nothing shows of the polygon "dais")"));
  EXPECT_THAT(sectors("{" + corner + ", " + slides + "}"), HasSubstr(R"(no "door" here)"));
  EXPECT_THAT(sectors("{" + corner + "}",
                      R"(, "animation": {"tracks": [{"channel": "light", "area": "b", "keys": [[0, 1]]}]})"),
              HasSubstr(R"(no area "b" here has "light")"));
  const auto cell = [&](const std::string& key) {
    return scene_of(R"({"grid": {"rows": ["D"], "legend": {"D": {")" + key + R"(": "#ffffff", )" + slides + "}}}}")
        .warnings;
  };
  EXPECT_THAT(cell("floor"), HasSubstr(R"(no "door" here)"));
  EXPECT_EQ(cell("door"), "");
}

TEST(TriggersInAFile, ATagThatStartsNothingIsToldOf) {
  const auto switch_for = [](const std::string& tag) {
    return scene_of(R"({"trigger": {"tags": [")" + tag + R"("]}},
        {"sectors": {"areas": [{"points": [[0, 0], [9, 9], [0, 9]], "movers": [{"to": 8, "tag": "drawbridge"}]}]}})");
  };
  EXPECT_EQ(switch_for("drawbridge").warnings + switch_for("drawbridge").notes, "");
  EXPECT_THAT(switch_for("drawbrige").warnings, testing::HasSubstr(R"("drawbrige"; did you mean "drawbridge"?)"));
  EXPECT_EQ(switch_for("ambush").warnings, "");
  EXPECT_THAT(switch_for("ambush").notes, testing::HasSubstr(R"(no mover in this file has the tag "ambush")"));
}

TEST(Elevation, OnWhatIsNoSpriteGetsANoteToUseBase) {
  EXPECT_THAT(scene_of(R"({"elevation": 9, "grid": {"rows": ["."]}})").notes, testing::HasSubstr(R"(use "base")"));
  EXPECT_EQ(scene_of(R"({"elevation": 9, "sprite": {"image": "#ffffff"}})").notes, "");
}

}  // namespace
}  // namespace diorama::test
