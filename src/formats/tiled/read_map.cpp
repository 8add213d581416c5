#include <fmt/core.h>

#include <algorithm>

#include "formats/common/context.hpp"
#include "formats/tiled/layer_data.hpp"
#include "formats/tiled/reader.hpp"
#include "formats/tiled/version.hpp"

namespace diorama::tiled {
namespace {

void read_grid(const Element& element, bool has_cells, Map& map) {
  using enum Map::Orientation;
  if (const Attribute orientation = element["orientation"]) {
    map.orientation = orientation.choice<Map::Orientation>({{"orthogonal", orthogonal},
                                                            {"oblique", oblique},
                                                            {"isometric", isometric},
                                                            {"staggered", staggered},
                                                            {"hexagonal", hexagonal}});
  }
  map.size = {static_cast<int>(element["width"].needed_integer(pixel_length)),
              static_cast<int>(element["height"].needed_integer(pixel_length))};
  const auto tile_side = [&](std::string_view key) {
    const Range range{1, pixel_length.max};
    return has_cells ? element[key].integer(range) : static_cast<int>(element[key].needed_integer(range, 1));
  };
  map.tile = {tile_side("tilewidth"), tile_side("tileheight")};
  std::tie(map.right_to_left, map.bottom_to_top) =
      element["renderorder"].choice_or<std::pair<bool, bool>>({}, {{"right-down", {false, false}},
                                                                   {"right-up", {false, true}},
                                                                   {"left-down", {true, false}},
                                                                   {"left-up", {true, true}}});
  if (map.orientation == oblique) {
    map.skew = {1.0 * element["skewx"].integer_or(0, pixel_offset), 1.0 * element["skewy"].integer_or(0, pixel_offset)};
  }
  if (map.orientation == hexagonal || map.orientation == staggered) {
    map.stagger_x = element["staggeraxis"].choice_or(false, {{"x", true}, {"y", false}});
    map.stagger_even = element["staggerindex"].choice_or(false, {{"even", true}, {"odd", false}});
  }
  if (map.orientation == hexagonal) {
    // A negative side packs the rows closer, for as long as they are a pixel apart.
    const int shortest = std::min(0, 3 - (map.stagger_x ? map.tile.width : map.tile.height));
    map.hex_side = element["hexsidelength"].integer_or(0, {1.0 * shortest, pixel_length.max});
    map.even_hexagons = has_even_hexagons(element);
  }
}

/// None for the other children of an XML map or group.
std::optional<Layer::Kind> kind_of(const Element& element) {
  using enum Layer::Kind;
  if (!element.is_xml()) {
    return element["type"].choice<Layer::Kind>(
        {{"tilelayer", tiles}, {"objectgroup", objects}, {"imagelayer", image}, {"group", group}});
  }
  const std::string_view tag = element.xml().name();
  if (tag == "layer") return tiles;
  if (tag == "objectgroup") return objects;
  if (tag == "imagelayer") return image;
  if (tag == "group") return group;
  return {};
}

std::optional<Blend> read_blend(const Attribute& field, LoadContext& context) {
  const std::string mode = field.string_or("normal");
  if (mode == "add") return Blend::add;
  if (mode == "multiply") return Blend::multiply;
  if (mode == "screen") return Blend::screen;
  if (mode != "normal") {
    context.warn(
        field.place(),
        fmt::format("the blend mode {} is drawn as normal; add, multiply and screen are supported", quote(mode)));
  }
  return {};
}

Repeat read_repeat(const Element& element) {
  const bool x = element.boolean_or("repeatx", false), y = element.boolean_or("repeaty", false);
  if (x) return y ? Repeat::xy : Repeat::x;
  return y ? Repeat::y : Repeat::none;
}

struct LayerTotals {
  std::uint64_t nodes = 0, cells = 0;
};

/// Refuses a map whose layers together are over a limit, before the first of them is decoded.
void check_layer_totals(const Element& parent, bool infinite, LayerTotals& totals, LoadContext& context) {
  const auto scope = context.nest(parent.place());
  for (const Element& layer : parent.list({}, "layers")) {
    // What is broken is reported when it is read.
    const std::optional<Layer::Kind> kind = unless_broken([&] { return kind_of(layer); }).value_or(std::nullopt);
    if (!kind) continue;
    totals.nodes += 1 + (layer.is_xml() ? layer.xml().children("object").size() : layer.json()["objects"].size());
    if (kind == Layer::Kind::tiles) totals.cells += count_cells(layer, infinite);
    context.check_room_for(totals.nodes, totals.cells, layer.place());
    if (kind == Layer::Kind::group) check_layer_totals(layer, infinite, totals, context);
  }
}

}  // namespace

void Reader::attempt(const std::function<void()>& part) {
  if (errors_ == Errors::fail_at_first) return part();
  context_.attempt(part);
}

Map Reader::read_map(const Element& element) {
  // clang-format off
  element.expect({"version", "tiledversion", "type", "class", "orientation", "renderorder", "compressionlevel", "width",
      "height", "tilewidth", "tileheight", "skewx", "skewy", "hexsidelength", "staggeraxis", "staggerindex",
      "parallaxoriginx", "parallaxoriginy", "backgroundcolor", "nextlayerid", "nextobjectid", "infinite",
      "editorsettings", "properties", "propertytypes", "tileset", "tilesets", "layer", "layers", "objectgroup",
      "imagelayer", "group", "xmlns", "xmlns:xsi", "xsi:schemaLocation"});
  // clang-format on
  Map map{.class_name = element["class"].string_or(),
          .background = element["backgroundcolor"].argb(),
          .parallax_origin = element.vec2_or("parallaxoriginx", "parallaxoriginy"),
          .place = element.place()};
  map.infinite = element.boolean_or("infinite", false);
  LayerTotals totals;
  check_layer_totals(element, map.infinite, totals, context_);
  read_grid(element, totals.cells > 0, map);
  map.properties = properties_.read(element);
  for (const Element& tileset : element.list("tileset", "tilesets")) map.tilesets.push_back(read_tileset_use(tileset));
  std::stable_sort(map.tilesets.begin(), map.tilesets.end(),
                   [](const TilesetUse& a, const TilesetUse& b) { return a.first_gid < b.first_gid; });
  map.layers = read_layers(element, map);
  return map;
}

std::vector<Layer> Reader::read_layers(const Element& parent, const Map& map) {
  const auto scope = context_.nest(parent.place());
  std::vector<Layer> layers;
  for (const Element& element : parent.list({}, "layers")) {
    attempt([&] {
      if (const auto kind = kind_of(element)) layers.push_back(read_layer(element, *kind, map));
    });
  }
  return layers;
}

Layer Reader::read_layer(const Element& element, Layer::Kind kind, const Map& map) {
  // clang-format off
  element.expect({"id", "name", "type", "class", "x", "y", "width", "height", "opacity", "visible", "locked", "mode",
      "tintcolor", "offsetx", "offsety", "parallaxx", "parallaxy", "properties", "propertytypes", "data", "chunks",
      "encoding", "compression", "startx", "starty", "color", "draworder", "object", "objects", "image", "imagewidth",
      "imageheight", "transparentcolor", "repeatx", "repeaty", "layer", "layers", "objectgroup", "imagelayer", "group"});
  // clang-format on
  Layer layer{.kind = kind,
              .name = element["name"].string_or(),
              .class_name = element["class"].string_or(),
              .properties = properties_.read(element),
              .offset = element.vec2_or("offsetx", "offsety"),
              .parallax = element.vec2_or("parallaxx", "parallaxy", {1, 1}),
              .opacity = element["opacity"].number_or(1, fraction),
              .tint = element["tintcolor"].argb().value_or(white),
              .visible = element.boolean_or("visible", true),
              .blend = read_blend(element["mode"], context_),
              .place = element.place()};
  switch (kind) {
    case Layer::Kind::tiles: layer.chunks = read_chunks(element, map.infinite); break;
    case Layer::Kind::objects:
      for (const Element& object : element.list("object", "objects")) {
        attempt([&] { layer.objects.push_back(read_object(object)); });
      }
      for (int i = 0; i < std::ssize(layer.objects); ++i) layer.objects[i].place_in_layer = i;
      if (element["draworder"].choice_or(true, {{"topdown", true}, {"index", false}})) {
        std::stable_sort(layer.objects.begin(), layer.objects.end(),
                         [](const Object& a, const Object& b) { return a.position.y < b.position.y; });
      }
      break;
    case Layer::Kind::image:
      if (!element["offsetx"]) layer.offset = element.vec2_or("x", "y", layer.offset);  // Before Tiled 0.15.
      layer.picture = read_picture(element);
      layer.repeat = read_repeat(element);
      break;
    case Layer::Kind::group:
      layer.blend = {};  // The editor does not pass it down.
      layer.layers = read_layers(element, map);
      break;
  }
  return layer;
}

}  // namespace diorama::tiled
