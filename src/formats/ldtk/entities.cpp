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

/// Before 0.4 it was two members.
Vec2 read_position(const Json& entity, Lenient lenient) {
  const bool older = entity.has("x");
  const auto along = [&](std::string_view axis, std::size_t index) {
    return lenient.number_or(older ? entity[axis] : entity["px"].array().item(index), 0, coordinate);
  };
  return {along("x", 0), along("y", 1)};
}

class EntityReader {
 public:
  explicit EntityReader(const LevelContext& level) : level_(level) {}

  Node read(const Json& json) {
    json.expect_keys({"__identifier", "__grid", "__cx", "__cy", "__pivot", "__tags", "__tile", "__smartColor",
                      "__worldX", "__worldY", "iid", "width", "height", "defUid", "defId", "px", "x", "y",
                      "fieldInstances"});
    const Lenient lenient = level_.lenient();
    const EntityDefinition& definition = level_.definitions.entity(renamed(json, "defUid", "defId"));
    const Size box{lenient.integer_or(json["width"], definition.size.width, extent),
                   lenient.integer_or(json["height"], definition.size.height, extent)};
    Vec2 pivot = definition.pivot;
    tolerate(level_.context, "it is ignored", [&] { pivot = json["__pivot"].vec2_or(pivot, coordinate); });

    const std::string name = name_or(json, definition.name, level_.context);
    Node node{.name = name,
              .class_name = name,
              .properties = read_fields(json, {"iid", "__tags"}, lenient),
              .position = read_position(json, lenient)};
    ScaledSprite picture;
    tolerate(level_.context, "the entity has no picture", [&] {
      picture = picture_of(json.has("__tile") ? json["__tile"] : definition.tile, definition, box, pivot);
    });
    if (picture.sprite.image) {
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
  level.lenient().for_each(layer.json["entityInstances"], "entity", [&](const Json& json) {
    level.add(parent, reader.read(json), MapNodeKind::object, json.place());
  });
}

}  // namespace diorama::ldtk
