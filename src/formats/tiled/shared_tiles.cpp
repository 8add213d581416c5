#include "formats/tiled/shared_tiles.hpp"

#include <algorithm>

#include "core/numbers.hpp"
#include "formats/common/context.hpp"
#include "formats/tiled/footprint.hpp"
#include "formats/tiled/outline.hpp"

namespace diorama::tiled {
namespace {

/// A tile's number, and in the lowest bit whether its axes are swapped.
std::uint32_t cell_key(Gid gid) { return gid.number() << 1 | gid.diagonal(); }

template <class Source>
std::tuple<const Source*, int, int> key_for(const Source* source, const Tileset& tileset, const Map& map) {
  const Size cell = tileset.fills_cell ? map.tile : Size{};
  return {source, cell.width, cell.height};
}

void add_tiles_with_data(const Tileset& tileset, std::uint32_t first_gid, TileCatalog& catalog,
                         std::map<std::uint32_t, const CatalogTile*>& tiles) {
  if (tileset.atlas && !catalog.is_usable(tileset.atlas)) return;
  const auto has_image = [&](int id) {
    const auto entry = tileset.tiles.find(id);
    return entry == tileset.tiles.end() || !entry->second.picture || catalog.is_usable(entry->second.picture);
  };
  for (const auto& [id, entry] : tileset.tiles) {
    if (!has_image(id) || !entry.has_data()) continue;
    const ImageSource& picture = entry.picture ? entry.picture : tileset.atlas;
    if (picture && !catalog.is_whole(picture)) continue;
    const auto frame_has_image = [&](const TileEntry::AnimationFrame& step) { return has_image(step.tile); };
    if (!std::all_of(entry.animation.begin(), entry.animation.end(), frame_has_image)) continue;
    tiles.emplace(cell_key({first_gid + id}), catalog.find(tileset, id));
  }
}

Vec2 box_of(const CatalogTile& tile, const Map& map) { return tile.tileset->fills_cell ? to_vec(map.tile) : tile.size; }

/// What is left on each side of a tile that is fitted in its box.
Vec2 gap_around(const CatalogTile& tile, const Map& map) {
  const Vec2 box = box_of(tile, map);
  return (box - tile.fitted(box)) / 2;
}

Tile make_tile(const CatalogTile& source, const Map& map, bool swapped, Reader& reader) {
  const Vec2 size = source.fitted(box_of(source, map)), scale{size.x / source.size.x, size.y / source.size.y};
  const Vec2 gap = gap_around(source, map);
  Tile tile{
      .image = source.art,
      .offset = source.tileset->offset * scale + (swapped ? Vec2{gap.y, -gap.x} : Vec2{gap.x, -gap.y}),
      .id = source.id,
      .class_name = source.class_name,
      .properties = to_value(reader.properties().with_defaults(source.class_name, ClassUse::tile, source.properties))};
  if (size != source.size || source.frames_vary()) tile.size = size;
  for (const Shape& shape : source.shapes) tile.shapes.push_back(transformed(shape, Affine::from({}, 0, scale)));
  reader.context().spend_copies(1, footprint(tile.properties) + footprint(tile.shapes), map.place);
  return tile;
}

}  // namespace

SharedTiles::TilesByGid SharedTiles::tiles_in_use(const Map& map) {
  std::unordered_map<std::uint32_t, const CatalogTile*> used;
  const auto use = [&](Gid gid, const Place& place) {
    if (gid.number() == 0 || used.contains(cell_key(gid))) return;
    const CatalogTile* tile = used[cell_key(gid)] = catalog_.find(map.tilesets, gid.number(), place);
    if (tile == nullptr || paid_for_.insert(tile).second) catalog_.reader().context().spend_nodes(1, place);
  };
  for_each_layer(map.layers, [&](const Layer& layer) {
    for (const Chunk& chunk : layer.chunks) {
      for (const Gid gid : chunk.gids) use(gid, chunk.place);
    }
    // Asked for now, so that their files do not pass for ones that nothing shows.
    for (const Object& object : layer.objects) catalog_.find(map, object);
  });
  return {used.begin(), used.end()};
}

/// That of the largest tileset that an earlier map had too, or else a new one.
SharedTiles::GrowingSet& SharedTiles::set_for(const TilesetsByGid& tilesets) {
  const Tileset* largest = nullptr;
  for (const auto& [first_gid, tileset] : tilesets) {
    if (!first_sets_.contains(tileset)) continue;
    if (largest == nullptr || tileset->tiles.size() > largest->tiles.size()) largest = tileset;
  }
  GrowingSet& set = largest != nullptr ? *first_sets_[largest] : sets_.emplace_back();
  for (const auto& [first_gid, tileset] : tilesets) first_sets_.emplace(tileset, &set);
  return set;
}

MapTiles SharedTiles::tiles_of(const Map& map) {
  TilesByGid wanted = tiles_in_use(map);
  TilesetsByGid tilesets;
  for (const TilesetUse& use : map.tilesets) {
    if (const Tileset* tileset = catalog_.tileset_if_usable(use)) tilesets.emplace_back(use.first_gid, tileset);
  }
  GrowingSet& set = set_for(tilesets);
  for (const auto& [first_gid, tileset] : tilesets) {
    const bool is_new = set.tilesets.insert(key_for(tileset, *tileset, map)).second;
    if (is_new) add_tiles_with_data(*tileset, first_gid, catalog_, wanted);
  }

  MapTiles found{.tiles = set.tiles, .hexagonal = map.orientation == Map::Orientation::hexagonal};
  for (const auto& [key, source] : wanted) {
    if (source == nullptr) continue;
    // The gap turns with the tile and its offset does not, so a fitted tile needs a second entry.
    const bool swapped = (key & 1) != 0 && !found.hexagonal && gap_around(*source, map) != Vec2{};
    std::uint32_t& number = set.numbers[key_for(source, *source->tileset, map)][swapped ? 1 : 0];
    if (number == 0) {
      set.tiles->push_back(make_tile(*source, map, swapped, catalog_.reader()));
      number = static_cast<std::uint32_t>(set.tiles->size());
    }
    found.by_gid[key] = number;
  }
  return found;
}

TileLayer MapTiles::make_layer(const Lattice& lattice, std::vector<Chunk> chunks) const {
  TileLayer layer{lattice, tiles};
  for (Chunk& chunk : chunks) {
    const std::vector<Gid> gids = std::move(chunk.gids);
    auto next = gids.begin();
    for (int y = 0; next != gids.end(); ++y) {
      for (int x = 0; x < chunk.region.width && next != gids.end(); ++x) {
        const Gid gid = *next++;
        const auto found = gid.number() == 0 ? by_gid.end() : by_gid.find(cell_key(gid));
        if (found == by_gid.end()) continue;
        TileRef ref = gid.flips(hexagonal);
        ref.tile = found->second;
        layer.set({chunk.region.x + x, chunk.region.y + y}, ref);
      }
    }
  }
  return layer;
}

}  // namespace diorama::tiled
