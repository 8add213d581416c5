// One storey over another: the ways up, and what a floor between them keeps apart.

#include "storeys/levels.hpp"

namespace diorama::test {
namespace {

class Upstairs : public BothKinds {
 protected:
  /// A room over the squares from `first` on, which is 80 high and magenta.
  void add_room(int first, int count, double base, bool roofed = true) {
    const Cell cell{.floor = magenta, .ceiling_height = roofed ? std::optional{80.0} : std::nullopt};
    Grid grid{{count + 1, 1}};
    for (int x = 0; x < count; ++x) grid.set({x, 0}, cell);
    grid.set({count, 0}, {.wall = magenta});
    const Sectors::Edge end{.middle = {magenta}, .walled = true};
    const Sectors sectors{{.areas = {{.points = stretch(0, 64.0 * count),
                                      .ceiling_height = cell.ceiling_height,
                                      .floor = magenta,
                                      .walled = false,
                                      .edges = {{1, end}}}}}};
    put(scene, {.position = {64.0 * first, 0},
                .drawable = GetParam() == Made::of_cells ? Drawable{grid} : sectors,
                .base = base});
  }

  [[nodiscard]] Color seen_from(Vec2 position, double height, double angle) {
    FirstPersonCamera camera{position, angle};
    camera.feet = height - 1;
    camera.eye = 1;
    return draw(scene, camera, {301, 301}).at(150, 150);
  }

  static constexpr Color magenta = rgb(0xff00ff);
};
ON_BOTH_KINDS(Upstairs);

TEST_P(Upstairs, ALiftShaftOpensOnTheRoomThatItServes) {
  for (const double base : {64, 80}) {
    build({{0, 200, {{.to = base}}}, {0, 64}, {0, 64}});
    add_room(1, 2, base);
    hero = {.position = {32, 32}};
    movers = Movers{};
    EXPECT_EQ(seen_from({32, 32}, base + 32, 0), magenta);
    EXPECT_EQ(seen_from({128, 32}, base + 32, 180), grey);
    EXPECT_EQ(seen_from({32, 32}, base + 90, 0), yellow) << "over the room, the shaft is whole";
    if (base > 64) {
      EXPECT_EQ(seen_from({32, 32}, 72, 0), yellow) << "and so it is between the storeys";
    }
    play(0.1);
    ASSERT_TRUE(use());
    play(2);
    play(2, east);
    EXPECT_AT(hero.position, 176, 32);
    EXPECT_EQ(hero.feet, base);
  }
}

TEST_P(Upstairs, StairsLeadUpToARoomOrATerraceAndDownAgain) {
  for (const bool roofed : {true, false}) {
    build({{0, 200}, {22, 200}, {44, 200}, {0, 64}, {0, 64}});
    add_room(3, 2, 64, roofed);
    hero = {.position = {32, 32}};
    play(3, east);
    EXPECT_AT(hero.position, 304, 32);
    EXPECT_EQ(hero.feet, 64);
    play(3, -east);
    EXPECT_AT(hero.position, 16, 32);
    EXPECT_EQ(hero.feet, 0);
  }
}

TEST_P(Upstairs, ABridgeThatRunsIntoAFaceLeavesItWhole) {
  build({{0, 200}, {0, 64}});
  add_room(0, 2, 100, false);
  EXPECT_EQ(seen_from({32, 32}, 120, 0), yellow);
  hero = {.position = {32, 32}, .feet = 100};
  play(1, east);
  EXPECT_AT(hero.position, 48, 32);
}

TEST_P(Upstairs, NeitherAHandNorAFootWorksWhatIsUnderTheFloor) {
  const Mover step{.to = 0, .tag = "step"};
  for (const double ceiling : {64, 200}) {
    for (const double feet : {0, 64}) {
      build({{0, ceiling}, {8, ceiling, {step}, Trigger{{"step"}, Trigger::When::crossed}}, {0, ceiling}});
      add_room(0, 3, 64, false);
      hero = {.position = {32, 32}, .feet = feet, .height = 48};
      movers = Movers{};
      EXPECT_EQ(usable_part(scene, hero, 0).has_value(), feet == 0);
      play(0.3, east);
      EXPECT_EQ(movers.busy(), feet == 0);
    }
  }
}

TEST(UpstairsWall, ALintelIsOpenedOnlyByARoomBehindIt) {
  for (const double room_x : {0, 64}) {
    Grid ground{{2, 1}}, room{{1, 1}};
    ground.set({0, 0}, {.ceiling = blue, .ceiling_height = 64});
    ground.set({1, 0}, {.height = 200, .ceiling_height = 80, .upper = yellow});
    room.set({0, 0}, {.floor = red, .ceiling_height = 100});
    Scene scene;
    put(scene, {.drawable = ground});
    put(scene, {.position = {room_x, 0}, .drawable = room, .base = 80});
    const auto hit = cast_ray(scene, {32, 32}, 0, {.height = 120});
    EXPECT_EQ(hit && hit->distance == 32, room_x == 0);
  }
}

TEST(UpstairsWall, GrowsToMeetAShaftOnlyWhereNoRoomIsOverIt) {
  Scene scene = corridor_of({{64, 200}}, Made::of_cells);
  Grid room{{1, 1}};
  room.set({0, 0}, {.floor = red, .ceiling_height = 80});
  put(scene, {.position = {64, 0}, .drawable = room, .base = 64});
  EXPECT_FALSE(cast_ray(scene, {32, 32}, 0, {.height = 100}));
  EXPECT_EQ(must(cast_ray(scene, {32, 32}, 0, {.height = 150})).distance, 32);
  EXPECT_EQ(must(cast_ray(scene, {32, 32}, 180, {.height = 100})).distance, 32);
  Walker walker{.position = {32, 32}, .feet = 64};
  walker.velocity = east;
  move(scene, walker, 0.5);
  EXPECT_AT(walker.position, 96, 32);
  EXPECT_EQ(walker.feet, 64);
}

}  // namespace
}  // namespace diorama::test
