#include <unordered_map>

#include "formats/raise/raised_map.hpp"

namespace diorama::raising {
namespace {

/// What one kind of tile becomes, on one layer and flipped one way.
struct TileUse {
  CellContent content;
  int start_rank = 0;
};

Flips flips_of(TileRef ref) { return {ref.flip_diagonal != 0, ref.flip_x != 0, ref.flip_y != 0}; }

TileUse use_of(const Tile& tile, TileRef ref, const MapItem& layer, RaisedMap& map) {
  TileUse use{{role_of_tile(tile, layer),
               {},
               layer.first_person.with(tile.properties, tile.name),
               tile.name.empty() ? tile.class_name : tile.name,
               tile.properties},
              start_rank(tile.name, tile.class_name, tile.properties)};
  if (layer.role == Role::start) use.start_rank = std::max(use.start_rank, 1);
  Role& role = use.content.role;
  // A start that is drawn on the floor is still floor.
  if (use.start_rank > 0 && role != Role::floor && role != Role::ceiling) role = Role::none;
  if (role == Role::walls && is_named_as(Role::doors, tile.name, tile.class_name)) role = Role::doors;
  warn_of_bad_values(tile.properties, "tile " + std::to_string(tile.id), map.place, map.context);
  const FirstPersonProperties own = FirstPersonProperties{}.with(tile.properties, tile.name);
  if (role == Role::walls && own.floor_height && own.ceiling_height) role = Role::windows;
  if (fills_cells(role) && own.elevation != 0) note_idle_elevation(map.place, map.context, "a tile's layer");

  const FirstPersonProperties& first_person = use.content.first_person;
  use.content.movers = map.links.movers(first_person, role == Role::doors);
  const bool underfoot = role == Role::floor || role == Role::none;
  use.content.trigger = map.links.trigger(first_person, underfoot ? Trigger::When::crossed : Trigger::When::used);
  if (!fills_cells(role) && role != Role::sprites) return use;
  use.content.art = tile.image ? map.art_cache.flipped(tile.image, flips_of(ref)) : color_property(tile.properties);
  if (role == Role::walls && !map.first_wall) map.first_wall = use.content.art;
  return use;
}

Node upright_tile(const Tile& tile, TileRef ref, const CellContent& content, Vec2 position) {
  const Size texels = tile.image.at(0).size();
  Vec2 scale = tile.size ? Vec2{tile.size->x / texels.width, tile.size->y / texels.height} : Vec2{1, 1};
  if (ref.flip_diagonal != 0) std::swap(scale.x, scale.y);
  return {.name = tile.name,
          .class_name = tile.class_name,
          .properties = tile.properties,
          .position = position,
          .scale = scale,
          .opacity = tile.opacity,
          .elevation = content.first_person.elevation,
          .drawable = Sprite{.image = content.art,
                             .full_bright = content.first_person.full_bright,
                             .radius = content.first_person.radius},
          .base = content.first_person.base,
          .trigger = content.trigger};
}

}  // namespace

Art color_property(const Value& properties) {
  const std::optional<Color> color = parse_color(property(properties, "color").string());
  return color ? Art{*color} : Art{};
}

void raise_tiles(const MapItem& layer, RaisedMap& map) {
  // Adding a node may move the layer, so sprites wait until it has been read.
  std::vector<Node> sprites;
  const TileLayer& tiles = *map.scene.get<TileLayer>(layer.id);
  const Affine world = map.scene.world(layer.id);
  std::unordered_map<std::uint32_t, TileUse> uses;
  tiles.for_each(tiles.extent(), [&](Point cell, TileRef ref) {
    const Tile& tile = *tiles.tile(ref);
    const auto [entry, is_new] =
        uses.try_emplace(ref.tile << 3 | ref.flip_diagonal << 2 | ref.flip_x << 1 | ref.flip_y);
    if (is_new) entry->second = use_of(tile, ref, layer, map);
    const TileUse& use = entry->second;

    const Vec2 corner = tiles.lattice().corner(cell), size = tiles.lattice().cell;
    const Rect box = world.bounds({corner.x, corner.y, size.x, size.y});
    const double base = use.content.first_person.base;
    if (use.start_rank > 0) map.offer_start({use.start_rank, box.center(), find_angle(tile.properties), base});
    if (use.content.changes_cells() || (use.content.trigger && use.content.role != Role::sprites)) {
      map.storeys.grid(base).put(use.content, box);
    }
    if (use.content.role == Role::sprites && !layer.hidden && tile.image && !tile.image.color()) {
      const std::uint64_t most = map.context.limits().nodes;
      if (sprites.size() >= most) fail_limit(map.place, "the number of sprites", most, "nodes");
      sprites.push_back(upright_tile(tile, ref, use.content, box.center()));
    }
  });
  for (Node& sprite : sprites) {
    const double base = sprite.base;
    const Vec2 point = sprite.position;
    map.standing.push_back({map.add(layer, std::move(sprite)), base, point});
  }
  map.scene.set_visible(layer.id, false);
}

}  // namespace diorama::raising
