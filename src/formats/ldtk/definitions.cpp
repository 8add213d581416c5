#include "formats/ldtk/definitions.hpp"

#include <fmt/core.h>

namespace diorama::ldtk {
namespace {

std::map<int, TileMetadata> read_tile_notes(const Json& tileset) {
  std::map<int, TileMetadata> notes;
  for (const Json entry : tileset["customData"].items()) notes[entry["tileId"].integer()].data = entry["data"].text();
  for (const Json entry : tileset["enumTags"].items()) {
    const std::string_view tag = entry["enumValueId"].text();
    for (const Json id : entry["tileIds"].items()) notes[id.integer()].tags.push_back(tag);
  }
  return notes;
}

TilesetDefinition read_tileset(const Json& json) {
  return {.name = json["identifier"].string_or(),
          .path = json["relPath"],
          .embedded = json["embedAtlas"],
          .image_size = {json["pxWid"].integer_or(0, extent), json["pxHei"].integer_or(0, extent)},
          .tile_side = json["tileGridSize"].integer(side),
          .spacing = json["spacing"].integer_or(0, extent),
          .padding = json["padding"].integer_or(0, extent),
          .notes = read_tile_notes(json)};
}

std::map<int, IntGridValue> read_int_grid_values(const Json& layer) {
  std::map<int, std::string_view> groups;
  for (const Json group : layer["intGridValuesGroups"].items()) {
    groups[group["uid"].integer()] = group["identifier"].text();
  }
  std::map<int, IntGridValue> values;
  int position = 0;  // Before 0.8, this was the value.
  for (const Json value : layer["intGridValues"].items()) {
    values[value["value"].integer_or(++position)] = {.name = value["identifier"].text(),
                                                     .group = groups[value["groupUid"].integer_or(0)],
                                                     .color = value["color"].color()};
  }
  return values;
}

LayerDefinition read_layer(const Json& json) {
  constexpr Range factor{.min = -1000, .max = 1000};
  const double both_axes = json["parallaxFactor"].number_or(0, factor);
  return {.opacity = json["displayOpacity"].number_or(1, fraction),
          .offset = {json["pxOffsetX"].integer_or(0, coordinate), json["pxOffsetY"].integer_or(0, coordinate)},
          .parallax = {json["parallaxFactorX"].number_or(both_axes, factor),
                       json["parallaxFactorY"].number_or(both_axes, factor)},
          .parallax_scaling = json["parallaxScaling"].boolean_or(true),
          .tile_pivot = {json["tilePivotX"].number_or(0, fraction), json["tilePivotY"].number_or(0, fraction)},
          .tileset = json["tilesetDefUid"] ? json["tilesetDefUid"] : json["autoTilesetDefUid"],
          .values = read_int_grid_values(json)};
}

Borders read_borders(const Json& json) {
  if (json.size() != 4) return {2, 2, 2, 2};
  const auto border = [&](std::size_t index) { return json.item(index).integer(extent); };
  return {border(0), border(1), border(2), border(3)};
}

/// Before 1.0 a picture had no opacity of its own.
double older_tile_opacity(const Json& entity) {
  if (entity["hollow"].boolean_or(false)) return 0.25;
  return entity["renderMode"].text() == "Tile" ? entity["fillOpacity"].number_or(1, fraction) : 1;
}

EntityDefinition read_entity(const Json& json) {
  return {.size = {json["width"].integer_or(16, extent), json["height"].integer_or(16, extent)},
          .pivot = {json["pivotX"].number_or(0, coordinate), json["pivotY"].number_or(0, coordinate)},
          .round = json["renderMode"].text() == "Ellipse",
          .opacity = json["tileOpacity"].number_or(older_tile_opacity(json), fraction),
          .fit = json["tileRenderMode"].choice_or(Fit::inside, {{"Stretch", Fit::stretch},
                                                                {"FitInside", Fit::inside},
                                                                {"Cover", Fit::cover},
                                                                {"Crop", Fit::cover},
                                                                {"FullSizeCropped", Fit::cropped},
                                                                {"FullSizeUncropped", Fit::uncropped},
                                                                {"Repeat", Fit::repeat},
                                                                {"NineSlice", Fit::nine_slice}}),
          .borders = read_borders(json["nineSliceBorders"])};
}

/// One that cannot be read keeps its uid, so that its users add no errors of their own.
template <class Definition>
std::map<int, Definition> read_all(const Json& list, Definition (*read)(const Json&), LoadContext& context) {
  std::map<int, Definition> all;
  for (const Json json : list.items()) {
    context.attempt([&] {
      Definition& definition = all[json["uid"].integer()];
      definition = read(json);
    });
  }
  return all;
}

template <class Definition>
const Definition& look_up(const std::map<int, Definition>& all, const Json& uid, std::string_view what) {
  const auto found = all.find(uid.integer());
  if (found == all.end()) uid.expected(fmt::format("the uid of one of the project's {}", what));
  return found->second;
}

}  // namespace

int TilesetDefinition::id_at(Point source) const {
  const int pitch = tile_side + spacing;
  const std::int64_t columns = (image_size.width - 2 * padding + pitch - 1) / pitch;
  return static_cast<int>((source.y - padding) / pitch * columns + (source.x - padding) / pitch);
}

Definitions::Definitions(const Json& defs, LoadContext& context)
    : tilesets_(read_all(defs["tilesets"], read_tileset, context)),
      layers_(read_all(defs["layers"], read_layer, context)),
      entities_(read_all(defs["entities"], read_entity, context)) {}

const TilesetDefinition& Definitions::tileset(const Json& uid) const { return look_up(tilesets_, uid, "tilesets"); }
const LayerDefinition& Definitions::layer(const Json& uid) const { return look_up(layers_, uid, "layers"); }
const EntityDefinition& Definitions::entity(const Json& uid) const { return look_up(entities_, uid, "entities"); }

Texture load_sheet(const TilesetDefinition& tileset, LoadContext& context) {
  if (tileset.tile_side == 0) return {};  // Its definition was refused.
  if (tileset.embedded) {
    context.warn(tileset.embedded.place(), "LDtk's built-in icons are not part of the project, and are not drawn");
  } else if (!tileset.path) {
    context.warn(tileset.path.place(), fmt::format("the tileset {} has no image to draw", quote(tileset.name)));
  } else {
    return context.texture(tileset.path.string(), tileset.path.place(), {}, tileset.image_size);
  }
  return {};
}

}  // namespace diorama::ldtk
