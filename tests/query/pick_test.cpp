#include <gtest/gtest.h>

#include <array>

#include "query/levels.hpp"
#include "support/pictures.hpp"

namespace diorama::test {
namespace {

// Every texel in a gallery is a colour of its own, so a drawn pixel tells which node and which texel it shows.
class Gallery {
 public:
  explicit Gallery(unsigned seed) : dice(seed) { scene.settings().background = white; }

  Texture art(Size size, bool holes = true) {
    const auto mark = static_cast<std::uint8_t>(owners_.size());
    owners_.emplace_back();
    return Texture{paint(size, [&](int x, int y) {
      const bool clear = holes && (x / 2 + y / 3) % 3 == 0;
      return clear ? transparent : Color{static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y), mark};
    })};
  }

  // The node owns all the art made since the last one.
  void show(Node node) { claim(put(scene, std::move(node))); }
  void claim(NodeId id) {
    for (; claimed_ < owners_.size(); ++claimed_) owners_[claimed_] = id;
  }

  // The share of the pixels at which picking and drawing differ.
  double disagreement(const Camera& camera, Size size) {
    const Image frame = draw(scene, camera, size);
    int wrong = 0;
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        const Color drawn = frame.at(x, y);
        const auto picked = pick(scene, camera, size, {x, y});
        if (picked && picked->node) ++nodes_picked;
        const bool right =
            picked ? drawn != white && picked->node == owners_.at(drawn.b) && picked->texel == Point{drawn.r, drawn.g}
                   : drawn == white;
        wrong += right ? 0 : 1;
      }
    }
    return static_cast<double>(wrong) / (size.width * size.height);
  }

  Dice dice;
  Scene scene;
  int nodes_picked = 0;

 private:
  std::vector<NodeId> owners_;
  std::size_t claimed_ = 0;
};

TileLayer random_tiles(Gallery& gallery) {
  Dice& dice = gallery.dice;
  const auto tiles = std::make_shared<const std::vector<Tile>>(
      std::vector<Tile>{{.image = gallery.art({8, 8})}, {.image = gallery.art({12, 14}), .offset = {1, -2}}});
  const Lattice lattice{.cell = {8, 8},
                        .kind = static_cast<Lattice::Kind>(dice.below(4)),
                        .pitch = 6,
                        .stagger = 4,
                        .right_to_left = dice.one_in(2),
                        .bottom_to_top = dice.one_in(2)};
  TileLayer layer{lattice, tiles};
  const auto roll = [&](int sides) { return static_cast<std::uint32_t>(dice.below(sides)); };
  for (int i = 0; i < 20; ++i) layer.set({dice.below(6) - 3, dice.below(6) - 3}, {roll(3), roll(2), roll(2), roll(2)});
  return layer;
}

void fill_stage(Gallery& gallery, bool turned) {
  Dice& dice = gallery.dice;
  for (int i = 0; i < 14; ++i) {
    Node node{.position = {dice.below(160) / 2.0 - 40, dice.below(120) / 2.0 - 30},
              .rotation = turned ? dice.between(0, 360) : 0,
              .scale = {dice.one_in(3) ? -2.0 : 1.0, 1},
              .depth = 1 + dice.below(2),
              .layer = dice.below(2),
              .screen = dice.one_in(8),
              .sort_by_foot = dice.one_in(2)};
    if (dice.one_in(4)) node.parallax = Vec2{0.5, 0};
    if (i % 7 == 0) {
      node.drawable = random_tiles(gallery);
    } else {
      const Repeat repeat = dice.one_in(8) ? Repeat::x : Repeat::none;
      const Texture image = gallery.art({5 + dice.below(20), 5 + dice.below(20)});
      node.drawable = Sprite{.image = image, .repeat = repeat, .keep_size = dice.one_in(3)};
    }
    gallery.show(std::move(node));
  }
}

TEST(PickProperty, UprightSideViewsAgreeAtEveryPixel) {
  for (unsigned seed = 0; seed < 12; ++seed) {
    Gallery gallery{seed};
    fill_stage(gallery, false);
    const SideCamera camera{
        .position = {gallery.dice.below(40) / 4.0, -3}, .zoom = seed % 3 == 0 ? 1.5 : 1, .snap = seed % 2 == 0};
    EXPECT_EQ(gallery.disagreement(camera, {65, 48}), 0) << seed;
    EXPECT_GT(gallery.nodes_picked, 300) << seed;
  }
}

// Off the axes, a sample very near a texel's edge may be drawn from either side of it.
constexpr double edge_cases = 0.003;

TEST(PickProperty, TurnedSideViewsAndGroundsAgree) {
  for (unsigned seed = 0; seed < 8; ++seed) {
    Gallery gallery{seed};
    fill_stage(gallery, true);
    gallery.show({.position = {3, 20}, .drawable = Ground{gallery.art({16, 16}), 0.7, 3}});
    const SideCamera camera{.position = {1.1, 2.3}, .zoom = 1.3, .dolly = 0.2, .angle = seed * 25.0};
    EXPECT_LE(gallery.disagreement(camera, {64, 48}), edge_cases) << seed;
    EXPECT_GT(gallery.nodes_picked, 300) << seed;
  }
}

void fill_level(Gallery& gallery) {
  Dice& dice = gallery.dice;
  Environment& environment = gallery.scene.settings().environment;
  environment.floor = gallery.art({8, 8}, false);
  if (dice.one_in(2)) environment.ceiling = gallery.art({8, 8}, false);
  gallery.claim({});

  const auto opaque = [&] { return gallery.art({16, 16}, false); };
  const std::array<Cell, 6> kinds{{{.wall = opaque(), .north = opaque(), .east = opaque()},
                                   {.wall = opaque(), .top = opaque(), .height = 20},
                                   {.wall = opaque(), .height = 100},
                                   {.wall = gallery.art({16, 16}), .see_through = true},
                                   {.door = gallery.art({16, 16}), .jamb = opaque(), .open = 0.3},
                                   {.floor = opaque(), .ceiling = gallery.art({16, 16})}}};
  Grid grid{Size{7, 7}};
  for (int i = 0; i < 24; ++i) grid.set({dice.below(7), dice.below(7)}, kinds[dice.below(6)]);
  grid.set({3, 3}, {});
  const Affine centred = Affine::from({}, dice.between(0, 360), {1, 1.2}) * Affine::from({-224, -224});
  gallery.show({.matrix = centred, .drawable = std::move(grid)});

  const Rect around{-200, -200, 400, 400};
  gallery.show({.drawable = Wall{dice.in(around), dice.in(around), gallery.art({16, 16}), 40}});
  for (int i = 0; i < 12; ++i) {
    const Art art = i % 2 == 0
                        ? Art{gallery.art({20, 30})}
                        : Art::directional({gallery.art({20, 30}), gallery.art({20, 30}), gallery.art({20, 30})});
    gallery.show({.position = dice.in(around),
                  .rotation = dice.between(0, 360),
                  .scale = {dice.between(0.5, 2), dice.between(0.5, 2)},
                  .elevation = dice.between(0, 20),
                  .drawable = Sprite{art}});
  }
  gallery.show({.position = {10, 10}, .screen = true, .drawable = Sprite{gallery.art({12, 12})}});
}

TEST(PickProperty, FirstPersonViewsAgree) {
  for (unsigned seed = 0; seed < 16; ++seed) {
    Gallery gallery{seed};
    fill_level(gallery);
    Dice& dice = gallery.dice;
    const FirstPersonCamera camera{.position = dice.in({-15, -15, 30, 30}),
                                   .angle = dice.between(0, 360),
                                   .fov = 80,
                                   .eye = dice.between(25, 50),
                                   .pitch = dice.between(-10, 10),
                                   .fisheye = seed % 4 == 0,
                                   .marcher = seed % 5 == 1 ? Marcher::unit_step : Marcher::dda,
                                   .pixel_aspect = seed % 3 == 0 ? 1.2 : 1};
    EXPECT_LE(gallery.disagreement(camera, {64, 48}), edge_cases) << seed;
    EXPECT_GT(gallery.nodes_picked, 300) << seed;
  }
}

TEST(PickProperty, MapsOfFirstPersonLevelsAgree) {
  for (unsigned seed = 0; seed < 6; ++seed) {
    Gallery gallery{seed};
    fill_level(gallery);
    EXPECT_LE(gallery.disagreement(SideCamera{.zoom = 0.23}, {64, 48}), edge_cases) << seed;
    EXPECT_GT(gallery.nodes_picked, 300) << seed;
  }
}

TEST(Queries, EndAtOnceForExtremeValues) {
  Gallery gallery{1};
  fill_level(gallery);
  Scene& scene = gallery.scene;
  scene.set_solid(Scene::root(), true);
  gallery.show({.drawable = random_tiles(gallery)});
  for (const double scale : {1.0, 1e-9, 1e30, 0.0}) {
    scene.set_scale(Scene::root(), {scale, scale});
    scene.update();
    for (const double v : {0.0, 1e-300, -1e30, 1e300, HUGE_VAL, std::nan("")}) {
      Body body{.box = {0, 0, 4, 4}, .velocity = {v, 1}, .max_slope = v, .step = v};
      move(scene, body, 1);
      EXPECT_TRUE(std::isfinite(length(body.feet())));
      const Vec2 end = slide(scene, {{1, 1}, 4}, {v, 1});
      EXPECT_TRUE(std::isfinite(end.x + end.y));
      const auto hit = cast_ray(scene, {v, 1}, v);
      EXPECT_TRUE(!hit || std::isfinite(hit->distance));
      EXPECT_LE(overlaps(scene, {v, v, v, v}).size(), scene.size() + 20);
      for (const Camera& camera :
           {Camera{SideCamera{.zoom = v}}, Camera{FirstPersonCamera{.position = {v, v}, .fov = v}}}) {
        const auto picked = pick(scene, camera, {9, 9}, {4, 4});
        EXPECT_TRUE(!picked || (picked->texel.x >= 0 && picked->texel.x < 20));
      }
    }
  }
}

TEST(Picking, AButtonUnderAStillParentIsPickedWhereItIsDrawn) {
  Scene scene;
  const NodeId menu = put(scene, {.parallax = Vec2{}});
  const NodeId button = put(scene, {.position = {10, 10}, .drawable = Rectangle{.size = {20, 10}}}, menu);
  const SideCamera panned{.position = {5000, -300}};
  EXPECT_EQ(draw(scene, panned, {100, 100}).at(65, 65), white);
  const Pick picked = must(pick(scene, panned, {100, 100}, {65, 65}));
  EXPECT_EQ(picked.node, button);
  EXPECT_AT(picked.point, 15.5, 15.5);
  EXPECT_FALSE(pick(scene, panned, {100, 100}, {59, 65}));
}

TEST(Picking, AHugeRectangleEndsWhereItIsDrawnToEnd) {
  Scene scene;
  put(scene, {.position = {0, -5}, .drawable = Rectangle{.size = {4e6, 10}}});
  for (const double edge : {0.0, 4e6}) {
    const SideCamera camera{.position = {edge, 0}};
    const Image frame = draw(scene, camera, {16, 2});
    for (int x = 0; x < 16; ++x)
      EXPECT_EQ(pick(scene, camera, {16, 2}, {x, 0}).has_value(), frame.at(x, 0) == white) << x;
  }
}

TEST(Picking, LooksThroughWhatIsHiddenClearOrIgnored) {
  Scene scene;
  const auto sheet = [&](Node node) {
    node.drawable = Rectangle{.size = {50, 50}, .anchor = {0.5, 0.5}};
    return put(scene, std::move(node));
  };
  const NodeId back = sheet({}), front = sheet({}), hud = sheet({.screen = true});
  sheet({.visible = false});
  sheet({.opacity = 0});
  sheet({.tint = transparent});
  EXPECT_EQ(must(pick(scene, SideCamera{}, {10, 10}, {5, 5})).node, hud);
  EXPECT_EQ(must(pick(scene, SideCamera{}, {10, 10}, {5, 5}, {.hud = false})).node, front);
  EXPECT_EQ(must(pick(scene, SideCamera{}, {10, 10}, {5, 5}, {.hud = false, .ignore = front})).node, back);
  EXPECT_FALSE(pick(scene, SideCamera{}, {10, 10}, {10, 5}));
}

TEST(Picking, ARectangleStandsUpInFirstPerson) {
  Scene scene;
  const NodeId sign = put(scene, {.position = {100, 0}, .drawable = Rectangle{.size = {20, 40}}});
  EXPECT_EQ(draw(scene, FirstPersonCamera{}, {100, 100}).at(50, 50), white);
  EXPECT_EQ(must(pick(scene, FirstPersonCamera{}, {100, 100}, {50, 50})).node, sign);
}

TEST(Picking, FindsTheCellUnderAnEnlargedLetterboxedView) {
  Scene scene;
  TileLayer layer{{}, std::make_shared<const std::vector<Tile>>(1, Tile{.image = ramp({16, 16})})};
  layer.set({0, 0}, {1});
  layer.set_repeat(Repeat::xy, {0, 0, 1, 1});
  put(scene, {.drawable = layer});
  const SideCamera camera{.position = {20, 15}, .resolution = Size{40, 30}};
  const Pick picked = must(pick(scene, camera, {140, 100}, {10 + 3 * 35, 5 + 3 * 2}));
  EXPECT_EQ(picked.cell, (Point{2, 0}));
  EXPECT_EQ(picked.texel, (Point{3, 2}));
  EXPECT_FALSE(pick(scene, camera, {140, 100}, {9, 50}));
}

TEST(Picking, FindsAGridsCellOnItsMapAndOnItsFloor) {
  Scene scene;
  const NodeId level = put(scene, {.drawable = Grid{{" .#"}, {{'#', {.wall = white}}, {'.', {.floor = white}}}}});
  const Pick on_map = must(pick(scene, SideCamera{.position = {150, 30}}, {10, 10}, {5, 5}));
  EXPECT_EQ(on_map.node, level);
  EXPECT_EQ(on_map.cell, (Point{2, 0}));

  const FirstPersonCamera camera{.position = {32, 32}, .fov = 90};
  const Pick floor = must(pick(scene, camera, {101, 101}, {50, 75}));
  EXPECT_EQ(floor.cell, (Point{1, 0}));
  EXPECT_AT(floor.point, 32 + 32 * 50.5 / 25, 32);
  const Pick wall = must(pick(scene, camera, {101, 101}, {50, 50}));
  EXPECT_EQ(wall.cell, (Point{2, 0}));
  EXPECT_EQ(wall.height, 32);
}

}  // namespace
}  // namespace diorama::test
