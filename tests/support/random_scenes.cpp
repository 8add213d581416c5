#include "support/random_scenes.hpp"

namespace diorama::test {
namespace {

Node random_sprite(Dice& dice, const std::vector<Texture>& textures) {
  Node node{.position = dice.one_in(2) ? dice.within(150) : Vec2{dice.below(200) - 100.0, dice.below(100) / 2.0}};
  if (dice.one_in(4)) node.rotation = dice.one_in(2) ? dice.between(0, 360) : 90.0 * dice.below(4);
  if (dice.one_in(3)) node.scale = dice.one_in(2) ? dice.within(3) : Vec2{dice.below(5) - 2.0, dice.below(3) + 1.0};
  if (dice.one_in(2)) node.depth = dice.among(std::array{0.5, 1.0, 2.0, 3.0});
  if (dice.one_in(6)) node.parallax = Vec2{dice.below(5) / 4.0, dice.below(5) / 4.0};
  if (dice.one_in(3)) node.layer = dice.below(3) - 1;
  if (dice.one_in(3)) node.order = dice.between(-1, 1);
  if (dice.one_in(8)) node.opacity = dice.between(0, 1);
  if (dice.one_in(8)) node.tint = dice.color();
  node.screen = dice.one_in(30);
  node.drawable = Sprite{.image = dice.among(textures),
                         .anchor = {dice.below(3) / 2.0, dice.below(3) / 2.0},
                         .repeat = dice.one_in(12) ? static_cast<Repeat>(dice.below(3)) : Repeat::none,
                         .keep_size = dice.one_in(4)};
  return node;
}

TileLayer random_tiles(Dice& dice, bool plain) {
  const Texture atlas = patchwork(dice, {64, 16});
  std::vector<Tile> tiles{{patchwork(dice, {8, 8}, false)}, {.image = atlas.crop({0, 0, 8, 8}), .opacity = 0.5}};
  for (int i = 1; i < 5; ++i) tiles.push_back({atlas.crop({8 * i, 0, 8, plain ? 8 : 8 + i})});
  TileLayer layer{{{8, 8}, plain || dice.one_in(2) ? Lattice::Kind::orthogonal : Lattice::Kind::isometric},
                  std::make_shared<std::vector<Tile>>(tiles)};
  const auto bits = [&](int count) { return static_cast<std::uint32_t>(dice.below(count)); };
  for (int i = 0; i < 600; ++i) layer.set({i % 30 - 20, i / 30 - 10}, {bits(7), bits(2), bits(2), bits(2)});
  if (dice.one_in(2)) layer.set_repeat(Repeat::x, {-20, -10, 25, 20});
  return layer;
}

Grid random_grid(Dice& dice, Size size, const std::vector<Texture>& solid, const std::vector<Texture>& holed) {
  const auto any = [&] { return dice.one_in(4) ? dice.among(holed) : dice.among(solid); };
  Grid grid{size};
  for (int i = 0; i < size.width * size.height; ++i) {
    Cell cell;
    switch (dice.below(18)) {
      case 0:
      case 1: cell = {.wall = dice.among(solid), .north = dice.among(solid)}; break;
      case 2: cell = {.wall = dice.among(solid), .top = dice.among(solid), .height = dice.between(5, 30)}; break;
      case 3: cell = {.wall = dice.among(solid), .height = dice.between(30, 200)}; break;
      case 4: cell = {.door = any(), .open = dice.between(0, 0.7)}; break;
      case 5: cell = {.floor = any(), .ceiling = any()}; break;
      case 6: cell = {.light = dice.between(0.2, 1)}; break;
      case 7: cell = {.ceiling = any()}; break;
      default: break;
    }
    grid.set({i % size.width, i / size.width}, cell);
  }
  return grid;
}

}  // namespace

Texture patchwork(Dice& dice, Size size, bool holes) {
  std::array<int, 16> patches{};
  for (int& patch : patches) patch = holes ? dice.below(5) : 4;
  return Texture{paint(size, [&](int x, int y) {
    Color color = dice.color();
    const int patch = patches[x * 4 / size.width + y * 4 / size.height * 4];
    color.a = patch < 2 ? 0 : patch == 2 ? dice.below(256) : 255;
    return color;
  })};
}

Shot random_sprites(int seed) {
  Dice dice(seed);
  const std::vector textures{patchwork(dice, {31, 17}),        patchwork(dice, {8, 8}, false),
                             patchwork(dice, {330, 150}),      patchwork(dice, {120, 60}).crop({3, 5, 97, 50}),
                             patchwork(dice, {90, 40}, false), patchwork(dice, {1, 3})};
  Shot shot{{}, SideCamera{}};
  shot.scene.settings().background = {20, 40, 60, static_cast<std::uint8_t>(dice.one_in(2) ? 255 : 0)};
  std::vector<NodeId> nodes{Scene::root()};
  for (int i = 0; i < 70; ++i) {
    const NodeId parent = dice.one_in(4) ? dice.among(nodes) : Scene::root();
    Node node = random_sprite(dice, textures);
    if (i > 25) node.position = node.position * 8;
    nodes.push_back(shot.scene.add(parent, node).value());
  }
  if (seed % 3 == 1) shot.camera = SideCamera{dice.within(100), dice.between(0.4, 3), dice.between(-1, 0.7)};
  if (seed % 3 == 2)
    shot.camera = SideCamera{.position = {dice.below(40) / 2.0, 3}, .angle = seed % 2 * dice.between(0, 360)};
  shot.scene.update();
  return shot;
}

Shot random_stage(int seed) {
  Shot shot = random_sprites(seed);
  Dice dice(seed + 1000);
  const std::vector textures{patchwork(dice, {32, 32}, false)};
  for (int i = 0; i < 4; ++i) {
    shot.scene
        .add({.position = dice.within(100),
              .depth = 1 + i / 2,
              .layer = 1,
              .blend = static_cast<Blend>(i),
              .drawable = random_tiles(dice, i % 2 == 0)})
        .value();
  }
  shot.scene.add({.position = {0, 60}, .drawable = Ground{textures[0], 0.5, 1.5}}).value();
  shot.scene
      .add({.position = {-90, -90}, .scale = {0.2, 0.2}, .drawable = random_grid(dice, {5, 5}, textures, textures)})
      .value();
  shot.scene.add({.screen = true, .drawable = Text{"Score 1,234\nLives 5"}}).value();
  shot.scene.update();
  return shot;
}

Shot random_level(int seed, bool dressed) {
  Dice dice(seed);
  const std::vector solid{patchwork(dice, {8, 8}, false), patchwork(dice, {13, 21}, false),
                          patchwork(dice, {1, 1}, false)};
  const std::vector holed{patchwork(dice, {8, 8}), patchwork(dice, {20, 12})};
  Scene scene;
  Environment& environment = scene.settings().environment;
  scene.settings().background = rgb(0x203040);
  environment.shade = 0.75;
  if (!dice.one_in(5)) environment.floor = dice.one_in(4) ? holed[0] : solid[0];
  if (dice.one_in(2)) environment.ceiling = dice.one_in(3) ? holed[1] : solid[1];

  Grid level = random_grid(dice, {10, 10}, solid, holed);
  level.set({5, 5}, {});
  scene.add({.position = {-352, -352}, .drawable = level}).value();
  scene
      .add({.position = Vec2{200, 0} + dice.within(20),
            .rotation = dice.between(0, 360),
            .scale = {0.5, 0.7},
            .drawable = random_grid(dice, {3, 3}, solid, holed)})
      .value();
  for (int i = 0; i < 60; ++i) {
    Node node{.position = dice.within(i < 25 ? 300 : 900), .scale = {2, 2}, .opacity = dice.one_in(4) ? 0.6 : 1};
    const Texture texture = dice.one_in(3) ? dice.among(solid) : dice.among(holed);
    node.drawable = Sprite{.image = texture, .full_bright = !dressed || dice.one_in(2)};
    if (dice.one_in(2)) node.elevation = dice.between(-20, 70);
    if (dice.one_in(6)) node.drawable = Wall{dice.within(30), dice.within(30), texture, dice.between(10, 100)};
    scene.add(node).value();
  }
  if (dressed) {
    environment.sky = {patchwork(dice, {200, 20}, seed % 2 == 0), 2, 0.8};
    if (seed % 3 != 0) environment.fog = Fog{dice.color(), 50, 600};
    scene.add({.screen = true, .drawable = Text{"Keys 2"}}).value();
  }
  scene.update();
  return {std::move(scene),
          FirstPersonCamera{dice.within(25), dice.between(0, 360), dice.between(40, 120),
                            dice.one_in(6) ? dice.between(64, 150) : dice.between(5, 60), dice.between(-15, 15)}};
}

}  // namespace diorama::test
