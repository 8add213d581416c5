#include "demo/demo.hpp"

#include <diorama/doors.hpp>
#include <diorama/movers.hpp>
#include <diorama/pick.hpp>
#include <numbers>
#include <set>

#include "demo/paint/painting.hpp"
#include "support/pictures.hpp"

namespace diorama::demo {
namespace {

TEST(Painting, CoverageIsTheShareOfThePixelInside) {
  Painting sheet{{0, 0, 4, 1}};
  sheet.fill(box({0.5, 0, 1.75, 1}), white);
  const Texture texture = sheet.finish().texture();
  EXPECT_EQ(texture.at(0, 0).a, 127);
  EXPECT_EQ(texture.at(1, 0), white);
  EXPECT_EQ(texture.at(2, 0).a, 63);
  EXPECT_EQ(texture.at(3, 0), transparent);
}

TEST(Painting, WrapsGlazesAndErases) {
  Painting sheet{{0, 0, 4, 1}, 1, Repeat::x};
  sheet.fill(box({3, 0, 3, 1}), white);
  sheet.glaze(box({1, 0, 2, 1}), black);
  sheet.erase(box({3, 0, 1, 1}));
  const Texture texture = sheet.finish().texture();
  EXPECT_EQ(texture.at(0, 0), white);
  EXPECT_EQ(texture.at(1, 0), black);
  EXPECT_EQ(texture.at(2, 0), transparent);
  EXPECT_EQ(texture.at(3, 0), transparent);
}

TEST(Stage, TheCameraKeepsUpWithTheVanAndItsWheelsRoll) {
  Scene scene = stage();
  const NodeId chassis = scene.find("chassis"), wheel = scene.find("wheel", chassis);
  ASSERT_EQ(scene.parent(wheel), chassis);
  const auto lead = [&] { return scene.world(chassis).tx - std::get<SideCamera>(scene.camera()).position.x; };
  const double first_lead = lead(), start = scene.world(wheel).tx, radius = -scene.world(wheel).ty;

  scene.update(0.1);
  const double rolled = heading(scene.world(wheel).turn({1, 0})) / 180 * std::numbers::pi * radius;
  EXPECT_NEAR(rolled, scene.world(wheel).tx - start, 1e-6);
  scene.update(86400);
  EXPECT_NEAR(lead(), first_lead, 1e-6);
}

TEST(Stage, ShowsManyDepthsAndNoGapHoweverLongItRuns) {
  Scene scene = stage();
  constexpr Size frame{160, 90};
  for (const double time : {0, 86400}) {
    scene.update(time);
    SideCamera camera = std::get<SideCamera>(scene.camera());
    camera.zoom = frame.height / 720.0;
    EXPECT_EQ(test::draw(scene, camera, frame, {.background = black}),
              test::draw(scene, camera, frame, {.background = white}));
    std::set<double> depths;
    for (int y = 0; y < frame.height; y += 2) {
      for (int x = 0; x < frame.width; x += 8)
        depths.insert(scene.inherited(pick(scene, camera, frame, {x, y}).value_or(Pick{}).node).depth);
    }
    EXPECT_GE(depths.size(), 8U);
  }
}

TEST(Castle, AWalkLeadsThroughTheGateToThePushWall) {
  Scene scene = castle();
  Doors doors;
  Vec2 at = scene.settings().first_person_camera.position;
  const auto walk_to = [&](Vec2 cell) {
    at = slide(scene, {at, 16}, cell * 64 - at);
    return length(at - cell * 64) < 1;
  };
  const auto use = [&](double angle) {
    doors.use(scene, usable_cell(scene, at, angle).value_or(GridCell{}), at);
    for (int step = 0; step < 30; ++step) doors.advance(scene, 0.1);
    scene.update();
  };
  ASSERT_TRUE(walk_to({15.5, 16.5}));
  ASSERT_TRUE(walk_to({15.5, 9.5}));
  EXPECT_FALSE(walk_to({15.5, 2.5}));
  use(-90);
  ASSERT_TRUE(walk_to({15.5, 2.5}));
  EXPECT_FALSE(walk_to({12.5, 2.5}));
  use(180);
  EXPECT_TRUE(walk_to({12.5, 2.5}));
}

TEST(Castle, StairsLeadOverTheBridgeToALiftThatGoesDown) {
  Scene scene = castle();
  Movers movers;
  Walker visitor{.position = Vec2{22.5, 13.5} * 64, .velocity = {-64, 0}};
  move(scene, visitor, 7);
  EXPECT_EQ(visitor.ground.value_or(LevelPart{}).node, scene.find("bridge"));
  move(scene, visitor, 3);
  EXPECT_EQ(visitor.feet, 84);
  ASSERT_TRUE(movers.use(scene, usable_part(scene, visitor, 180).value_or(LevelPart{}), visitor.position));
  movers.advance(scene, 2);
  scene.update();
  visitor.velocity = {};
  move(scene, visitor, 0);
  EXPECT_EQ(visitor.feet, 0);
}

TEST(Castle, AWindowShowsTheTreasure) {
  const Scene scene = castle();
  const auto seen = [&](double height) {
    return cast_ray(scene, Vec2{11.5, 9.5} * 64, -90, {.height = height}).value_or(RayHit{});
  };
  EXPECT_EQ(seen(10).surface, Surface::lower);
  EXPECT_EQ(scene.name(seen(19).node), "treasure");
  EXPECT_EQ(seen(100).surface, Surface::upper);
}

}  // namespace
}  // namespace diorama::demo
