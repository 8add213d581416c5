#include "formats/tiled/shared_tiles.hpp"

#include <algorithm>

#include "formats/common/context.hpp"
#include "formats/tiled/footprint.hpp"
#include "formats/tiled/outline.hpp"

namespace diorama::tiled {
namespace {

using TilesByGid = std::map<std::uint32_t, const CatalogTile*>;

TilesByGid tiles_in_use(const Map& map, TileCatalog& catalog) {
  std::unordered_map<std::uint32_t, const CatalogTile*> used;
  const auto use = [&](Gid gid, const Place& place) {
    if (gid.number() == 0 || used.contains(gid.number())) return;
    catalog.reader().context().spend_nodes(1, place);
    used[gid.number()] = catalog.find(map.tilesets, gid.number(), place);
  };
  for_each_layer(map.layers, [&](const Layer& layer) {
    for (const Chunk& chunk : layer.chunks) {
      for (const Gid gid : chunk.gids) use(gid, chunk.place);
    }
    // Asked for now, so that their files do not pass for ones that nothing shows.
    for (const Object& object : layer.objects) catalog.find(map, object);
  });
  return {used.begin(), used.end()};
}

void add_tiles_with_data(const TilesetUse& use, TileCatalog& catalog, TilesByGid& tiles) {
  const Tileset* tileset = catalog.tileset_if_present(use);
  if (tileset == nullptr || (tileset->atlas && !catalog.is_present(tileset->atlas))) return;
  const auto has_image = [&](int id) {
    const auto entry = tileset->tiles.find(id);
    return entry == tileset->tiles.end() || !entry->second.picture || catalog.is_present(entry->second.picture);
  };
  for (const auto& [id, entry] : tileset->tiles) {
    if (!has_image(id) || !entry.has_data()) continue;
    const auto frame_has_image = [&](const TileEntry::AnimationFrame& step) { return has_image(step.tile); };
    if (!std::all_of(entry.animation.begin(), entry.animation.end(), frame_has_image)) continue;
    tiles.emplace(use.first_gid + id, catalog.find(*tileset, id));
  }
}

Tile make_tile(const CatalogTile& source, const Map& map, Reader& reader) {
  const Vec2 box = source.tileset->fills_cell ? Vec2{1.0 * map.tile.width, 1.0 * map.tile.height} : source.size;
  const Vec2 size = source.fitted(box), scale{size.x / source.size.x, size.y / source.size.y};
  Tile tile{.image = source.art,
            .offset = source.tileset->offset * scale + Vec2{box.x - size.x, size.y - box.y} / 2,
            .id = source.id,
            .class_name = source.class_name,
            .properties = to_value(reader.properties().with_defaults(source.class_name, source.properties))};
  if (size != source.size || source.frames_vary()) tile.size = size;
  for (const Shape& shape : source.shapes) tile.shapes.push_back(transformed(shape, Affine::from({}, 0, scale)));
  reader.context().spend_copies(1, footprint(tile.properties) + footprint(tile.shapes), map.place);
  return tile;
}

}  // namespace

SharedTiles::SharedTiles(const Map& map, TileCatalog& catalog)
    : hexagonal_(map.orientation == Map::Orientation::hexagonal) {
  TilesByGid wanted = tiles_in_use(map, catalog);
  for (const TilesetUse& use : map.tilesets) add_tiles_with_data(use, catalog, wanted);
  std::vector<Tile> tiles;
  for (const auto& [gid, source] : wanted) {
    if (source == nullptr) continue;
    tiles.push_back(make_tile(*source, map, catalog.reader()));
    by_gid_[gid] = tiles.size();
  }
  tiles_ = std::make_shared<const std::vector<Tile>>(std::move(tiles));
}

TileLayer SharedTiles::make_layer(const Lattice& lattice, std::vector<Chunk> chunks) const {
  TileLayer layer{lattice, tiles_};
  for (Chunk& chunk : chunks) {
    const std::vector<Gid> gids = std::move(chunk.gids);
    auto next = gids.begin();
    for (int y = 0; y < chunk.region.height; ++y) {
      for (int x = 0; x < chunk.region.width; ++x) {
        const Gid gid = *next++;
        const auto found = gid.number() == 0 ? by_gid_.end() : by_gid_.find(gid.number());
        if (found == by_gid_.end()) continue;
        TileRef ref = gid.flips(hexagonal_);
        ref.tile = found->second;
        layer.set({chunk.region.x + x, chunk.region.y + y}, ref);
      }
    }
  }
  return layer;
}

}  // namespace diorama::tiled
