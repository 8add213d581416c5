#include <unordered_map>

#include "formats/raise/site.hpp"

namespace diorama::raising {
namespace {

/// What one kind of tile becomes, on one layer and flipped one way.
struct TileUse {
  Block block;
  int start_rank = 0;
};

Flips flips_of(TileRef ref) { return {ref.flip_diagonal != 0, ref.flip_x != 0, ref.flip_y != 0}; }

TileUse use_of(const Tile& tile, TileRef ref, const Piece& layer, Site& site) {
  TileUse use{{layer.role,
               {},
               layer.traits.with(tile.properties),
               tile.name.empty() ? tile.class_name : tile.name,
               tile.properties},
              start_rank(tile.name, tile.class_name, tile.properties)};
  if (layer.role == Role::start) use.start_rank = std::max(use.start_rank, 1);
  Role& role = use.block.role;
  // A start that is drawn on the floor is still floor.
  if (use.start_rank > 0 && role != Role::floor && role != Role::ceiling) role = Role::none;
  if (role == Role::walls && says(Role::doors, tile.name, tile.class_name)) role = Role::doors;
  if (role > Role::sprites) return use;
  use.block.art = tile.image ? site.workshop.flipped(tile.image, flips_of(ref)) : color_property(tile.properties);
  if (role == Role::walls && !site.first_wall) site.first_wall = use.block.art;
  return use;
}

Node upright_tile(const Tile& tile, TileRef ref, const Block& block, Vec2 position) {
  const Size texels = tile.image.at(0).size();
  Vec2 scale = tile.size ? Vec2{tile.size->x / texels.width, tile.size->y / texels.height} : Vec2{1, 1};
  if (ref.flip_diagonal != 0) std::swap(scale.x, scale.y);
  return {
      .name = tile.name,
      .class_name = tile.class_name,
      .properties = tile.properties,
      .position = position,
      .scale = scale,
      .opacity = tile.opacity,
      .elevation = block.traits.elevation,
      .drawable = Sprite{.image = block.art, .full_bright = block.traits.full_bright, .radius = block.traits.radius}};
}

}  // namespace

Art color_property(const Value& properties) {
  const std::optional<Color> color = parse_color(property(properties, "color").string());
  return color ? Art{*color} : Art{};
}

void raise_tiles(const Piece& layer, Site& site) {
  // Adding a node may move the layer, so sprites wait until it has been read.
  std::vector<Node> sprites;
  const TileLayer& tiles = *site.scene.get<TileLayer>(layer.id);
  const Affine world = site.scene.world(layer.id);
  std::unordered_map<std::uint32_t, TileUse> uses;
  tiles.for_each(tiles.extent(), [&](Point cell, TileRef ref) {
    const Tile& tile = *tiles.tile(ref);
    const auto [entry, is_new] =
        uses.try_emplace(ref.tile << 3 | ref.flip_diagonal << 2 | ref.flip_x << 1 | ref.flip_y);
    if (is_new) entry->second = use_of(tile, ref, layer, site);
    const TileUse& use = entry->second;

    const Vec2 corner = tiles.lattice().corner(cell), size = tiles.lattice().cell;
    const Rect box = world.bounds({corner.x, corner.y, size.x, size.y});
    if (use.start_rank > 0) site.offer_start({use.start_rank, box.center(), find_angle(tile.properties)});
    if (use.block.role <= Role::doors || use.block.traits.light) site.builder.put(use.block, box);
    if (use.block.role == Role::sprites && !layer.hidden && tile.image && !tile.image.color()) {
      const std::uint64_t most = site.context.limits().nodes;
      if (sprites.size() >= most) fail_limit(site.place, "the number of sprites", most, "nodes");
      sprites.push_back(upright_tile(tile, ref, use.block, box.center()));
    }
  });
  for (Node& sprite : sprites) site.add(layer, std::move(sprite));
  site.scene.set_visible(layer.id, false);
}

}  // namespace diorama::raising
