#include "light_oracle.hpp"
#include "measure.hpp"
#include "support/lit_scenes.hpp"
#include "support/random_storeys.hpp"

namespace diorama::test {
namespace {

constexpr Size room_size{240, 150};
constexpr Color plaster = rgb(0x807060);

std::vector<Vec2> outline(const Rect& box) {
  return {{box.x, box.y}, {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}};
}

Scene dusk(std::vector<Node> nodes) {
  Scene scene;
  scene.settings().ambient = rgb(0x303030);
  scene.settings().environment = {.floor = plaster, .ceiling = plaster};
  for (Node& node : nodes) scene.add(std::move(node)).value();
  return scene;
}

/// The most that a light adds to any pixel.
int gain(Scene scene, Node lamp, const FirstPersonCamera& camera) {
  const Image unlit = draw(scene, camera, room_size);
  lamp.light = Light{.radius = 600, .intensity = 3};
  scene.add(lamp).value();
  return greatest_difference(draw(scene, camera, room_size), unlit);
}

/// The same, over several views from the west of x = 128, and several lights to the east of x = 192.
std::pair<int, int> gains_from_the_east(const Scene& scene) {
  int least = 255, most = 0;
  for (int seed = 0; seed < 6; ++seed) {
    Dice dice(seed);
    const int one = gain(scene, {.position = dice.in({193, 70, 60, 52}), .elevation = seed * 12.8},
                         {.position = dice.in({66, 70, 30, 52}), .angle = dice.between(-25, 25), .fov = 100});
    least = std::min(least, one), most = std::max(most, one);
  }
  return {least, most};
}

Scene corridor_of_cells(const Cell& middle) {
  return dusk({{.drawable = Grid{{"#####", "# x #", "#####"}, {{'#', {.wall = plaster}}, {'x', middle}}}}});
}

Scene corridor_of_sectors(Sectors::Area middle) {
  middle.points = outline({158, 64, 4, 64});
  return dusk({{.drawable = Sectors{{.wall = plaster, .areas = {{.points = outline({64, 64, 192, 64})}, middle}}}}});
}

Scene corridor_with(const Wall& wall, double opacity = 1) {
  Scene scene = corridor_of_cells({});
  scene.add({.opacity = opacity, .drawable = wall}).value();
  return scene;
}

TEST(FirstPersonLights, AreStoppedToTheLastBitByWallsAndShutDoors) {
  EXPECT_EQ(gains_from_the_east(corridor_of_cells({.wall = plaster})).second, 0);
  EXPECT_EQ(gains_from_the_east(corridor_of_cells({.door = plaster})).second, 0);
  EXPECT_EQ(gains_from_the_east(corridor_of_cells({.floor_height = 64})).second, 0);
  EXPECT_EQ(gains_from_the_east(corridor_of_sectors({.ceiling_height = 0})).second, 0);
  EXPECT_EQ(gains_from_the_east(corridor_of_sectors({.floor_height = 64})).second, 0);
  EXPECT_EQ(gains_from_the_east(corridor_of_sectors({.edges = {{1, {.walled = true}}}})).second, 0);
  EXPECT_EQ(gains_from_the_east(corridor_of_sectors({.edges = {{1, {.middle = {plaster}}}}})).second, 0);
  EXPECT_EQ(gains_from_the_east(corridor_with({{140, 64}, {180, 128}, plaster})).second, 0);
}

TEST(FirstPersonLights, PassOpenDoorsLowStepsAndWhatIsSeenThrough) {
  const Texture grate{paint({2, 2}, [](int x, int) { return x == 0 ? plaster : transparent; })};
  for (const Scene& scene :
       {corridor_of_cells({.door = plaster, .open = 1}), corridor_of_cells({.floor_height = 12}),
        corridor_of_cells({.wall = grate, .see_through = true}), corridor_of_sectors({.ceiling_height = 60}),
        corridor_of_sectors({.floor_height = 12}), corridor_with({{140, 64}, {180, 128}, plaster}, 0.5)}) {
    for (const double elevation : {0.0, 32.0}) {
      // With its back to the light, the camera sees only what is beyond the obstacle.
      EXPECT_GT(gain(scene, {.position = {230, 96}, .elevation = elevation}, {.position = {120, 96}, .angle = 180}),
                99);
    }
  }
}

TEST(FirstPersonLights, OnAWallsFaceBelongToTheOpenSideAndInsideItAreOut) {
  const Scene scene = corridor_of_cells({.wall = plaster});
  const FirstPersonCamera west{.position = {70, 96}}, east{.position = {250, 96}, .angle = 180};
  EXPECT_GT(gain(scene, {.position = {128, 96}}, west), 99);
  EXPECT_EQ(gain(scene, {.position = {128, 96}}, east), 0);
  EXPECT_GT(gain(scene, {.position = {192, 128}}, east), 99);
  EXPECT_EQ(gain(scene, {.position = {192, 128}}, west), 0);
  EXPECT_EQ(gain(scene, {.position = {160, 96}}, west), 0);
}

TEST(FirstPersonLights, LeaveTheBackOfACornerDarkToItsLastColumn) {
  Scene scene = dusk({{.position = {200, 0}, .drawable = Grid{{"#"}, {{'#', {.wall = plaster}}}}}});
  scene.add({.position = {204, -60}, .elevation = 32, .light = Light{}}).value();
  for (int step = 0; step < 20; ++step) {
    const FirstPersonCamera camera{.position = {0, 10 + 0.07 * step}};
    const Image frame = draw(scene, camera, {1920, 1});
    const int corner = static_cast<int>(std::lround(project(scene, camera, {1920, 1}, {200, 0}).value().pixel.x));
    EXPECT_EQ(frame.at(corner, 0), frame.at(corner + 99, 0)) << step;
  }
}

TEST(FirstPersonLights, StayOnTheirOwnStorey) {
  const Cell wall{.wall = plaster}, floored{.floor = plaster, .ceiling = plaster};
  const Grid cells{{"#####", "#...#", "#...#", "#####"}, {{'#', wall}, {'.', floored}}};
  const Sectors sectors{{.wall = plaster, .areas = {{.points = outline({64, 64, 192, 128}), .ceiling = plaster}}}};
  for (const Drawable& storey : {Drawable{cells}, Drawable{sectors}}) {
    Scene scene = dusk({{.drawable = storey}, {.drawable = storey, .base = 64}, {.drawable = storey, .base = 128}});
    for (const double feet : {0, 64, 128}) {
      for (const double base : {0, 64, 128}) {
        for (const double elevation : {0, 30, 64}) {
          const int most = gain(scene, {.position = {192, 128}, .elevation = elevation, .base = base},
                                {.position = {70, 100}, .fov = 100, .feet = feet});
          EXPECT_TRUE(feet == base ? most > 99 : most == 0)
              << feet << ", " << base << ", " << elevation << ": " << most;
        }
      }
    }
  }
}

/// The law needs a point and a texel, which `pick` and a frame in full light give.
TEST(FirstPersonLights, FollowTheLawOnEverySurfaceAndThenFog) {
  constexpr Size size{960, 540};
  constexpr Color ambient = rgb(0x604080), fog = rgb(0x102030);
  const Texture brick{paint({8, 8}, [](int x, int y) { return (x + y) % 2 == 0 ? plaster : rgb(0x506070); })};
  const std::array lamps{Node{.position = {250, 200}, .elevation = 20, .light = Light{rgb(0xffc080), 200, 1.2}},
                         Node{.position = {300, 185}, .elevation = 50, .light = Light{rgb(0x4080ff), 260, 0.8}}};
  const FirstPersonCamera camera{.position = {100, 170}, .angle = 10, .fov = 80, .pitch = 4};
  const auto level_of = [&](int kind, double light) -> Drawable {
    const Cell open{.light = light}, paved{.floor = brick, .light = light}, wall{.wall = brick};
    if (kind == 0)
      return Grid{{"#######", "#..b..#", "#.b.b.#", "#..b..#", "#######"}, {{'#', wall}, {'.', open}, {'b', paved}}};
    if (kind == 1) return Sectors{{.wall = brick, .areas = {{.points = outline({64, 64, 320, 192}), .light = light}}}};
    return Wall{{300, -900}, {500, 1300}, brick};
  };
  for (int test = 0; test < 6; ++test) {
    const int kind = test / 2;
    const DrawOptions options{.filter = test % 2 == 0 ? Filter::nearest : Filter::linear};
    const auto scene_in = [&](double light) {
      return dusk({{.tint = rgb(0xffe0c0), .drawable = level_of(kind, light)},
                   {.position = {220, 150}, .scale = {4, 4}, .drawable = Sprite{brick}}});
    };
    Scene scene = scene_in(1);
    scene.settings().ambient = white;
    const Image texels = draw(scene, camera, size, options);
    const double cells_light = kind == 2 ? 1 : 0.6;
    scene = scene_in(cells_light);
    scene.settings().ambient = ambient;
    scene.settings().environment.fog = Fog{fog, 100, 900};
    for (const Node& lamp : lamps) scene.add(lamp).value();
    const Image lit = draw(scene, camera, size, options);

    for (int y = 0; y < size.height; y += 7) {
      for (int x = 0; x < size.width; x += 11) {
        const Pick hit = pick(scene, camera, size, {x, y}).value();
        Radiance light{ambient};
        for (double& channel : light.channels) channel *= cells_light;
        for (const Node& lamp : lamps) {
          light.add(lamp.light.value(), length({length(hit.point - lamp.position), hit.height - lamp.elevation}));
        }
        const Color haze{fog.r, fog.g, fog.b, static_cast<std::uint8_t>(byte_of((hit.distance - 100) / 800))};
        ASSERT_LE(difference(lit.row(y)[x], light.on(texels.row(y)[x], haze)), 3) << test << ": " << x << ", " << y;
      }
    }
  }
}

/// Rays are the oracle here, since they find what is in the way by other code than shadows do.
TEST(FirstPersonLights, ReachWhatARayFromThemReachesAndNothingElse) {
  constexpr Size size{200, 120};
  int in_light = 0, in_shadow = 0, dark = 0, leaks = 0;
  for (int seed = 0; seed < 24; ++seed) {
    Shot shot = seed % 3 == 0 ? random_level(seed, false) : random_storeys(seed);
    Scene& scene = shot.scene;
    scene.walk([&](NodeId id, const Affine&, int) {
      scene.set_visible(id, scene.get<Sprite>(id) == nullptr && scene.inherited(id).opacity == 1);
    });
    scene.settings().ambient = scene.settings().background = black;
    scene.update();

    const auto& camera = std::get<FirstPersonCamera>(shot.camera);
    const RayOptions level{.range = 200, .height = camera.feet.value_or(0) + 30, .holes = false};
    const double room =
        cast_ray(scene, camera.position, camera.angle + 30, level).value_or(RayHit{.distance = 200}).distance;
    const Vec2 position = camera.position + direction(camera.angle + 30) * (0.8 * room);
    // Lower than this, shadows are not cast from the light itself.
    if (cast_ray(scene, position, 0, {.range = 26, .height = level.height, .pitch = -90})) continue;
    scene.add({.position = position, .elevation = level.height.value(), .light = Light{white, 1e4, 4}}).value();
    const Image lit = draw(scene, camera, size);
    scene.settings().ambient = white;
    const Image texels = draw(scene, camera, size);

    for (int y = 0; y < size.height; y += 4) {
      for (int x = 0; x < size.width; x += 4) {
        const std::optional<Pick> hit = pick(scene, camera, size, {x, y});
        if (!hit || hit->distance > 600 || texels.at(x, y) == black) continue;
        const auto sees = [&](bool holes) {
          return line_of_sight(
              scene, position, hit->point + hit->normal * 0.01,
              {.height = level.height, .holes = holes, .to_height = hit->height + hit->normal_up * 0.01});
        };
        const int is_black = lit.at(x, y) == black ? 1 : 0;
        if (sees(false)) ++in_light, dark += is_black;
        if (!sees(true)) ++in_shadow, leaks += 1 - is_black;
      }
    }
  }
  // The few that differ lie on the edges of shadows, or behind art with holes, which lets all light through.
  EXPECT_GT(in_shadow, 1000);
  EXPECT_LT(dark, in_light / 400);
  EXPECT_LT(leaks, in_shadow / 400);
}

/// A sill and a lintel stand askew between a light and a wall. The slit between them may be thinner than any lattice.
TEST(FirstPersonLights, FadeEvenlyAboveAndBelowShadowsOnWalls) {
  constexpr Size size{960, 540};
  const FirstPersonCamera camera{.position = {160, 0}, .angle = 5, .fov = 70};
  const Vec2 from{-100, -600}, to{340, 600}, away = Vec2{1200, -440} / length({1200, 440});
  for (const auto& [height, sill, lintel] : {std::array{40.0, 30.0, 44.0}, {28.0, 30.0, 32.0}, {33.0, 31.0, 64.0}}) {
    const Node lamp{.position = {0, 30}, .elevation = height, .light = Light{white, 900, 2}};
    Scene scene = dusk({lamp,
                        {.drawable = Wall{{220, -200}, {220, 200}, plaster}},
                        {.drawable = Wall{.from = from, .to = to, .image = plaster, .height = sill}},
                        {.drawable = Wall{from, to, plaster}, .base = lintel}});
    const Image lit = draw(scene, camera, size);
    int fading = 0, worst = 0;
    for (int x = 0; x < size.width; x += 29) {
      for (int y = 0; y < size.height; ++y) {
        const Pick hit = pick(scene, camera, size, {x, y}).value();
        if (hit.normal_up != 0) continue;
        const double near = dot(away, from - lamp.position), along = dot(away, hit.point - lamp.position);
        const double origin = height - 1.0 / 16;
        const auto shadow_of = [&](double edge) { return origin + (edge - origin) * along / near; };
        const double outside = std::min(hit.height - shadow_of(sill), shadow_of(lintel) - hit.height);
        Light left = lamp.light.value();
        left.intensity *= std::clamp(18 * outside / (along - near), 0.0, 1.0);
        fading += left.intensity > 0 && left.intensity < 2 ? 1 : 0;
        Radiance light{scene.settings().ambient};
        light.add(left, length({length(hit.point - lamp.position), hit.height - height}));
        worst = std::max(worst, difference(lit.row(y)[x], light.on(premultiply(plaster))));
      }
    }
    EXPECT_GT(fading, 500);
    EXPECT_LE(worst, 12) << height;
  }
}

TEST(FirstPersonLights, EndOnWallsWhereStepsAndFloorsStopTheirRays) {
  constexpr Size size{1920, 1080};
  const Cell wall{.wall = plaster, .height = 160};
  const Grid stairs{{"########", "#..1234#", "#..1234#", "#..1234#", "########"},
                    {{'#', wall},
                     {'1', {.floor_height = 16}},
                     {'2', {.floor_height = 32}},
                     {'3', {.floor_height = 48}},
                     {'4', {.floor_height = 64}}}};
  const Node room{.drawable = Grid{{"########", "#......#", "#......#", "#......#", "########"}, {{'#', wall}}}};
  const Node balcony{
      .position = {256, 64}, .drawable = Grid{{"..", "..", ".."}, {{'.', {.floor = plaster}}}}, .base = 70};
  const Node lamp{.position = {370, 160}, .elevation = 130, .light = Light{.radius = 600}};
  const FirstPersonCamera camera{.position = {100, 200}, .angle = -45, .eye = 50};
  for (Scene scene : {dusk({{.drawable = stairs}, lamp}), dusk({room, balcony, lamp})}) {
    scene.settings().ambient = black;
    scene.settings().environment.ceiling = {};
    const Image lit = draw(scene, camera, size);
    int edges = 0;
    for (int x = 0; x < size.width; x += 37) {
      std::optional<bool> was_reached;
      for (int y = 4; y < size.height - 4; y += 2) {
        const std::optional<Pick> hit = pick(scene, camera, size, {x, y});
        std::optional<bool> reached;
        if (hit && hit->normal.y > 0.5) {
          reached = line_of_sight(scene, lamp.position, hit->point + hit->normal * 0.01,
                                  {.height = lamp.elevation, .to_height = hit->height});
        }
        if (was_reached == true && reached == false) {
          ++edges;
          EXPECT_NE(lit.at(x, y - 4), black) << x << ", " << y;
          EXPECT_LE(difference(lit.row(y + 4)[x], premultiply(black)), 1) << x << ", " << y;
        }
        was_reached = reached;
      }
    }
    EXPECT_GT(edges, 5);
  }
}

TEST(FirstPersonLights, LeaveNoDarkBandsBesideWallsThatTheFisheyeShortens) {
  const Cell wall{.wall = plaster};
  const Sectors sectors{{.wall = plaster, .areas = {{.points = outline({64, 64, 192, 192})}}}};
  const auto cells = [&](const Cell& open) {
    return Grid{{"#####", "#...#", "#...#", "#...#", "#####"}, {{'#', wall}, {'.', open}}};
  };
  for (const Drawable& room :
       std::vector<Drawable>{cells({}), cells({.floor = plaster, .ceiling = plaster}), sectors}) {
    Scene scene = dusk({{.drawable = room}, {.position = {160, 160}, .elevation = 32, .light = Light{.radius = 1e4}}});
    scene.settings().ambient = black;
    const Image frame = draw(scene, FirstPersonCamera{.position = {96, 160}, .fov = 90, .fisheye = true}, room_size);
    EXPECT_LE(greatest_difference(frame, paint(room_size, [](int, int) { return plaster; })), 1);
  }
}

TEST(FirstPersonLights, FallOnBillboardsAsTheyDoWithoutTheFisheye) {
  Scene scene;
  scene.settings().ambient = black;
  scene.add({.position = {100, 80}, .drawable = Sprite{solid({20, 60}, plaster)}}).value();
  scene.add({.position = {90, 80}, .elevation = 50, .light = Light{.radius = 60}}).value();
  const Image straight = draw(scene, FirstPersonCamera{.fov = 100}, room_size);
  EXPECT_GT(greatest_difference(straight, paint(room_size, [](int, int) { return black; })), 50);
  EXPECT_EQ(draw(scene, FirstPersonCamera{.fov = 100, .fisheye = true}, room_size), straight);
}

TEST(FirstPersonLights, LeaveWhatIsFullBrightTheSkyAndTheHud) {
  Scene scene;
  scene.settings().environment.sky.image = blue;
  scene.add({.position = {100, -30}, .drawable = Sprite{.image = solid({9, 9}, plaster), .full_bright = true}}).value();
  const NodeId bright = scene.add({.full_bright = true}).value();
  scene.add(bright, {.position = {100, 30}, .drawable = Rectangle{{9, 9}, plaster}}).value();
  scene.add(bright, {.position = {200, 0}, .drawable = Grid{{".#"}, {{'#', {.wall = plaster}}, {'.', {.floor = red}}}}})
      .value();
  scene.add({.screen = true, .drawable = Rectangle{{9, 9}, plaster}}).value();
  const Image unlit = draw(scene, FirstPersonCamera{}, room_size);
  scene.settings().ambient = black;
  scene.add({.position = {90, 0}, .light = Light{}}).value();
  EXPECT_EQ(draw(scene, FirstPersonCamera{}, room_size), unlit);
}

TEST(FirstPersonFlash, MixesEveryTexelTowardItsColourAndKeepsItsAlpha) {
  Dice dice(1);
  const Texture holed = patchwork(dice, {16, 16}), whole = patchwork(dice, {16, 16}, false);
  const Cell paved{.floor = holed, .ceiling = whole};
  for (const Drawable& drawable : std::vector<Drawable>{Sprite{holed}, Rectangle{{20, 20}, red}, Text{"Ow"},
                                                        Wall{{0, -20}, {9, 20}, whole}, Grid{{"."}, {{'.', paved}}}}) {
    for (const Color flash : {white, Color{255, 0, 80, 100}}) {
      Scene scene;
      const NodeId parent = scene.add({.opacity = flash == white ? 1 : 0.7, .tint = rgb(0x80c0ff)}).value();
      scene.add(parent, {.position = {100, -10}, .drawable = drawable}).value();
      const Image plain = draw(scene, FirstPersonCamera{}, room_size, {.background = transparent});
      ASSERT_NE(plain, Image{room_size});
      scene.settings().ambient = plaster;
      scene.set_flash(parent, flash);
      const Image flashed = draw(scene, FirstPersonCamera{}, room_size, {.background = transparent});
      for (int at = 0; at < room_size.width * room_size.height; ++at) {
        ASSERT_LE(difference(flashed.row(0)[at], Radiance{plaster}.on(plain.row(0)[at], flash)), 2) << drawable.index();
      }
    }
  }
}

/// Some lights at the corner of a square grid, which has a pillar in every fourth cell or else none.
Result<> draw_crowd(int lights, double radius, int side, bool pillars, const Camera& camera = FirstPersonCamera{}) {
  std::vector<std::string> rows(side, std::string(side, '.'));
  for (int y = 1; pillars && y < side; y += 2) {
    for (int x = 1; x < side; x += 2) rows[y][x] = '#';
  }
  Scene scene = dusk({{.drawable = Grid{rows, {{'#', {.wall = plaster}}}}}});
  for (int i = 0; i < lights; ++i) scene.add({.position = {2, 2}, .light = Light{.radius = radius}}).value();
  scene.update();
  Image frame{8, 8};
  return Renderer{}.draw(scene, camera, frame);
}

TEST(FirstPersonLights, AreRefusedPastTheLimitsOfAFrame) {
  EXPECT_TRUE(draw_crowd(500, 640, 64, true));
  EXPECT_TRUE(draw_crowd(16'384, 9, 1, false));
  EXPECT_FALSE(draw_crowd(16'385, 9, 1, false));
  EXPECT_FALSE(draw_crowd(600, 1e5, 64, true));
  EXPECT_FALSE(draw_crowd(1, 1e6, 4096, false));
}

TEST(Lights, MayBeAThousandOfAnySizeAnywhere) {
  for (Shot shot : {random_stage(1), random_level(1, true), random_storeys(2)}) {
    const Image unlit = draw(shot.scene, shot.camera, {64, 40});
    for (const double radius : {0.0, 1e-300, 1e-6, 1e6}) {
      for (const double place : {0.0, 1e6, -1e300}) {
        shot.scene.add({.position = {place, 0}, .elevation = place, .light = Light{red, radius, 1e300}}).value();
      }
    }
    shot = with_lights(std::move(shot), 2, 1000);
    const Image lit = draw(shot.scene, shot.camera, {64, 40});
    EXPECT_NE(lit, unlit);
    Image portable{64, 40};
    Renderer{{.simd = Simd::none}}.draw(shot.scene, shot.camera, portable).value();
    EXPECT_EQ(portable, lit);
  }
}

}  // namespace
}  // namespace diorama::test
