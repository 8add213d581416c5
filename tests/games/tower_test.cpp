// The map of the first-person tutorial can be won as its page says.
#include <gtest/gtest.h>

#include <algorithm>
#include <diorama/diorama.hpp>

namespace diorama::test {
namespace {

TEST(Tower, EachCrystalIsReachedByTheDoorTheStairsAndTheLift) {
  LoadReport report;
  Scene scene =
      load(DIORAMA_SOURCE_DIR "/examples/games/tower/level.tmx", {.view = View::first_person}, &report).value();
  EXPECT_TRUE(report.warnings.empty());
  Walker player{.position = scene.settings().first_person_camera.position};
  Movers movers;
  const auto walk = [&](Vec2 to, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
      const Vec2 way = to - player.position;
      player.velocity = length(way) < 3 ? Vec2{} : way * (180 / length(way));
      advance(scene, movers, player, 1.0 / 60);
    }
  };
  const auto use = [&](double angle) {
    return movers.use(scene, usable_part(scene, player, angle).value_or(LevelPart{}), player.position);
  };
  const std::vector<NodeId> crystals = scene.find_class("crystal");
  ASSERT_EQ(crystals.size(), 3U);
  const auto is_at_a_crystal = [&] {
    return std::any_of(crystals.begin(), crystals.end(), [&](NodeId crystal) {
      return length(scene.world(crystal).origin() - player.position) < 8 &&
             scene.inherited(crystal).base == player.feet;
    });
  };

  walk({208, 416}, 60);
  EXPECT_TRUE(is_at_a_crystal());
  ASSERT_TRUE(use(0));
  walk({512, 416}, 180);
  walk({512, 160}, 120);
  EXPECT_TRUE(is_at_a_crystal());
  EXPECT_EQ(player.feet, 48);
  walk({224, 160}, 120);
  walk({128, 160}, 60);
  EXPECT_FALSE(is_at_a_crystal());
  ASSERT_TRUE(use(180));
  walk({128, 160}, 150);
  EXPECT_TRUE(is_at_a_crystal());
  EXPECT_EQ(player.feet, 112);
}

}  // namespace
}  // namespace diorama::test
