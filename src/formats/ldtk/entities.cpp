#include <tuple>

#include "formats/ldtk/level.hpp"
#include "formats/ldtk/pictures.hpp"

namespace diorama::ldtk {
namespace {

Region read_tile_region(const Json& tile) {
  if (const Json older = tile["srcRect"]) return older.region();
  return {tile["x"].integer(coordinate), tile["y"].integer(coordinate), tile["w"].integer(extent),
          tile["h"].integer(extent)};
}

class EntityReader {
 public:
  explicit EntityReader(const LevelContext& level) : level_(level) {}

  Node read(const Json& json) {
    json.expect_keys({"__identifier", "__grid", "__pivot", "__tags", "__tile", "__smartColor", "__worldX", "__worldY",
                      "iid", "width", "height", "defUid", "px", "fieldInstances"});
    const EntityDefinition& definition = level_.definitions.entity(json["defUid"]);
    const Size box{json["width"].integer_or(definition.size.width, extent),
                   json["height"].integer_or(definition.size.height, extent)};
    const Vec2 pivot = json["__pivot"].vec2_or(definition.pivot, coordinate);

    Node node{.name = json["__identifier"].string(),
              .class_name = json["__identifier"].string(),
              .properties = read_fields(json, {"iid", "__tags"}),
              .position = json["px"].vec2(coordinate)};
    if (const ScaledSprite picture = picture_of(json["__tile"], definition, box, pivot); picture.sprite.image) {
      node.drawable = picture.sprite;
      node.scale = picture.scale;
      node.opacity = definition.opacity;
    }
    const Vec2 size{box.width / node.scale.x, box.height / node.scale.y}, corner = Vec2{} - pivot * size;
    node.shapes.push_back({.form = definition.round ? Shape::Form::ellipse : Shape::Form::rectangle,
                           .box = {corner.x, corner.y, size.x, size.y}});
    return node;
  }

 private:
  ScaledSprite picture_of(const Json& tile, const EntityDefinition& definition, Size box, Vec2 pivot) {
    if (!tile || box.width == 0 || box.height == 0) return {};
    const TilesetDefinition& tileset = level_.definitions.tileset(tile["tilesetUid"]);
    const Region region = read_tile_region(tile);
    const auto [entry, is_new] =
        pictures_.try_emplace({&definition,
                               &tileset,
                               {region.x, region.y, region.width, region.height, box.width, box.height},
                               pivot.x,
                               pivot.y});
    if (!is_new) return entry->second;

    const Texture sheet = load_sheet(tileset, level_.context);
    if (const Texture image = level_.context.crop(sheet, region)) {
      entry->second = fit_picture(image, box, pivot, definition, tile.place(), level_.context);
    } else if (sheet) {
      level_.context.warn(tile.place(), "this entity's picture lies outside its tileset's image, and is not drawn");
    }
    return entry->second;
  }

  /// All that decides a picture. Entities that look alike share their pixels.
  using PictureKey = std::tuple<const EntityDefinition*, const TilesetDefinition*, std::array<int, 6>, double, double>;

  const LevelContext& level_;
  std::map<PictureKey, ScaledSprite> pictures_;
};

}  // namespace

void add_entities(const Layer& layer, NodeId parent, const LevelContext& level) {
  EntityReader reader{level};
  for (const Json json : layer.json["entityInstances"].items()) {
    level.context.attempt([&] { level.add(parent, reader.read(json), MapNodeKind::object, json.place()); });
  }
}

}  // namespace diorama::ldtk
