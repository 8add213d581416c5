#include <fmt/core.h>

#include "formats/common/compression.hpp"
#include "formats/formats.hpp"
#include "formats/tiled/reader.hpp"

namespace diorama::tiled {
namespace {

constexpr Range tile_id{0, 0x0fffffff};

std::optional<Vec2> read_object_anchor(const Field& field) {
  return field.choice_or<std::optional<Vec2>>({}, {{"unspecified", {}},
                                                   {"topleft", Vec2{0, 0}},
                                                   {"top", Vec2{0.5, 0}},
                                                   {"topright", Vec2{1, 0}},
                                                   {"left", Vec2{0, 0.5}},
                                                   {"center", Vec2{0.5, 0.5}},
                                                   {"right", Vec2{1, 0.5}},
                                                   {"bottomleft", Vec2{0, 1}},
                                                   {"bottom", Vec2{0.5, 1}},
                                                   {"bottomright", Vec2{1, 1}}});
}

Size read_size(const Element& element, std::string_view width, std::string_view height) {
  return {element[width].integer_or(0, pixel_length), element[height].integer_or(0, pixel_length)};
}

/// Before Tiled 1.2, JSON kept tiles in objects whose keys are their ids.
int id_in_key(const Json& member) {
  const std::optional<std::int64_t> id = parse_integer(member.key());
  if (!id || *id < 0 || *id > static_cast<int>(tile_id.max)) {
    fail(member.place(), fmt::format("the key {} must be a tile's id", quote(member.key())));
  }
  return static_cast<int>(*id);
}

Texture decode_embedded(std::string_view base64, const ImageSource& picture, LoadContext& context) {
  Image image = decode_image({picture.place.file, decode_base64(base64, picture.place)}, context);
  for (int y = 0; picture.key && y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      if (image.at(x, y) == picture.key) image.set(x, y, transparent);
    }
  }
  return Texture{std::move(image)};
}

}  // namespace

TilesetUse Reader::read_tileset_use(const Element& element) {
  TilesetUse use{.first_gid = static_cast<std::uint32_t>(element["firstgid"].integer({1, tile_id.max})),
                 .source = element["source"].string_or(),
                 .place = element.place()};
  if (use.source.empty()) use.embedded = &read_tileset(element);
  return use;
}

const Tileset& Reader::read_tileset_file(const TilesetUse& use) {
  const std::filesystem::path file = context_.resolve(use.source, use.place);
  const Tileset*& known = tileset_files_[file];
  if (known == nullptr) known = &read_tileset(Document{context_.read(file, use.place), "tileset", context_}.root());
  return *known;
}

const Tileset& Reader::read_tileset(const Element& element) {
  // clang-format off
  element.expect({"version", "tiledversion", "type", "firstgid", "name", "class", "tilewidth", "tileheight", "spacing",
      "margin", "tilecount", "columns", "objectalignment", "tilerendersize", "fillmode", "backgroundcolor", "image",
      "imagewidth", "imageheight", "transparentcolor", "tileoffset", "grid", "transformations", "terraintypes",
      "terrains", "wangsets", "editorsettings", "properties", "propertytypes", "tile", "tiles", "tileproperties",
      "tilepropertytypes"});
  // clang-format on
  Tileset tileset{
      .name = element["name"].string_or(),
      .properties = properties_.with_defaults(element["class"].string_or(), properties_.read(element)),
      .atlas = read_picture(element),
      .margin = element["margin"].integer_or(0, pixel_length),
      .spacing = element["spacing"].integer_or(0, pixel_length),
      .count = element["tilecount"].integer_or(0),
      .offset = element.child("tileoffset").vec2_or("x", "y"),
      .object_anchor = read_object_anchor(element["objectalignment"]),
      .fills_cell = element["tilerendersize"].choice_or(false, {{"tile", false}, {"grid", true}}),
      .keeps_aspect = element["fillmode"].choice_or(false, {{"stretch", false}, {"preserve-aspect-fit", true}})};
  if (tileset.atlas) {
    const Range side{1, pixel_length.max};
    tileset.tile = {element["tilewidth"].integer(side), element["tileheight"].integer(side)};
  }
  if (const Element grid = element.child("grid"); grid["orientation"].text() == "isometric") {
    const Size size = read_size(grid, "width", "height");
    if (size.width > 0 && size.height > 0) tileset.isometric_grid = size;
  }
  read_tiles(element, tileset);
  return tilesets_.emplace_back(std::move(tileset));
}

void Reader::read_tiles(const Element& element, Tileset& tileset) {
  if (!element.is_xml() && element.json()["tiles"].is_object()) {
    for (const Json& tile : element.json()["tiles"].members()) tileset.tiles[id_in_key(tile)] = read_tile(tile);
  } else {
    for (const Element& tile : element.list("tile", "tiles")) {
      tileset.tiles[tile["id"].integer(tile_id)] = read_tile(tile);
    }
  }
  if (element.is_xml()) return;
  std::map<std::string_view, Json> types;
  for (const Json& of_tile : element.json()["tilepropertytypes"].members()) types[of_tile.key()] = of_tile;
  for (const Json& values : element.json()["tileproperties"].members()) {
    TileEntry& tile = tileset.tiles[id_in_key(values)];
    tile.properties = properties_.read_untagged(values, types[values.key()]);
    tile.place = values.place();
  }
}

TileEntry Reader::read_tile(const Element& element) {
  element.expect({"id", "type", "class", "probability", "terrain", "x", "y", "width", "height", "image", "imagewidth",
                  "imageheight", "objectgroup", "animation", "properties"});
  const Element colliders = element.child("objectgroup");
  const Size size = read_size(element, "width", "height");
  TileEntry tile{
      .class_name = read_class(element),
      .properties = overlay(properties_.read(element), properties_.read(colliders)),  // As the editor merges them.
      .picture = read_picture(element),
      .region = {element["x"].integer_or(0, pixel_length), element["y"].integer_or(0, pixel_length), size.width,
                 size.height},
      .colliders = read_objects(colliders),
      .place = element.place()};
  for (const Element& frame : (element.is_xml() ? element.child("animation") : element).list("frame", "animation")) {
    tile.animation.push_back({frame["tileid"].integer(tile_id), frame["duration"].integer_or(0, not_negative)});
  }
  return tile;
}

ImageSource Reader::read_picture(const Element& owner) {
  const bool xml = owner.is_xml();
  const Element image = xml ? owner.child("image") : owner;
  const Field source = image[xml ? "source" : "image"];
  ImageSource picture{.source = source.string_or(),
                      .key = read_argb(image[xml ? "trans" : "transparentcolor"]),
                      .size = xml ? read_size(image, "width", "height") : read_size(image, "imagewidth", "imageheight"),
                      .place = source.place()};
  if (xml) image.expect({"source", "trans", "width", "height", "format", "id", "data"});

  if (picture.source.starts_with("data:")) {
    const std::string url = std::exchange(picture.source, {});
    picture.embedded = decode_embedded(std::string_view{url}.substr(url.find(',') + 1), picture, context_);
  } else if (xml && picture.source.empty() && image.child("data")) {
    picture.embedded = decode_embedded(image.xml().child("data").content().text(), picture, context_);
  }
  return picture;
}

}  // namespace diorama::tiled
