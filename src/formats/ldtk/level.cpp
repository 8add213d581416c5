#include "formats/ldtk/level.hpp"

#include <algorithm>

#include "formats/ldtk/pictures.hpp"

namespace diorama::ldtk {
namespace {

enum class LayerType : std::uint8_t { int_grid, tiles, entities };

void add_background(const Json& json, const Place& in_project, const LevelContext& level) {
  const Json path = json["bgRelPath"], placing = json["__bgPos"];
  if (!path) return;
  const Texture image = level.context.texture(path.string(), in_project);
  if (!placing) return level.context.warn(path.place(), "the background is left out: LDtk saved no place for it");

  Node node{.name = "background-image"};
  Sprite sprite{.anchor = {}};
  if (json["bgPos"].text() == "Repeat") {
    const Vec2 pivot{json["bgPivotX"].number_or(0.5, fraction), json["bgPivotY"].number_or(0.5, fraction)};
    sprite.image = repeated(image, level.size, pivot, path.place(), level.context);
  } else {
    sprite = cut_out(image, placing["cropRect"].rect(), {}, level.context);
    node.position = placing["topLeftPx"].vec2(coordinate);
    node.scale = placing["scale"].vec2(positive);
  }
  if (!sprite.image) return level.context.warn(placing.place(), "the background is cropped to nothing");
  node.drawable = std::move(sprite);
  level.add(Scene::root(), std::move(node), MapNodeKind::image_layer, path.place());
}

Layer read_layer_instance(const Json& json, const LevelContext& level) {
  json.expect_keys({"__identifier",
                    "__type",
                    "__cWid",
                    "__cHei",
                    "__gridSize",
                    "__opacity",
                    "__pxTotalOffsetX",
                    "__pxTotalOffsetY",
                    "__tilesetDefUid",
                    "__tilesetRelPath",
                    "iid",
                    "levelId",
                    "layerDefUid",
                    "pxOffsetX",
                    "pxOffsetY",
                    "visible",
                    "optionalRules",
                    "intGrid",
                    "intGridCsv",
                    "autoLayerTiles",
                    "seed",
                    "overrideTilesetUid",
                    "gridTiles",
                    "entityInstances"});
  const LayerDefinition& definition = level.definitions.layer(json["layerDefUid"]);
  const auto total = [&](std::string_view sum, std::string_view own, int shared) {
    return json[sum].integer_or(json[own].integer_or(0, coordinate) + shared, coordinate);
  };
  const Point offset{total("__pxTotalOffsetX", "pxOffsetX", definition.offset.x),
                     total("__pxTotalOffsetY", "pxOffsetY", definition.offset.y)};
  const Region clip{-offset.x, -offset.y, level.size.width, level.size.height};
  return {json, definition, json["__gridSize"].integer(side), offset, clip};
}

/// With the camera at C, the editor draws a layer's point q at scale · q + parallax · C. Without scaling it takes
/// parallax · (the level's centre) off that, so that the layer is at rest when the view is centred on the level.
void apply_parallax(Node& node, const LayerDefinition& definition, Size level) {
  const Vec2 parallax = definition.parallax;
  if (parallax == Vec2{}) return;
  node.flat_matrix = Affine::from(node.position);
  node.parallax = Vec2{1, 1} - parallax;
  if (definition.parallax_scaling) {
    const double scale = std::max(0.01, 1 - parallax.x);
    node.scale = {scale, scale};
    node.position = node.position * scale;
  } else {
    node.position -= parallax * Vec2{level.width / 2.0, level.height / 2.0};
  }
}

Node layer_node(const Layer& layer, const LevelContext& level) {
  const Json& json = layer.json;
  Node node{.name = json["__identifier"].string(),
            .class_name = json["__type"].string(),
            .properties = read_fields(json, {"iid", "__gridSize"}),
            .position = {double(layer.offset.x), double(layer.offset.y)},
            .opacity = json["__opacity"].number_or(layer.definition.opacity, fraction),
            .visible = json["visible"].boolean_or(true)};
  apply_parallax(node, layer.definition, level.size);
  return node;
}

const TilesetDefinition* tileset_of(const Layer& layer, const LevelContext& level) {
  const Json uid = layer.json.has("__tilesetDefUid") ? layer.json["__tilesetDefUid"] : layer.definition.tileset;
  return uid ? &level.definitions.tileset(uid) : nullptr;
}

/// The lowest is first, and of an IntGrid that is its values.
std::vector<TileLayer> read_tile_layers(const Layer& layer, LayerType type, const LevelContext& level) {
  const TilesetDefinition* tileset = tileset_of(layer, level);
  std::vector<TileLayer> stack;
  if (tileset != nullptr) {
    // An IntGrid's values are its ground. The tiles that rules paint over and around them are only its looks.
    stack =
        read_tiles(layer, *tileset, type == LayerType::int_grid ? TileCollision::none : TileCollision::solid, level);
  } else if (layer.json["gridTiles"].size() > 0) {
    level.context.warn(layer.json.place(), "this layer has tiles, but no tileset to draw them from");
  }
  if (type == LayerType::int_grid) {
    const bool colored = tileset == nullptr || !tileset->path;
    stack.insert(stack.begin(), read_int_grid(layer, colored, level));
  }
  return stack;
}

void add_layer(const Json& json, const LevelContext& level) {
  const Layer layer = read_layer_instance(json, level);
  const auto type = json["__type"].choice<LayerType>({{"IntGrid", LayerType::int_grid},
                                                      {"Tiles", LayerType::tiles},
                                                      {"AutoLayer", LayerType::tiles},
                                                      {"Entities", LayerType::entities}});
  const Place place = json.place();
  Node node = layer_node(layer, level);
  if (type == LayerType::entities) {
    return add_entities(layer, level.add(Scene::root(), std::move(node), MapNodeKind::group, place), level);
  }
  std::vector<TileLayer> stack = read_tile_layers(layer, type, level);
  node.drawable =
      stack.empty() ? TileLayer{layer.lattice(), std::make_shared<std::vector<Tile>>()} : std::move(stack[0]);
  const NodeId id = level.add(Scene::root(), std::move(node), MapNodeKind::tile_layer, place);
  for (std::size_t above = 1; above < stack.size(); ++above) {
    level.add(id, {.drawable = std::move(stack[above])}, MapNodeKind::stacked_tiles, place);
  }
}

}  // namespace

void add_contents(const Json& json, const Place& in_project, const LevelContext& level) {
  level.context.attempt([&] { add_background(json, in_project, level); });
  std::vector<Json> top_first;
  for (const Json layer : json["layerInstances"].array().items()) top_first.push_back(layer);
  std::for_each(top_first.rbegin(), top_first.rend(),
                [&](const Json& layer) { level.context.attempt([&] { add_layer(layer, level); }); });
}

std::string copy_for_tile(std::string_view text, const Layer& layer, LoadContext& context) {
  constexpr std::uint64_t value_bytes = 40;  // Not `sizeof`, so that the limit refuses the same files on every machine.
  context.spend_cells(value_bytes + text.size(), layer.json.place());
  return std::string{text};
}

Value::Object read_fields(const Json& owner, std::initializer_list<std::string_view> keys) {
  Value::Object fields;
  for (const Json field : owner["fieldInstances"].items()) {
    fields.emplace_back(field["__identifier"].string(), field["__value"].value());
  }
  for (const std::string_view key : keys) {
    const Json value = owner[key];
    if (!value || (value.is_array() && value.size() == 0)) continue;
    fields.emplace_back(std::string{key.starts_with("__") ? "" : "__"}.append(key), value.value());
  }
  return fields;
}

}  // namespace diorama::ldtk
