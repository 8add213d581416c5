#include <fmt/core.h>

#include "formats/common/text.hpp"
#include "formats/formats.hpp"
#include "formats/tiled/reader.hpp"

namespace diorama::tiled {
namespace {

constexpr Range tile_id{0, 0x0fffffff};

std::optional<Vec2> read_object_anchor(const Attribute& field) {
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

/// Before Tiled 1.2, JSON kept tiles in objects whose keys are their ids. None for a member that is not a tile.
std::optional<int> id_in_key(const Json& member, LoadContext& context) {
  const std::int64_t id = parse_integer(member.key()).value_or(-1);
  if (member.is_object() && tile_id.holds(static_cast<double>(id))) return static_cast<int>(id);
  context.warn(member.place(),
               fmt::format("{} must be a tile's id, and hold an object; it is left out", quote(member.key())));
  return {};
}

/// The Mana World kept animations in properties before the editor had any, and the editor still plays them.
void read_animation_properties(TileEntry& tile) {
  const auto number = [&](std::string_view name) -> std::optional<int> {
    const auto found = tile.properties.find(fmt::format("animation-{}{}", name, tile.animation.size()));
    if (found == tile.properties.end()) return {};
    return static_cast<int>(pixel_length.clamp(as_number(found->second).value_or(0)));
  };
  while (true) {
    const std::optional<int> frame = number("frame"), hundredths = number("delay");
    if (!frame || !hundredths) return;
    tile.animation.push_back({*frame, 10 * *hundredths});
  }
}

Texture decode_embedded(std::string_view base64, const ImageSource& picture, LoadContext& context) {
  Image image;
  try {
    image = decode_image({picture.place.file, read_base64(base64, picture.place, context)}, context);
  } catch (const Failure& failure) {
    if (!context.options().placeholders) throw;
    forgive(failure, "a placeholder is drawn", context);
    return context.placeholder(picture.size);
  }
  for (int y = 0; picture.key && y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      if (image.at(x, y) == picture.key) image.set(x, y, transparent);
    }
  }
  return Texture{std::move(image)};
}

}  // namespace

TilesetUse Reader::read_tileset_use(const Element& element) {
  TilesetUse use{.source = element["source"].string_or(), .place = element.place()};
  const Attribute first_gid = element["firstgid"];
  if (use.source.empty()) {
    use.first_gid = first_gid.integer({1, tile_id.max});
    use.embedded = &read_tileset(element);
  } else {
    use.first_gid = static_cast<std::uint32_t>(first_gid.needed_integer(tile_id));
  }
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
  const Element offset = element.child("tileoffset");
  Tileset tileset{
      .name = element["name"].string_or(),
      .properties =
          properties_.with_defaults(element["class"].string_or(), ClassUse::tileset, properties_.read(element)),
      .atlas = read_picture(element),
      .margin = element["margin"].integer_or(0, pixel_length),
      .offset = {1.0 * offset["x"].integer_or(0, pixel_offset), 1.0 * offset["y"].integer_or(0, pixel_offset)},
      .object_anchor = read_object_anchor(element["objectalignment"]),
      .fills_cell = element["tilerendersize"].choice_or(false, {{"tile", false}, {"grid", true}}),
      .keeps_aspect = element["fillmode"].choice_or(false, {{"stretch", false}, {"preserve-aspect-fit", true}})};
  if (tileset.atlas) {
    const Range side{1, pixel_length.max};
    tileset.tile = {element["tilewidth"].integer(side), element["tileheight"].integer(side)};
    const int most_overlap = std::min(tileset.tile.width, tileset.tile.height) - 1;
    tileset.spacing = element["spacing"].integer_or(0, {static_cast<double>(-most_overlap), pixel_length.max});
  }
  if (const Element grid = element.child("grid"); grid["orientation"].text() == "isometric") {
    const Size size = read_size(grid, "width", "height");
    if (size.width > 0 && size.height > 0) tileset.isometric_grid = size;
  }
  read_tiles(element, tileset);
  return tilesets_.emplace_back(std::move(tileset));
}

void Reader::read_tiles(const Element& element, Tileset& tileset) {
  if (element["tiles"].is_object()) {
    for (const Json& tile : element.members("tiles")) {
      if (const std::optional<int> id = id_in_key(tile, context_)) read_tile({tile, context_}, tileset.tiles[*id]);
    }
  } else {
    for (const Element& tile : element.list("tile", "tiles")) {
      const int id = static_cast<int>(tile["id"].needed_integer(Attribute::any_int));
      if (id < 0) tile["id"].expected("0 or more");
      read_tile(tile, tileset.tiles[id]);
    }
  }
  if (element.is_xml()) return;
  std::map<std::string_view, Json> types;
  for (const Json& of_tile : element.members("tilepropertytypes")) {
    if (of_tile.is_object()) types[of_tile.key()] = of_tile;
  }
  for (const Json& values : element.members("tileproperties")) {
    const std::optional<int> id = id_in_key(values, context_);
    if (!id) continue;
    TileEntry& tile = tileset.tiles[*id];
    tile.properties = properties_.read_untagged(values, types[values.key()]);
    tile.place = values.place();
  }
}

// A tile may be listed twice, and then keeps what the second entry does not replace.
void Reader::read_tile(const Element& element, TileEntry& tile) {
  element.expect({"id", "type", "class", "probability", "terrain", "x", "y", "width", "height", "image", "imagewidth",
                  "imageheight", "objectgroup", "animation", "properties"});
  const Element colliders = element.child("objectgroup");
  const Size size = read_size(element, "width", "height");
  tile.place = element.place();
  tile.class_name = read_class(element);
  for (auto& [name, value] : properties_.read(element)) tile.properties[name] = std::move(value);
  tile.properties.merge(properties_.read(colliders));  // The editor moves these to the tile.
  tile.region = {element["x"].integer_or(0, pixel_length), element["y"].integer_or(0, pixel_length), size.width,
                 size.height};
  if (ImageSource picture = read_picture(element)) tile.picture = std::move(picture);
  if (colliders) tile.colliders.clear();
  for (const Element& object : colliders.list("object", "objects")) tile.colliders.push_back(read_object(object));

  const std::vector<Element> frames =
      (element.is_xml() ? element.child("animation") : element).list("frame", "animation");
  if (!frames.empty()) tile.animation.clear();
  for (const Element& frame : frames) {
    tile.animation.push_back({static_cast<int>(frame["tileid"].needed_integer(Attribute::any_int)),
                              frame["duration"].integer_or(0, {0, Attribute::any_int.max})});
  }
  if (element.is_xml() && tile.animation.empty()) read_animation_properties(tile);
}

ImageSource Reader::read_picture(const Element& owner) {
  const bool xml = owner.is_xml();
  const Element image = xml ? owner.child("image") : owner;
  const Attribute source = image[xml ? "source" : "image"];
  ImageSource picture{.source = source.string_or(),
                      .key = image[xml ? "trans" : "transparentcolor"].argb(),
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
