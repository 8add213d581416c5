#include "formats/tiled/tile_catalog.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/formats.hpp"
#include "formats/images/format.hpp"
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
  if (id < 0 || grid.width == 0 || id / grid.width >= grid.height) return {};
  return {tileset.margin + id % grid.width * (tileset.tile.width + tileset.spacing),
          tileset.margin + id / grid.width * (tileset.tile.height + tileset.spacing), tileset.tile.width,
          tileset.tile.height};
}

constexpr std::string_view harmless = "nothing on the map shows it";

/// The editor takes a map in place of an image, and draws it.
std::optional<Problem> map_as_image(const ImageSource& picture) {
  const std::string name = lower_case(picture.source);
  if (!name.ends_with(".tmx") && !name.ends_with(".tmj") && !name.ends_with(".json")) return {};
  return Problem{picture.place,
                 quote(picture.source) + " is a map, which Diorama cannot use as an image; export it as a PNG"};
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
  const auto listed = tileset.tiles.find(id);
  Texture image = still_image(tileset, id);
  Art art = listed != tileset.tiles.end() ? animation(tileset, listed->second) : Art{};
  if (!image) image = art.at(0).image;  // A tile with no picture of its own still plays its frames.
  if (!image) return nullptr;

  CatalogTile tile{&tileset, id, art ? std::move(art) : Art{image}, size_of(image)};
  Place place = tileset.atlas.place;
  if (listed != tileset.tiles.end()) {
    const TileEntry& entry = listed->second;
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
  if (next != tilesets.begin()) {
    const TilesetUse& use = *std::prev(next);
    const Tileset* tileset = tileset_of(use, true);
    if (tileset == nullptr) return nullptr;
    const int id = static_cast<int>(gid - use.first_gid);
    if (const CatalogTile* tile = find(*tileset, id)) return tile;
    message = fmt::format("gid {} is tile {} of the tileset {}, which has no such tile", gid, id, quote(tileset->name));
  }
  context_.warn(place, message + "; it is left out");
  return nullptr;
}

const CatalogTile* TileCatalog::find(const Map& map, const Object& object) {
  if (object.gid.number() == 0) return nullptr;
  return find(object.tilesets != nullptr ? *object.tilesets : map.tilesets, object.gid.number(), object.place);
}

const Tileset* TileCatalog::tileset_of(const TilesetUse& use, bool shown) {
  if (use.embedded != nullptr) return use.embedded;
  const auto [entry, added] = external_.try_emplace({use.place.file, use.source});
  const Tileset*& tileset = entry->second;
  if (!added) return tileset;
  const auto read = [&] { tileset = &reader_.read_tileset_file(use); };
  if (use.source.starts_with(":/") || use.source.starts_with("qrc:")) {
    context_.warn(use.place, quote(use.source) + " is built into the editor; its tiles are left out");
  } else if (!shown) {
    if (find_unshown(use.source, use.place)) tolerate(context_, harmless, read);
  } else if (!context_.options().placeholders) {
    context_.attempt(read);  // Its images are missing with it.
  } else if (!tolerate(context_, "its tiles are placeholders", read)) {
    placeholders_.atlas.embedded = context_.placeholder({32, 32});
    placeholders_.fills_cell = true;
    tileset = &placeholders_;
  }
  return tileset;
}

bool TileCatalog::is_usable(const ImageSource& picture) {
  if (picture.embedded || shown_.contains(&picture)) return true;
  const std::optional<std::filesystem::path> path = find_unshown(picture.source, picture.place);
  if (!path) return false;
  const auto [entry, added] = usable_images_.try_emplace(*path);
  if (!added) return entry->second;
  return entry->second = tolerate(context_, harmless, [&] {
           if (const std::optional<Problem> problem = map_as_image(picture)) fail(*problem);
           const File file = context_.read(*path, picture.place);
           if (!is_image(file)) decode_image(file, context_);  // Fails, and says what it is instead.
         });
}

bool TileCatalog::is_whole(const ImageSource& picture) {
  if (picture.embedded || shown_.contains(&picture)) return true;
  return is_usable(picture) &&
         tolerate(context_, harmless, [&] { context_.texture_or_fail(picture.source, picture.place, picture.key); });
}

std::optional<std::filesystem::path> TileCatalog::find_unshown(const std::string& source, const Place& place) {
  auto path = unless_broken([&] { return context_.find(source, place); }).value_or(std::nullopt);
  if (!path) context_.warn(place, fmt::format("cannot find {}, which nothing on the map shows", quote(source)));
  return path;
}

Texture TileCatalog::texture(const ImageSource& picture, Size expected) {
  if (picture.embedded) return picture.embedded;
  const std::optional<Problem> problem = map_as_image(picture);
  if (!problem) return context_.texture(picture.source, picture.place, picture.key, expected);
  if (context_.options().placeholders) {
    context_.warn(*problem);
  } else {
    context_.error(*problem);
  }
  return context_.placeholder(expected);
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
  const bool one_way = is_set(classes.with_defaults(tile.class_name, ClassUse::tile, tile.properties), "one_way");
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
    const Properties properties = classes.with_defaults(object.class_name, ClassUse::object, object.properties);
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
