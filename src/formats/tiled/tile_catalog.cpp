#include "formats/tiled/tile_catalog.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/common/context.hpp"
#include "formats/tiled/footprint.hpp"
#include "formats/tiled/outline.hpp"
#include "formats/tiled/projection.hpp"

namespace diorama::tiled {
namespace {

/// The editor counts columns in the image as it is now, whatever the file says.
Size atlas_grid(const Tileset& tileset, Size image) {
  const auto count = [&](int length, int tile) {
    return std::max(0, length - tileset.margin + tileset.spacing) / (tile + tileset.spacing);
  };
  return {count(image.width, tileset.tile.width), count(image.height, tileset.tile.height)};
}

/// Empty if the image ends before that tile.
Region atlas_region(const Tileset& tileset, Size image, int id) {
  const Size grid = atlas_grid(tileset, image);
  if (grid.width == 0 || id / grid.width >= grid.height) return {};
  return {tileset.margin + id % grid.width * (tileset.tile.width + tileset.spacing),
          tileset.margin + id / grid.width * (tileset.tile.height + tileset.spacing), tileset.tile.width,
          tileset.tile.height};
}

/// True for a tile that was deleted from a collection, or cut off its atlas, as opposed to one that never was.
bool once_had(const Tileset& tileset, int id) {
  if (id < tileset.count || tileset.tiles.lower_bound(id) != tileset.tiles.end()) return true;
  return tileset.atlas && !atlas_region(tileset, tileset.atlas.size, id).empty();
}

}  // namespace

Vec2 CatalogTile::fitted(Vec2 box) const {
  return tileset->keeps_aspect ? size * std::min(box.x / size.x, box.y / size.y) : box;
}

bool CatalogTile::frames_vary() const {
  return std::any_of(art.frames().begin(), art.frames().end(),
                     [&](const Frame& frame) { return size_of(frame.image) != size; });
}

const CatalogTile* TileCatalog::find(const Tileset& tileset, int id) {
  std::map<int, CatalogTile>& made = tiles_[&tileset];
  if (const auto known = made.find(id); known != made.end()) return &known->second;
  const Texture image = still_image(tileset, id);
  if (!image) return nullptr;

  CatalogTile tile{&tileset, id, image, size_of(image)};
  Place place = tileset.atlas.place;
  if (const auto listed = tileset.tiles.find(id); listed != tileset.tiles.end()) {
    const TileEntry& entry = listed->second;
    if (Art clip = animation(tileset, entry)) tile.art = std::move(clip);
    tile.class_name = entry.class_name;
    tile.properties = entry.properties;
    place = entry.place;
  }
  context_.spend_copies(1, footprint(tileset.properties), place);
  tile.properties = overlay(std::move(tile.properties), tileset.properties);
  tile.shapes = colliders(tile);
  return &(made[id] = std::move(tile));
}

const CatalogTile* TileCatalog::find(const std::vector<TilesetUse>& tilesets, std::uint32_t gid, const Place& place) {
  const auto next =
      std::upper_bound(tilesets.begin(), tilesets.end(), gid,
                       [](std::uint32_t number, const TilesetUse& use) { return number < use.first_gid; });
  std::string message = fmt::format("no tileset holds the tile with gid {}", gid);
  bool harmless = context_.options().placeholders;
  if (next != tilesets.begin()) {
    const TilesetUse& use = *std::prev(next);
    const Tileset* tileset = tileset_of(use);
    if (tileset == nullptr) return nullptr;
    const int id = static_cast<int>(gid - use.first_gid);
    if (const CatalogTile* tile = find(*tileset, id)) return tile;
    message = fmt::format("gid {} is tile {} of the tileset {}, which has no such tile", gid, id, quote(tileset->name));
    harmless = harmless || next != tilesets.end() || once_had(*tileset, id);
  }
  if (harmless) {
    context_.warn(place, message + "; it is left out");
  } else {
    context_.error(place, message);
  }
  return nullptr;
}

const CatalogTile* TileCatalog::find(const Map& map, const Object& object) {
  if (object.gid.number() == 0) return nullptr;
  return find(object.tilesets != nullptr ? *object.tilesets : map.tilesets, object.gid.number(), object.place);
}

const Tileset* TileCatalog::tileset_of(const TilesetUse& use) {
  if (use.embedded != nullptr) return use.embedded;
  const auto [entry, added] = external_.try_emplace({use.place.file, use.source});
  const Tileset*& tileset = entry->second;
  if (added) context_.attempt([&] { tileset = &reader_.read_tileset_file(use); });
  return tileset;
}

const Tileset* TileCatalog::tileset_if_present(const TilesetUse& use) {
  const bool known = use.embedded != nullptr || external_.contains({use.place.file, use.source});
  return known || is_present(use.source, use.place) ? tileset_of(use) : nullptr;
}

bool TileCatalog::is_present(const ImageSource& picture) {
  return picture.embedded || shown_.contains(&picture) || is_present(picture.source, picture.place);
}

bool TileCatalog::is_present(const std::string& source, const Place& place) {
  try {
    if (context_.find(source, place)) return true;
  } catch (const Failure& failure) {
    if (failure.fatal) throw;
  }
  context_.warn(place, fmt::format("cannot find {}, which nothing on the map shows", quote(source)));
  return false;
}

Texture TileCatalog::texture(const ImageSource& picture, Size expected) {
  if (picture.embedded) return picture.embedded;
  return context_.texture(picture.source, picture.place, picture.key, expected);
}

Texture TileCatalog::still_image(const Tileset& tileset, int id) {
  const auto entry = tileset.tiles.find(id);
  const bool collected = !tileset.atlas && entry != tileset.tiles.end() && entry->second.picture;
  if (!tileset.atlas && !collected) return {};
  const ImageSource& picture = collected ? entry->second.picture : tileset.atlas;
  Region region = collected ? entry->second.region : Region{0, 0, tileset.tile.width, tileset.tile.height};

  Texture& sheet = shown_[&picture];
  if (!sheet) sheet = texture(picture, region.empty() ? picture.size : Size{region.width, region.height});
  if (region.empty() || context_.is_placeholder(sheet)) return sheet;
  if (!collected) region = atlas_region(tileset, sheet.size(), id);
  region = intersection(region, {0, 0, sheet.size().width, sheet.size().height});
  return region.empty() ? Texture{} : context_.crop(sheet, region);
}

Art TileCatalog::animation(const Tileset& tileset, const TileEntry& entry) {
  std::vector<Frame> frames;
  for (const TileEntry::AnimationFrame& step : entry.animation) {
    if (Texture image = still_image(tileset, step.tile)) {
      frames.push_back({std::move(image), step.milliseconds / 1000.0});
    } else {
      context_.warn(entry.place, fmt::format("the animation names tile {}, which the tileset {} lacks; it is left out",
                                             step.tile, quote(tileset.name)));
    }
  }
  return frames.empty() ? Art{} : Art::clip(std::move(frames));
}

std::vector<Shape> TileCatalog::colliders(const CatalogTile& tile) {
  PropertyReader& classes = reader_.properties();
  const bool one_way = is_set(classes.with_defaults(tile.class_name, tile.properties), "one_way");
  const auto entry = tile.tileset->tiles.find(tile.id);
  if (entry == tile.tileset->tiles.end() || entry->second.colliders.empty()) {
    if (!one_way) return {};
    return {{.box = {0, 0, tile.size.x, tile.size.y}, .one_way = true}};
  }
  Affine projection;
  if (const std::optional<Size> grid = tile.tileset->isometric_grid) {
    projection = isometric_projection(*grid, 1);
    projection.ty = tile.size.y - grid->height;
  }
  std::vector<Shape> shapes;
  for (const Object& object : entry->second.colliders) {
    const Properties properties = classes.with_defaults(object.class_name, object.properties);
    Shape shape = transformed(outline_of(object),
                              Affine::from(projection * object.position, object.rotation) * without_shift(projection));
    shape.one_way = one_way || is_set(properties, "one_way");
    shape.name = object.name;
    shape.class_name = object.class_name;
    shape.properties = to_value(properties);
    context_.spend_copies(1, footprint(shape.properties), object.place);
    shapes.push_back(std::move(shape));
  }
  return shapes;
}

}  // namespace diorama::tiled
