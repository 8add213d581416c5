#include "formats/ldtk/level.hpp"

#include <algorithm>

namespace diorama::ldtk {
namespace {

enum class LayerType : std::uint8_t { int_grid, tiles, entities };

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
                    "layerDefId",
                    "pxOffsetX",
                    "pxOffsetY",
                    "visible",
                    "optionalRules",
                    "intGrid",
                    "intGridCsv",
                    "autoLayerTiles",
                    "autoTiles",
                    "seed",
                    "overrideTilesetUid",
                    "gridTiles",
                    "entityInstances"});
  const LayerDefinition& definition = level.definitions.layer(renamed(json, "layerDefUid", "layerDefId"));
  const Lenient lenient = level.lenient();
  const auto total = [&](std::string_view sum, std::string_view own, int shared) {
    return lenient.integer_or(json[sum], lenient.integer_or(json[own], 0, coordinate) + shared, coordinate);
  };
  const Point offset{total("__pxTotalOffsetX", "pxOffsetX", definition.offset.x),
                     total("__pxTotalOffsetY", "pxOffsetY", definition.offset.y)};
  const Region clip{-offset.x, -offset.y, level.size.width, level.size.height};
  return {json, definition, lenient.integer_or(json["__gridSize"], definition.grid, side), offset, clip};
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

Node layer_node(const Layer& layer, std::string_view type, const LevelContext& level) {
  const Json& json = layer.json;
  Node node{.name = name_or(json, layer.definition.name, level.context),
            .class_name = std::string{type},
            .properties = read_fields(json, {"iid", "__gridSize"}, level.lenient()),
            .position = {double(layer.offset.x), double(layer.offset.y)},
            .opacity = level.lenient().number_or(json["__opacity"], layer.definition.opacity, fraction),
            .visible = level.lenient().boolean_or(json["visible"], true)};
  apply_parallax(node, layer.definition, level.size);
  return node;
}

const TilesetDefinition* tileset_of(const Layer& layer, const LevelContext& level) {
  Json uid = layer.json["overrideTilesetUid"] ? layer.json["overrideTilesetUid"] : layer.definition.tileset;
  if (layer.json.has("__tilesetDefUid")) uid = layer.json["__tilesetDefUid"];
  const TilesetDefinition* tileset = nullptr;
  if (uid) tolerate(level.context, "the layer has no tileset", [&] { tileset = &level.definitions.tileset(uid); });
  return tileset;
}

/// The lowest is first, and of an IntGrid that is its values.
std::vector<TileLayer> read_tile_layers(const Layer& layer, LayerType type, const LevelContext& level) {
  const TilesetDefinition* tileset = tileset_of(layer, level);
  std::vector<TileLayer> stack;
  if (tileset != nullptr) {
    // An IntGrid's values are its ground. The tiles that rules paint over and around them are only its looks.
    stack =
        read_tiles(layer, *tileset, type == LayerType::int_grid ? TileCollision::none : TileCollision::solid, level);
  } else if (layer.json["gridTiles"].size() + layer.json["autoLayerTiles"].size() > 0) {
    level.context.warn(layer.json.place(), "this layer has tiles, but no tileset to draw them from");
  }
  if (type == LayerType::int_grid) {
    const bool colored = tileset == nullptr || tileset->path.text().empty();
    stack.insert(stack.begin(), read_int_grid(layer, colored, level));
  }
  return stack;
}

void add_layer(const Json& json, const LevelContext& level) {
  const Layer layer = read_layer_instance(json, level);
  const Json type_name = json["__type"] || !layer.definition.type ? json["__type"] : layer.definition.type;
  const auto type = type_name.choice<LayerType>({{"IntGrid", LayerType::int_grid},
                                                 {"Tiles", LayerType::tiles},
                                                 {"AutoLayer", LayerType::tiles},
                                                 {"Entities", LayerType::entities}});
  const Place place = json.place();
  Node node = layer_node(layer, type_name.text(), level);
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

void add_layers(const Json& json, const LevelContext& level) {
  std::vector<Json> top_first;
  for (const Json layer : level.lenient().items(json["layerInstances"])) top_first.push_back(layer);
  std::for_each(top_first.rbegin(), top_first.rend(), [&](const Json& layer) {
    tolerate(level.context, "the layer is left out", [&] { add_layer(layer, level); });
  });
}

std::string name_or(const Json& instance, std::string_view defined, LoadContext& context) {
  if (const Json name = instance["__identifier"]) return std::string{name.text()};
  context.spend_copies(2, defined.size(), instance.place());  // An entity has it as its class too.
  return std::string{defined};
}

std::string copy_for_tile(std::string_view text, const Layer& layer, LoadContext& context) {
  constexpr std::uint64_t value_bytes = 40;  // Not `sizeof`, so that the limit refuses the same files on every machine.
  context.spend_cells(value_bytes + text.size(), layer.json.place());
  return std::string{text};
}

Value::Object read_fields(const Json& owner, std::initializer_list<std::string_view> keys, Lenient lenient) {
  Value::Object fields;
  lenient.for_each(owner["fieldInstances"], "field", [&](const Json& field) {
    fields.emplace_back(field["__identifier"].string(), field["__value"].value());
  });
  for (const std::string_view key : keys) {
    const Json value = owner[key];
    if (!value || (value.is_array() && value.size() == 0)) continue;
    fields.emplace_back(std::string{key.starts_with("__") ? "" : "__"}.append(key), value.value());
  }
  return fields;
}

}  // namespace diorama::ldtk
