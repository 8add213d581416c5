#include <gtest/gtest.h>

#include <array>
#include <limits>
#include <utility>

#include "query/levels.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

constexpr double tick = 1.0 / 60;

Shape polygon(std::vector<Vec2> points) { return {.form = Shape::Form::polygon, .points = std::move(points)}; }

// '#' is a block, '/' and '\' are slopes, '-' is a one-way platform and '_' a block 3 pixels high.
TileLayer platforms(const std::vector<std::string>& rows) {
  const auto tiles = std::make_shared<const std::vector<Tile>>(std::vector<Tile>{
      {.name = "block"},
      {.shapes = {polygon({{0, 16}, {16, 0}, {16, 16}})}},
      {.shapes = {{.box = {0, 0, 16, 4}, .one_way = true}}},
      {.shapes = {{.box = {0, 13, 16, 3}}}},
  });
  const std::map<char, TileRef> legend{{' ', {}},  {'#', {1}}, {'/', {2}}, {'\\', {.tile = 2, .flip_x = 1}},
                                       {'-', {3}}, {'_', {4}}};
  TileLayer layer{{}, tiles};
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) layer.set({x, y}, legend.at(rows[y][x]));
  }
  return layer;
}

class SideBody : public testing::Test {
 protected:
  NodeId build(const std::vector<std::string>& rows) {
    return put(scene, {.solid = true, .drawable = platforms(rows)});
  }
  NodeId build(Shape shape) { return put(scene, {.solid = true, .shapes = {std::move(shape)}}); }

  void stand_at(Vec2 feet) {
    body.box = {feet.x - 5, feet.y - 14, 10, 14};
    move(scene, body, 0);
  }

  // Returns how many of the frames ended off the ground.
  int run(double speed, int frames) {
    int airborne = 0;
    for (int i = 0; i < frames; ++i) {
      body.velocity = {speed, body.velocity.y + 900 * tick};
      move(scene, body, tick);
      airborne += body.contacts.ground ? 0 : 1;
    }
    return airborne;
  }

  Scene scene;
  Body body{.box = {0, 0, 10, 14}};
};

TEST_F(SideBody, LandsExactlyOnTheFloorAndStops) {
  const NodeId level = build({"  ", "  ", "  ", "##"});
  EXPECT_GT(run(0, 60), 0);
  EXPECT_AT(body.feet(), 5, 48);
  EXPECT_EQ(body.velocity, Vec2{});
  EXPECT_EQ(body.contacts.ground, level);
  EXPECT_EQ(body.contacts.ground_normal, (Vec2{0, -1}));
}

TEST_F(SideBody, CrossesSeamsAndReportsWallsAndCeilings) {
  const NodeId level = build({"########", "#      #", "#      #", "########"});
  body.step = 0;
  stand_at({30, 48});
  EXPECT_EQ(run(60, 30), 0);
  EXPECT_AT(body.feet(), 60, 48);
  EXPECT_FALSE(body.contacts.right);
  run(200, 30);
  EXPECT_AT(body.feet(), 107, 48);
  EXPECT_EQ(body.contacts.right, level);
  EXPECT_EQ(body.velocity.x, 0);

  body.velocity = {100, -2000};
  move(scene, body, tick);
  EXPECT_AT(body.feet(), 107, 30);
  EXPECT_EQ(body.contacts.ceiling, level);
  EXPECT_FALSE(body.contacts.ground);
  run(-900, 30);
  EXPECT_EQ(body.contacts.left, level);
}

TEST_F(SideBody, WalksOverAHillAtAnEvenPaceWithoutLeavingIt) {
  build({R"(    /#\    )", R"(   /###\   )", "###########"});
  for (const double speed : {30.0, 100.0, 450.0}) {
    stand_at({10, 32});
    const int frames = static_cast<int>(150 * 60 / speed);
    EXPECT_EQ(run(speed, frames), 0) << speed;
    EXPECT_AT(body.feet(), 160, 32);
    EXPECT_EQ(run(-speed, frames), 0) << speed;
    EXPECT_AT(body.feet(), 10, 32);
  }
}

TEST_F(SideBody, StandsStillOnASlopeAndJumpsOffIt) {
  build({" /", "/#"});
  stand_at({11, 16});
  EXPECT_EQ(run(0, 60), 0);
  EXPECT_AT(body.feet(), 11, 16);
  body.velocity.y = -200;
  EXPECT_EQ(run(0, 5), 5);
}

TEST_F(SideBody, NeitherClimbsNorStandsOnASteepSlope) {
  build({"", "", "", "########"});
  const NodeId cliff = build(polygon({{64, 48}, {84, -12}, {84, 48}}));
  stand_at({20, 48});
  EXPECT_EQ(run(100, 60), 0);
  EXPECT_AT(body.feet(), 59, 48);
  EXPECT_EQ(body.contacts.right, cliff);
  stand_at({66, 15});
  run(100, 90);
  EXPECT_AT(body.feet(), 59, 48);
}

TEST_F(SideBody, CanJumpOutOfANarrowValley) {
  build({.form = Shape::Form::polyline, .points = {{-30, 0}, {0, 90}, {30, 0}}});
  run(0, 120);
  EXPECT_AT(body.feet(), 0, 75);
  EXPECT_TRUE(body.contacts.ground);
}

TEST_F(SideBody, TakesOnlyStepsThatAreLowEnough) {
  build({"   _   ", "#######"});
  stand_at({20, 16});
  run(60, 60);
  EXPECT_AT(body.feet(), 43, 16);
  body.step = 3;
  EXPECT_EQ(run(60, 10), 0);
  EXPECT_AT(body.feet(), 53, 13);
  EXPECT_EQ(run(60, 30), 0);
  EXPECT_AT(body.feet(), 83, 16);
}

TEST_F(SideBody, OneWayPlatformsHoldOnlyFromAbove) {
  build({"", "", " --- ", "#####"});
  stand_at({6, 48});
  run(60, 30);
  EXPECT_AT(body.feet(), 36, 48);
  body.velocity.y = -165;  // Up to the platform's underside, but not its top.
  run(0, 60);
  EXPECT_AT(body.feet(), 36, 48);
  body.velocity.y = -300;
  run(0, 60);
  EXPECT_AT(body.feet(), 36, 32);
  body.drop_through = true;
  run(0, 1);
  body.drop_through = false;
  run(0, 60);
  EXPECT_AT(body.feet(), 36, 48);
}

TEST_F(SideBody, RidesAMovingPlatform) {
  const NodeId lift = put(scene, {.solid = true, .drawable = Rectangle{.size = {40, 4}}});
  stand_at({20, 0});
  for (const Vec2 pace : {Vec2{2, -5}, Vec2{-1, 9}}) {
    for (int i = 0; i < 10; ++i) {
      scene.set_position(lift, scene.position(lift) + pace);
      scene.update();
      EXPECT_EQ(run(0, 1), 0);
    }
  }
  EXPECT_AT(body.feet(), 30, 40);
}

TEST_F(SideBody, StopsAtAThinLineAtAnySpeed) {
  build({.form = Shape::Form::polyline, .points = {{5000, -50}, {5000, 50}}});
  body.velocity = {1e9, 0};
  move(scene, body, 1);
  EXPECT_NEAR(body.box.right(), 5000, 1e-6);
}

TEST_F(SideBody, StepsOutByTheShortestWay) {
  build({"#      ", "#######", "#######", "#######", "#######"});
  stand_at({48, 19});
  EXPECT_AT(body.feet(), 48, 16);
  stand_at({56, 47});
  EXPECT_AT(body.feet(), 56, 16);
  stand_at({19, 18});
  EXPECT_AT(body.feet(), 21, 16);
}

TEST_F(SideBody, MeetsOnlySolidNodesVisibleOrNot) {
  put(scene, {.position = {0, 20}, .drawable = Rectangle{.size = {40, 4}}});
  body.ignore = put(scene, {.solid = true});
  put(scene, {.shapes = {{.box = {0, 40, 40, 4}}}}, body.ignore);
  const NodeId hidden = put(scene, {.visible = false, .solid = true});
  const NodeId ball = put(scene, {.shapes = {{.form = Shape::Form::ellipse, .box = {-15, 60, 40, 40}}}}, hidden);
  run(0, 60);
  EXPECT_AT(body.feet(), 5, 60);
  EXPECT_EQ(body.contacts.ground, ball);
}

TEST_F(SideBody, WalksARepeatingFloorFarFromTheOrigin) {
  TileLayer floor = platforms({"###"});
  floor.set_repeat(Repeat::x, {0, 0, 3, 1});
  put(scene, {.position = {0, 1e7}, .solid = true, .drawable = floor});
  stand_at({1e7, 1e7});
  EXPECT_EQ(run(77, 120), 0);
  EXPECT_AT(body.feet(), 1e7 + 154, 1e7);
}

TEST_F(SideBody, StaysPutForNumbersThatAreNotFinite) {
  body.velocity = {std::numeric_limits<double>::quiet_NaN(), 5};
  move(scene, body, tick);
  EXPECT_AT(body.feet(), 5, 14);
}

TEST_F(SideBody, NeverSnagsOnNorLeavesRollingGround) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    Dice dice{seed};
    const Vec2 start = dice.in({-1e7, -1e7, 2e7, 2e7});
    for (Vec2 from = start - Vec2{20, 0}, to = start + Vec2{20, 0}; from.x < start.x + 400;) {
      build(polygon({from, to, to + Vec2{0, 50}, from + Vec2{0, 50}}));
      from = std::exchange(to, to + direction(dice.between(-49, 49)) * dice.between(1, 30));
    }
    body = {.step = 0};
    stand_at(start);
    const double speed = dice.between(20, 300);
    EXPECT_EQ(run(speed, 60), 0) << seed;
    EXPECT_NEAR(body.feet().x, start.x + speed, 1e-4) << seed;
  }
}

TEST(SideBodyProperty, NeverEndsInASolidNorLeavesAClosedRoom) {
  for (unsigned seed = 0; seed < 20; ++seed) {
    Dice dice{seed};
    std::vector<std::string> rows(12, std::string(12, ' '));
    for (std::string& row : rows) {
      for (char& cell : row) cell = R"(#/\_                )"[dice.below(20)];
    }
    rows[6][6] = ' ';
    Scene scene;
    const Vec2 origin = dice.in({-1e6, -1e6, 2e6, 2e6});
    const double angle = seed % 2 == 0 ? 0 : dice.between(0, 360);
    const Shape fence{.form = Shape::Form::polyline, .points = {{0, 0}, {192, 0}, {192, 192}, {0, 192}, {0, 0}}};
    const NodeId room = put(scene, {.position = origin, .rotation = angle, .solid = true, .shapes = {fence}});
    put(scene, {.drawable = platforms(rows)}, room);

    const Vec2 start = scene.world(room) * Vec2{104, 104};
    Body body{.box = {start.x - 4, start.y - 5, 8, 10}, .step = dice.between(0, 4)};
    double travelled = 0;
    for (int i = 0; i < 150; ++i) {
      const Vec2 before = body.feet();
      body.velocity = direction(dice.between(0, 360)) * (dice.one_in(10) ? 20000 : 600);
      move(scene, body, tick);
      travelled += length(body.feet() - before);
      const Rect core{body.box.x + 1e-4, body.box.y + 1e-4, 8 - 2e-4, 10 - 2e-4};
      ASSERT_TRUE(overlaps(scene, core).empty()) << "seed " << seed << ", move " << i;
      ASSERT_TRUE((Rect{0, 0, 192, 192}.contains(must(scene.convert_point(core.center(), Scene::root(), room)))));
    }
    EXPECT_GT(travelled, 300) << seed;
  }
}

TEST(Overlaps, GivesShapesTilesAndPicturesInTreeOrder) {
  Scene scene;
  const NodeId items = put(scene, {});
  const NodeId level = put(scene, {.drawable = platforms({" #"})});
  const NodeId coin = put(scene, {.position = {10, 10}, .drawable = Sprite{solid({4, 4}, white)}}, items);
  const NodeId exit = put(scene, {.visible = false, .shapes = {{.box = {-99, -99, 200, 200}, .name = "exit"}}});
  put(scene, {.position = {10, 10}, .visible = false, .drawable = Sprite{white}});
  put(scene, {.screen = true, .drawable = Rectangle{.size = {50, 50}}});

  const auto found = overlaps(scene, {9, 9, 10, 4});
  ASSERT_EQ(found.size(), 3U);
  EXPECT_EQ(found[0].node, coin);
  EXPECT_EQ(found[1].node, level);
  EXPECT_EQ(found[1].cell, (Point{1, 0}));
  EXPECT_EQ(found[1].tile->name, "block");
  EXPECT_EQ(found[2].node, exit);
  EXPECT_EQ(found[2].shape->name, "exit");
  EXPECT_EQ(overlaps(scene, {9, 9, 10, 4}, items).size(), 1U);
  EXPECT_TRUE(overlaps(scene, {12, 9, 4, 4}, items).empty());  // Touching shares nothing.
}

TEST(Overlaps, FollowsTheOutlineRatherThanItsBox) {
  Scene scene;
  const NodeId cup = put(scene, {.shapes = {polygon({{0, 0}, {50, 90}, {100, 0}, {100, 100}, {0, 100}})}});
  EXPECT_TRUE(overlaps(scene, {45, 20, 10, 10}).empty());
  EXPECT_EQ(overlaps(scene, {5, 80, 10, 10}, cup).size(), 1U);
  const NodeId marker = put(scene, {.position = {50, 25}, .shapes = {{.form = Shape::Form::point}}});
  EXPECT_EQ(overlaps(scene, {45, 20, 10, 10}).at(0).node, marker);
}

constexpr Size view{320, 180};

TEST(Follow, LimitsHoldTheVisibleRectangleAtAnyZoom) {
  const Rect map{0, 0, 1000, 600};
  for (const double zoom : {2.0, 0.5}) {
    const Rect low = must(visible_rect(confine({.position = {-500, -500}, .zoom = zoom}, view, map), view));
    EXPECT_AT((Vec2{low.x, low.y}), 0, 0);
    const Rect high = must(visible_rect(confine({.position = {5000, 5000}, .zoom = zoom}, view, map), view));
    EXPECT_AT((Vec2{high.right(), high.bottom()}), 1000, 600);
  }
}

TEST(Follow, ARoomSmallerThanTheViewIsCentredAndStill) {
  SideCamera camera;
  for (const double x : {0.0, 200.0, 37.0}) {
    camera = follow(camera, view, {x, 500}, tick, {.limits = Rect{0, 0, 200, 1000}});
    EXPECT_EQ(camera.position.x, 100);
  }
}

TEST(Follow, MovesOnlyToKeepTheTargetInTheDeadZone) {
  const FollowOptions options{.dead_zone = {40, 20}, .half_life = 0};
  EXPECT_AT(follow({}, view, {19, -9}, tick, options).position, 0, 0);
  EXPECT_AT(follow({}, view, {50, -30}, tick, options).position, 30, -20);
}

TEST(Follow, SmoothsAlikeAtEveryFrameRate) {
  for (const int frames : {1, 7, 144}) {
    SideCamera camera;
    for (int i = 0; i < frames; ++i) camera = follow(camera, view, {110, 0}, 1.0 / frames, {{20, 20}, 0.5});
    EXPECT_AT(camera.position, 75, 0);
  }
}

TEST(Follow, ShakesOnALimitSmoothlyAndWithinItsStrength) {
  const SideCamera cornered = confine({}, view, {0, 0, 1000, 600});
  double least = 0, most = 0, last = shake(cornered, 8, 0).position.x;
  for (int i = 0; i < 2000; ++i) {
    const double x = shake(cornered, 8, i / 1000.0).position.x;
    EXPECT_LT(std::abs(x - last), 1);
    last = x;
    least = std::min(least, x - cornered.position.x);
    most = std::max(most, x - cornered.position.x);
  }
  EXPECT_NEAR(least, -7, 1);
  EXPECT_NEAR(most, 7, 1);
  EXPECT_EQ(shake(cornered, 0, 1.23), cornered);
}

TEST(Follow, FramesSeveralTargetsWithinItsZooms) {
  const auto framed = [](double apart, std::optional<Rect> limits = {}) {
    const std::array<Vec2, 2> fighters{{{500 - apart / 2, 300}, {500 + apart / 2, 300}}};
    return frame_targets({}, view, fighters, tick, {.margin = {20, 20}, .half_life = 0, .limits = limits});
  };
  EXPECT_AT(framed(360).position, 500, 300);
  EXPECT_DOUBLE_EQ(framed(360).zoom, 0.8);
  EXPECT_EQ(framed(0).zoom, 2);
  EXPECT_EQ(framed(5000).zoom, 0.5);
  EXPECT_DOUBLE_EQ(framed(5000, Rect{0, 0, 1000, 300}).zoom, 0.6);
  EXPECT_EQ(frame_targets({}, view, {}, tick), SideCamera{});
}

}  // namespace
}  // namespace diorama::test
