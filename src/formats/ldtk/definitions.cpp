#include "formats/ldtk/definitions.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace diorama::ldtk {
namespace {

std::map<int, TileMetadata> read_tile_notes(const Json& tileset, Lenient lenient) {
  std::map<int, TileMetadata> notes;
  lenient.for_each(tileset["customData"], "tile's data",
                   [&](const Json& entry) { notes[entry["tileId"].integer()].data = entry["data"].text(); });
  lenient.for_each(tileset["enumTags"], "tag", [&](const Json& entry) {
    const std::string_view tag = entry["enumValueId"].text();
    lenient.for_each(entry["tileIds"], "tag", [&](const Json& id) { notes[id.integer()].tags.push_back(tag); });
  });
  return notes;
}

TilesetDefinition read_tileset(const Json& json, Lenient lenient) {
  return {.name = std::string{json["identifier"].text()},
          .path = renamed(json, "relPath", "path"),
          .embedded = json["embedAtlas"],
          .image_size = {lenient.integer_or(json["pxWid"], 0, extent), lenient.integer_or(json["pxHei"], 0, extent)},
          .tile_side = lenient.integer(json["tileGridSize"], default_grid, side),
          .spacing = lenient.integer_or(json["spacing"], 0, extent),
          .padding = lenient.integer_or(json["padding"], 0, extent),
          .notes = read_tile_notes(json, lenient)};
}

std::map<int, IntGridValue> read_int_grid_values(const Json& layer, Lenient lenient) {
  std::map<int, std::string_view> groups;
  lenient.for_each(layer["intGridValuesGroups"], "group",
                   [&](const Json& group) { groups[group["uid"].integer()] = group["identifier"].text(); });
  std::map<int, IntGridValue> values;
  int position = 0;  // Before 0.8, this was the value.
  lenient.for_each(layer["intGridValues"], "value", [&](const Json& json) {
    const int value = lenient.integer_or(json["value"], ++position);
    if (!json["color"]) lenient.context.warn(json.place(), "this IntGrid value has no colour, and is black");
    values[value] = {.name = json["identifier"].text(),
                     .group = groups[lenient.integer_or(json["groupUid"], 0)],
                     .color = lenient.color_or(json["color"], black)};
  });
  return values;
}

LayerDefinition read_layer(const Json& json, Lenient lenient) {
  constexpr Range factor{.min = -1000, .max = 1000};
  const double both_axes = lenient.number_or(json["parallaxFactor"], 0, factor);
  const Json tileset = renamed(json, "tilesetDefUid", "tilesetDefId");
  return {.name = json["identifier"].text(),
          .type = renamed(json, "type", "__type"),
          .grid = lenient.integer_or(json["gridSize"], default_grid, side),
          .opacity = lenient.number_or(json["displayOpacity"], 1, fraction),
          .offset = {lenient.integer_or(json["pxOffsetX"], 0, coordinate),
                     lenient.integer_or(json["pxOffsetY"], 0, coordinate)},
          .parallax = {lenient.number_or(json["parallaxFactorX"], both_axes, factor),
                       lenient.number_or(json["parallaxFactorY"], both_axes, factor)},
          .parallax_scaling = lenient.boolean_or(json["parallaxScaling"], true),
          .tile_pivot = {lenient.number_or(json["tilePivotX"], 0, fraction),
                         lenient.number_or(json["tilePivotY"], 0, fraction)},
          .tileset = tileset ? tileset : json["autoTilesetDefUid"],
          .values = read_int_grid_values(json, lenient)};
}

Borders read_borders(const Json& json, Lenient lenient) {
  if (!json.is_array() || json.size() != 4) return {2, 2, 2, 2};
  const auto border = [&](std::size_t index) { return lenient.integer(json.item(index), 2, extent); };
  return {border(0), border(1), border(2), border(3)};
}

/// Before 1.0 a picture had no opacity of its own.
double older_tile_opacity(const Json& entity, Lenient lenient) {
  if (lenient.boolean_or(entity["hollow"], false)) return 0.25;
  return entity["renderMode"].text() == "Tile" ? lenient.number_or(entity["fillOpacity"], 1, fraction) : 1;
}

Fit read_fit(const Json& mode, LoadContext& context) {
  Fit fit = Fit::inside;
  tolerate(context, R"(using "FitInside")", [&] {
    fit = mode.choice_or(fit, {{"Stretch", Fit::stretch},
                               {"FitInside", Fit::inside},
                               {"Cover", Fit::cover},
                               {"Crop", Fit::cover},
                               {"FullSizeCropped", Fit::cropped},
                               {"FullSizeUncropped", Fit::uncropped},
                               {"Repeat", Fit::repeat},
                               {"NineSlice", Fit::nine_slice}});
  });
  return fit;
}

EntityDefinition read_entity(const Json& json, Lenient lenient) {
  return {.name = renamed(json, "identifier", "name").text(),
          .tile = json["tileRect"],
          .size = {lenient.integer_or(json["width"], default_grid, extent),
                   lenient.integer_or(json["height"], default_grid, extent)},
          .pivot = {lenient.number_or(json["pivotX"], 0, coordinate), lenient.number_or(json["pivotY"], 0, coordinate)},
          .round = json["renderMode"].text() == "Ellipse",
          .opacity = lenient.number_or(json["tileOpacity"], older_tile_opacity(json, lenient), fraction),
          .fit = read_fit(json["tileRenderMode"], lenient.context),
          .borders = read_borders(json["nineSliceBorders"], lenient)};
}

template <class Definition>
std::map<int, Definition> read_all(const Json& list, Definition (*read)(const Json&, Lenient), LoadContext& context) {
  const Lenient lenient{context};
  std::map<int, Definition> all;
  lenient.for_each(list, "definition", [&](const Json& json) {
    const int uid = json["uid"].integer();
    all[uid] = read(json, lenient);
  });
  return all;
}

template <class Definition>
const Definition& look_up(const std::map<int, Definition>& all, const Json& uid, std::string_view what) {
  const auto found = all.find(uid.integer());
  if (found == all.end()) uid.expected(fmt::format("the uid of one of the project's {}", what));
  return found->second;
}

}  // namespace

int TilesetDefinition::columns() const {
  const int pitch = tile_side + spacing;
  return std::max(1, (image_size.width - 2 * padding + pitch - 1) / pitch);
}

int TilesetDefinition::id_at(Point source) const {
  const int pitch = tile_side + spacing;
  return static_cast<int>(std::int64_t{(source.y - padding) / pitch} * columns() + (source.x - padding) / pitch);
}

Point TilesetDefinition::source_of(int id) const {
  const auto at = [&](double tiles) {
    return static_cast<int>(coordinate.clamp(padding + tiles * (tile_side + spacing)));
  };
  const int row = id / columns();
  return {at(id % columns()), at(row)};
}

Definitions::Definitions(const Json& defs, LoadContext& context)
    : tilesets_(read_all(defs["tilesets"], read_tileset, context)),
      layers_(read_all(defs["layers"], read_layer, context)),
      entities_(read_all(defs["entities"], read_entity, context)) {}

const TilesetDefinition& Definitions::tileset(const Json& uid) const { return look_up(tilesets_, uid, "tilesets"); }
const LayerDefinition& Definitions::layer(const Json& uid) const { return look_up(layers_, uid, "layers"); }
const EntityDefinition& Definitions::entity(const Json& uid) const { return look_up(entities_, uid, "entities"); }

Texture load_sheet(const TilesetDefinition& tileset, LoadContext& context) {
  if (tileset.embedded) {
    context.warn(tileset.embedded.place(), "LDtk's built-in icons are not part of the project, and are not drawn");
  } else if (tileset.path.text().empty()) {
    context.warn(tileset.path.place(), fmt::format("the tileset {} has no image to draw", quote(tileset.name)));
  } else {
    return context.texture(tileset.path.text(), tileset.path.place(), {}, tileset.image_size);
  }
  return {};
}

}  // namespace diorama::ldtk
