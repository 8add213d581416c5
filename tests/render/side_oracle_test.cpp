// The side camera against the manual's formulas.

#include <algorithm>

#include "oracle.hpp"

namespace diorama::test {
namespace {

/// A transform under which each point of its source is sampled with the rounding rule's epsilon added.
Affine with_rounding_rule(const Affine& to_picture) { return to_picture * Affine::from({-0x1p-20, -0x1p-20}); }

void paint_texture(Image& image, const TextureOracle& texture, const Affine& to_image, const Inherited& style) {
  const auto to_texels = to_image.inverse();
  if (!to_texels) return;
  Rect box = to_image.bounds({0, 0, 1.0 * texture.size.width, 1.0 * texture.size.height});
  if (texture.wraps_x || texture.wraps_y) box = {0, 0, 1.0 * image.width(), 1.0 * image.height()};
  const auto edge = [](double place, int most) { return static_cast<int>(std::clamp<double>(place, 0, most)); };
  for (int y = edge(box.y - 1, image.height()); y < edge(box.bottom() + 2, image.height()); ++y) {
    for (int x = edge(box.x - 1, image.width()); x < edge(box.right() + 2, image.width()); ++x) {
      const Pixel color = texture.at(*to_texels * Vec2{x + 0.5, y + 0.5});
      if (color != 0) image.row(y)[x] = over(tinted(color, style), image.row(y)[x]);
    }
  }
}

Vec2 cell_corner(const Lattice& lattice, Point cell) {
  const Vec2 at{1.0 * cell.x, 1.0 * cell.y};
  const auto stagger = [&](int line) { return (line % 2 == 0) == lattice.stagger_even ? lattice.stagger : 0; };
  switch (lattice.kind) {
    case Lattice::Kind::orthogonal: break;
    case Lattice::Kind::isometric: return Vec2{at.x - at.y, at.x + at.y} * lattice.cell / 2;
    case Lattice::Kind::staggered_rows: return {at.x * lattice.cell.x + stagger(cell.y), at.y * lattice.pitch};
    case Lattice::Kind::staggered_columns: return {at.x * lattice.pitch, at.y * lattice.cell.y + stagger(cell.x)};
  }
  return at * lattice.cell + Vec2{at.y, at.x} * lattice.skew;
}

struct PlacedTile {
  const Tile* tile;
  Affine to_layer;
  std::pair<double, double> order;
};

/// In the order of painting. A layer that repeats gives 150 columns, which is more than any view here holds.
std::vector<PlacedTile> placed_tiles(const TileLayer& layer) {
  const Lattice& lattice = layer.lattice();
  const Region stored = layer.extent();
  const Region cells = layer.repeat() == Repeat::x ? Region{-75, stored.y, 150, stored.height} : stored;
  std::vector<PlacedTile> placed;
  for (int i = 0; i < cells.width * cells.height; ++i) {
    const Point cell{cells.x + i % cells.width, cells.y + i / cells.width};
    const TileRef ref = layer.at({stored.x + (cell.x - stored.x + 100 * stored.width) % stored.width, cell.y});
    const Tile* tile = layer.tile(ref);
    if (tile == nullptr) continue;
    Vec2 size = size_of(tile->image);
    Affine flips;
    if (ref.flip_diagonal != 0) {
      flips = {0, 1, 1, 0};
      size = {size.y, size.x};
    }
    if (ref.flip_x != 0) flips = Affine::from({size.x, 0}, 0, {-1, 1}) * flips;
    if (ref.flip_y != 0) flips = Affine::from({0, size.y}, 0, {1, -1}) * flips;
    const Vec2 corner = cell_corner(lattice, cell);
    const std::pair order{lattice.bottom_to_top ? -corner.y : corner.y, lattice.right_to_left ? -corner.x : corner.x};
    placed.push_back({tile, Affine::from(corner + tile->offset + Vec2{0, lattice.cell.y - size.y}) * flips, order});
  }
  std::ranges::sort(placed, {}, &PlacedTile::order);
  return placed;
}

void paint_tiles(Image& image, const TileLayer& layer, const Affine& to_image, const Inherited& style) {
  for (const PlacedTile& placed : placed_tiles(layer)) {
    Inherited faded_style = style;
    faded_style.opacity *= placed.tile->opacity;
    paint_texture(image, {placed.tile->image.at(0).image}, with_rounding_rule(to_image) * placed.to_layer, faded_style);
  }
}

class SideOracle {
 public:
  SideOracle(const Scene& scene, const SideCamera& camera, Filter filter)
      : scene_(scene), camera_(camera), filter_(filter) {}

  Image draw() {
    std::vector<NodeId> nodes;
    scene_.walk([&](NodeId id, const Affine&, int) { nodes.push_back(id); });
    std::ranges::stable_sort(nodes, {}, [this](NodeId id) {
      const Inherited style = scene_.inherited(id);
      const auto* ground = scene_.get<Ground>(id);
      return std::tuple{style.screen, ground != nullptr ? -ground->far : -style.depth, style.layer, style.order};
    });
    for (const NodeId id : nodes) {
      if (const auto* sprite = scene_.get<Sprite>(id)) add(id, *sprite);
      if (const auto* layer = scene_.get<TileLayer>(id)) add(id, *layer);
      if (const auto* ground = scene_.get<Ground>(id)) add(id, *ground);
    }
    return image_;
  }

 private:
  static constexpr Vec2 center{oracle_size.width / 2.0, oracle_size.height / 2.0};

  /// From a node to the picture. Behind the camera, one with no inverse.
  [[nodiscard]] Affine to_picture(NodeId id) const {
    const Inherited style = scene_.inherited(id);
    if (style.screen) return scene_.world(id);
    const double divisor = style.parallax ? 1 - style.parallax->x * camera_.dolly : style.depth - camera_.dolly;
    if (divisor <= 0) return {0, 0, 0, 0};
    return Affine::from(center, -camera_.angle, Vec2{1, 1} * camera_.zoom / divisor) *
           Affine::from(-style.parallax.value_or(Vec2{1, 1}) * camera_.position) * scene_.world(id);
  }

  void add(NodeId id, const Sprite& sprite) {
    const Inherited style = scene_.inherited(id);
    const double grown = sprite.keep_size && !style.parallax && !style.screen ? style.depth : 1;
    const Affine to_node = Affine::from(-sprite.anchor * size_of(sprite.image) * grown, 0, {grown, grown});
    const TextureOracle texture{sprite.image.at(0).image, filter_, sprite.repeat == Repeat::x,
                                sprite.repeat == Repeat::y};
    paint_texture(image_, texture, with_rounding_rule(to_picture(id) * to_node), style);
  }

  void add(NodeId id, const TileLayer& layer) {
    if (filter_ == Filter::nearest) return paint_tiles(image_, layer, to_picture(id), scene_.inherited(id));
    // A layer is filtered as one image, of all that its tiles can cover.
    Rect area = scene_.world(id).inverse().value().bounds(scene_.bounds(id).value());
    if (layer.repeat() == Repeat::x) area = {-600, area.y, 1200, area.height};
    const Vec2 corner{std::round(area.x), std::round(area.y)};
    Image whole(static_cast<int>(std::lround(area.width)), static_cast<int>(std::lround(area.height)));
    paint_tiles(whole, layer, Affine::from(-corner), scene_.inherited(id));
    paint_texture(image_, {Texture{whole}, filter_}, with_rounding_rule(to_picture(id) * Affine::from(corner)), {});
  }

  void add(NodeId id, const Ground& ground) {
    const Vec2 origin = scene_.world(id).origin();
    const TextureOracle texture{ground.image.at(0).image, filter_, true};
    const Inherited style = scene_.inherited(id);
    const Affine to_q = Affine::from({}, camera_.angle) * Affine::from(-center);
    for (int i = 0; i < oracle_size.width * oracle_size.height; ++i) {
      const int x = i % oracle_size.width, y = i / oracle_size.width;
      const Vec2 q = to_q * Vec2{x + 0.5, y + 0.5};
      const double depth = camera_.dolly + camera_.zoom * (origin.y - camera_.position.y) / q.y;
      if (!(depth > camera_.dolly && depth > ground.near && depth <= ground.far)) continue;
      const double world_x = camera_.position.x + q.x * (depth - camera_.dolly) / camera_.zoom;
      const Vec2 point{world_x - origin.x, (ground.far - depth) / (ground.far - ground.near) * texture.size.height};
      image_.row(y)[x] = over(tinted(texture.at(point + Vec2{0x1p-20, 0x1p-20}), style), image_.row(y)[x]);
    }
  }

  const Scene& scene_;
  const SideCamera& camera_;
  Filter filter_;
  Image image_ = paint(oracle_size, [this](int, int) { return scene_.settings().background; });
};

/// Tiles that fit their cells, one that is faint and, with `overhang`, one that is tall and one that is moved.
TileLayer tiles_on(Dice& dice, const Lattice& lattice, bool overhang) {
  const Texture atlas = patchwork(dice, {32, 16});
  std::vector<Tile> tiles{{patchwork(dice, {8, 8}, false)}, {atlas.crop({0, 0, 8, 8})}};
  tiles.push_back({.image = patchwork(dice, {8, 8}, false), .opacity = 0.5});
  if (overhang) tiles.push_back({atlas.crop({8, 0, 8, 13})});
  if (overhang) tiles.push_back({.image = atlas.crop({16, 4, 8, 8}), .offset = {3, -2}});
  TileLayer layer{lattice, std::make_shared<std::vector<Tile>>(tiles)};
  const auto bits = [&](std::size_t count) { return static_cast<std::uint32_t>(dice.below(count)); };
  for (int i = 0; i < 12 * 8; ++i)
    layer.set({i % 12 - 6, i / 12 - 4}, {bits(tiles.size() + 1), bits(2), bits(2), bits(2)});
  return layer;
}

Shot random_tile_shot(int seed) {
  Dice dice(seed);
  const auto kind = static_cast<Lattice::Kind>(std::max(0, seed % 6 - 2));
  const bool orthogonal = kind == Lattice::Kind::orthogonal;
  const Lattice lattice{.cell = {8, 8},
                        .kind = kind,
                        .pitch = 6,
                        .stagger = 4,
                        .stagger_even = dice.one_in(2),
                        .right_to_left = orthogonal && dice.one_in(2),
                        .bottom_to_top = orthogonal && dice.one_in(2)};
  TileLayer layer = tiles_on(dice, lattice, seed % 6 != 0);
  if (seed % 6 == 2) layer.set_repeat(Repeat::x, layer.extent());

  Shot shot{{}, SideCamera{}};
  if (seed >= 6) shot.camera = SideCamera{dice.within(20), dice.between(0.7, 3), dice.between(-0.3, 0.3)};
  Node node{.position = {3, -2}, .tint = dice.one_in(3) ? dice.color() : white, .drawable = layer};
  if (seed >= 12) node.scale = {-1.25, 0.9};
  if (seed >= 18) node.rotation = 90.0 * dice.below(4);
  if (seed >= 24) std::get<SideCamera>(shot.camera).angle = dice.between(0, 360);
  shot.scene.add({.depth = 2, .drawable = Sprite{patchwork(dice, {150, 90})}}).value();
  shot.scene.add(node).value();
  shot.scene.add({.position = dice.within(20), .drawable = Sprite{patchwork(dice, {30, 30})}}).value();
  return shot;
}

/// A floor and a ceiling, with sprites before and behind their far edges.
Shot random_ground_shot(int seed) {
  Dice dice(seed);
  Shot shot{
      {}, SideCamera{dice.within(9), dice.between(0.7, 1.5), dice.between(-0.5, 0.7), seed % 2 * dice.between(0, 360)}};
  for (const double side : {1, -1}) {
    const Ground ground{patchwork(dice, {23, 17}, side < 0), dice.between(0.3, 0.9), dice.between(1.5, 4)};
    shot.scene
        .add({.position = {dice.between(-9, 9), side * 30}, .opacity = dice.one_in(3) ? 0.6 : 1, .drawable = ground})
        .value();
  }
  for (const double depth : {1.0, 2.0, 5.0}) {
    shot.scene.add({.position = dice.within(40), .depth = depth, .drawable = Sprite{patchwork(dice, {60, 200})}})
        .value();
  }
  return shot;
}

class SideCameraOracle : public testing::TestWithParam<Filter> {
 protected:
  static void expect_agreement(Shot (*make)(int seed), int seeds) {
    for (int seed = 0; seed < seeds; ++seed) {
      Shot shot = make(seed);
      const Image drawn = draw(shot.scene, shot.camera, oracle_size, {GetParam()});
      EXPECT_TRUE(agrees(drawn, SideOracle{shot.scene, std::get<SideCamera>(shot.camera), GetParam()}.draw(), {0, 0}))
          << "seed " << seed;
    }
  }
};

TEST_P(SideCameraOracle, SpritesFollowTheRuleAtEveryPixel) { expect_agreement(random_sprites, 12); }
TEST_P(SideCameraOracle, TilesFollowTheRuleAtEveryPixel) { expect_agreement(random_tile_shot, 30); }
TEST_P(SideCameraOracle, GroundsFollowTheRuleAtEveryPixel) { expect_agreement(random_ground_shot, 10); }

INSTANTIATE_TEST_SUITE_P(Filters, SideCameraOracle, testing::Values(Filter::nearest, Filter::linear),
                         [](const auto& filter) { return filter.param == Filter::linear ? "linear" : "nearest"; });

}  // namespace
}  // namespace diorama::test
