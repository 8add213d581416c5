// A level never opens on a blank view.

#include <gmock/gmock.h>

#include "first_person_formats/tmx.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

/// Its two open cells run from north to south.
Loaded passage_with(const std::string& start) {
  return raise_tmx(layer("walls", "1,1,1, 1,0,1, 1,0,1") +
                   objects("things", R"(<object name="player" )" + start + "/>"));
}

Scene level_of(Drawable drawable, Art floor = rgb(0x404040)) {
  Scene scene;
  scene.settings().environment.floor = std::move(floor);
  scene.add({.position = {1000, 0}, .drawable = std::move(drawable)}).value();
  scene.update();
  return scene;
}

TEST(Start, InAWallItMovesToTheNearestOpenCellAndFacesOpenSpace) {
  for (const char* start :
       {R"(x="0" y="0")", R"(x="3" y="1")", R"(x="5" y="3" rotation="180")", R"(x="-40" y="-9" rotation="180")"}) {
    const Loaded level = passage_with(start);
    EXPECT_THAT(level.warnings, testing::HasSubstr("is in a wall or outside the level, so the camera stands at 3,3"))
        << start;
    EXPECT_EQ(level.camera().position, (Vec2{3, 3})) << start;
    EXPECT_EQ(level.camera().angle, 90) << start;
  }
}

TEST(Start, SoDoesOneThatTouchesTheWallItFaces) {
  EXPECT_EQ(passage_with(R"(x="2" y="2.5" rotation="180")").camera().position, (Vec2{3, 3}));
}

TEST(Start, OneWithAViewStays) {
  for (const char* start : {R"(x="2.5" y="2.5" rotation="180")", R"(x="3" y="5" rotation="90")", R"(x="-9" y="3")"}) {
    EXPECT_EQ(passage_with(start).warnings, "") << start;
  }
}

TEST(Start, APocketOrADoorIsNoPlaceToStand) {
  const Scene scene =
      level_of(Grid{{"########", "#.#D...#", "########"}, {{'#', {.wall = red}}, {'D', {.door = blue}}}});
  const auto freed = out_of_wall(scene, {.position = {1000, 0}, .angle = 180});
  ASSERT_TRUE(freed);
  EXPECT_EQ(freed->position, (Vec2{1000 + 4.5 * 64, 96}));
  EXPECT_EQ(freed->angle, 0);
}

TEST(Start, AnEyeAboveALowWallIsNotInIt) {
  const Scene scene = level_of(Grid{{"#.."}, {{'#', {.wall = red, .height = 8}}}});
  EXPECT_FALSE(out_of_wall(scene, {.position = {1032, 32}}));
  EXPECT_TRUE(out_of_wall(scene, {.position = {1032, 32}, .eye = 4}));
}

TEST(Start, ALevelOfSolidRockHasNowhereBetter) {
  EXPECT_FALSE(out_of_wall(level_of(Grid{{"##"}, {{'#', {.wall = red}}}}), {.position = {1032, 32}}));
}

TEST(Start, FromTheRockOrAShutAreaItStepsIntoARoomAndOntoItsFloor) {
  const Sectors rooms{
      {.wall = red,
       .areas = {{.points = {{0, 0}, {128, 0}, {128, 512}, {0, 512}},
                  .floor_height = 16,
                  .ceiling_height = 128,
                  .floor = green},
                 {.points = {{128, 0}, {192, 0}, {192, 64}, {128, 64}}, .ceiling_height = 0, .floor = green}}}};
  const Scene scene = level_of(rooms, {});
  for (const Vec2 position : {Vec2{900, 10}, Vec2{1160, 32}}) {
    const auto freed = out_of_wall(scene, {.position = position, .feet = 0});
    ASSERT_TRUE(freed);
    EXPECT_EQ(rooms.area_at(freed->position - Vec2{1000, 0}), 0);
    EXPECT_EQ(freed->feet, 16);
    EXPECT_EQ(freed->angle, 90);
  }
  EXPECT_FALSE(out_of_wall(scene, {.position = {1064, 300}}));
}

}  // namespace
}  // namespace diorama::test
