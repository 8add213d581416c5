#include "light_oracle.hpp"
#include "measure.hpp"
#include "support/lit_scenes.hpp"

namespace diorama::test {
namespace {

constexpr Size lit_size{203, 117};
constexpr Color stone = rgb(0x606060);

Node backcloth(Color color = stone) { return {.depth = 4, .drawable = Rectangle{{1e5, 1e5}, color, {0.5, 0.5}}}; }

/// Each node is drawn alone and unlit; the law is applied to that, and the results are laid over one another.
TEST(SideLights, FollowTheLawOnEveryPlaneAndInPaintOrder) {
  for (int seed = 0; seed < 12; ++seed) {
    Dice dice(seed);
    const SideCamera camera{.position = dice.within(40), .zoom = dice.between(0.7, 2), .angle = seed % 2 * 25.0};
    const Color background = seed % 3 == 0 ? transparent : dice.color(), ambient = dice.color();
    Scene scene;
    scene.settings().ambient = ambient;
    std::vector<Radiance> light(std::size_t{lit_size.width} * lit_size.height, Radiance{ambient});
    for (int i = 0; i < 3; ++i) {
      const Plane plane = i == 0 ? Plane{.parallax = Vec2{0.5, 0.8}} : Plane{.depth = dice.between(0.7, 2)};
      const Node node{.position = dice.within(60),
                      .depth = plane.depth,
                      .parallax = plane.parallax,
                      .light = Light{dice.color(), dice.between(15, 250), 0.6}};
      scene.add(node).value();
      for (int at = 0; at < std::ssize(light); ++at) {
        const Point pixel{at % lit_size.width, at / lit_size.width};
        const Vec2 point = unproject(camera, lit_size, {pixel.x + 0.5, pixel.y + 0.5}, plane).value();
        light[at].add(node.light.value(), length(point - node.position));
      }
    }

    Image expected = paint(lit_size, [&](int, int) { return background; });
    for (int i = 0; i < 8; ++i) {
      // Dark enough that no light clips it, which would matter to what shows through it.
      Node node{.position = dice.within(60), .rotation = i % 3 * 20.0, .tint = rgb(0x585858)};
      node.drawable = Sprite{.image = patchwork(dice, {110, 70}, i % 2 == 1), .full_bright = dice.one_in(6)};
      Scene alone;
      alone.add(node).value();
      const Image texels = draw(alone, camera, lit_size, {.background = transparent});
      node.full_bright = dice.one_in(6);
      if (dice.one_in(4)) node.flash = {255, 40, 90, static_cast<std::uint8_t>(dice.from_to(0, 255))};
      scene.add(node).value();
      const bool bright = node.full_bright || std::get<Sprite>(node.drawable).full_bright;
      for (int at = 0; at < std::ssize(light); ++at) {
        Pixel& pixel = expected.row(0)[at];
        pixel = over((bright ? Radiance{white} : light[at]).on(texels.row(0)[at], node.flash), pixel);
      }
    }
    EXPECT_LE(greatest_difference(draw(scene, camera, lit_size, {.background = background}), expected), 3) << seed;
  }
}

TEST(SideLights, ShowUnderAWhiteAmbientAndEndAtTheirRadius) {
  for (const double radius : {9.0, 50.0, 200.0}) {
    Scene scene;
    scene.add(backcloth()).value();
    scene.add({.light = Light{.radius = radius}}).value();
    const Image frame = draw(scene, SideCamera{}, {451, 451});
    EXPECT_NEAR(frame.at(225, 225).r, 2 * stone.r, 1);
    for (int y = 0; y < frame.height(); ++y) {
      for (int x = 0; x < frame.width(); ++x) {
        ASSERT_TRUE(length({x - 225.0, y - 225.0}) < radius || frame.at(x, y) == stone) << x << ", " << y;
      }
    }
  }
}

TEST(SideLights, AreOffWhenHiddenAndFadeWithOpacity) {
  Scene scene;
  scene.settings().ambient = black;
  scene.add(backcloth(white)).value();
  const NodeId parent = scene.add({}).value(), lamp = scene.add(parent, {.light = Light{red}}).value();
  const auto middle = [&] { return draw(scene, SideCamera{}, {33, 33}).at(16, 16); };
  EXPECT_EQ(middle(), red);
  scene.set_opacity(parent, 0.4);
  EXPECT_EQ(middle(), rgb(0x660000));
  scene.set_visible(parent, false);
  EXPECT_EQ(middle(), black);
  scene.set_visible(parent, true);
  scene.remove(lamp);
  EXPECT_EQ(middle(), black);
}

TEST(SideLights, LeaveTheHudTheBackgroundAndWhatIsOverlaid) {
  Scene scene;
  scene.settings().ambient = black;
  scene.add({.drawable = Rectangle{{4, 4}, red}}).value();
  scene.add({.screen = true, .drawable = Rectangle{{2, 2}, green}}).value();
  Image frame = draw(scene, SideCamera{}, {20, 20}, {.background = blue});
  EXPECT_EQ(where(frame, black), (Region{10, 10, 4, 4}));
  EXPECT_EQ(where(frame, green), (Region{0, 0, 2, 2}));
  EXPECT_EQ(frame.at(19, 19), blue);

  Image overlaid = paint({20, 20}, [](int, int) { return blue; });
  Renderer{}.draw(scene, SideCamera{}, overlaid, {.overlay = true}).value();
  EXPECT_EQ(overlaid, frame);
}

TEST(SideLights, LightEachBlendModeBeforeItIsMixed) {
  for (const Blend blend : {Blend::add, Blend::multiply, Blend::screen}) {
    const auto mixed = [&](Color ambient, Color color) {
      Scene scene;
      scene.settings().ambient = ambient;
      scene.add({.blend = blend, .drawable = Rectangle{{9, 9}, color}}).value();
      return draw(scene, SideCamera{}, {20, 20}, {.background = stone});
    };
    EXPECT_EQ(mixed(rgb(0xff3300), rgb(0xa0a0a0)), mixed(white, rgb(0xa02000)));
  }
}

TEST(SideLights, WorkInBgraAndAtAResolution) {
  Shot shot = with_lights(random_stage(3), 3);
  const Image small = draw(shot.scene, shot.camera, {100, 60});
  std::get<SideCamera>(shot.camera).resolution = Size{100, 60};
  for (const int scale : {1, 2}) {
    Image frame{100 * scale, 60 * scale};
    ImageView view = frame.view();
    view.order = PixelOrder::bgra;
    Renderer{}.draw(shot.scene, shot.camera, view).value();
    for (int y = 0; y < frame.height(); ++y) {
      for (int x = 0; x < frame.width(); ++x) {
        ASSERT_EQ(frame.row(y)[x], swap_red_and_blue(small.row(y / scale)[x / scale]));
      }
    }
  }
}

/// Sprites, text, tile layers, a ground, a map and a HUD.
TEST(SideFlash, LeavesASilhouetteOfAllThatASubtreeHolds) {
  for (const Filter filter : {Filter::nearest, Filter::linear}) {
    Shot shot = random_stage(2);
    shot.scene.walk([&](NodeId id, const Affine&, int) { shot.scene.set_blend(id, Blend::normal); });
    const DrawOptions options{.filter = filter, .background = transparent};
    Image expected = draw(shot.scene, shot.camera, lit_size, options);
    for (int at = 0; at < lit_size.width * lit_size.height; ++at) {
      expected.row(0)[at] = alpha_of(expected.row(0)[at]) * 0x01010101U;
    }
    shot.scene.settings().ambient = stone;
    shot.scene.set_flash(Scene::root(), white);
    EXPECT_LE(greatest_difference(draw(shot.scene, shot.camera, lit_size, options), expected), 1);
  }
}

}  // namespace
}  // namespace diorama::test
