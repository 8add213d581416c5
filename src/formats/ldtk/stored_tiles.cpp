#include "formats/ldtk/stored_tiles.hpp"

#include <algorithm>

namespace diorama::ldtk {
namespace {

Point read_point(const Json& json, Lenient lenient) {
  json.expect_size(2, "[x, y]");
  return {lenient.integer(json.item(0), 0, coordinate), lenient.integer(json.item(1), 0, coordinate)};
}

/// The editor itself goes by this number of a painted tile's cell.
Point corner_of_cell(const Json& number, const Layer& layer) {
  const Size cells = layer.cells();
  const std::int64_t index = number.integer64({.min = 0, .max = double(cells.width) * cells.height - 1});
  return {int(index % cells.width) * layer.grid, int(index / cells.width) * layer.grid};
}

Point read_corner(const Json& json, const Layer& layer, Lenient lenient) {
  if (const Json at = json["px"]) return read_point(at, lenient);
  if (json["__x"]) return {lenient.integer(json["__x"], 0, coordinate), lenient.integer(json["__y"], 0, coordinate)};
  if (json["coordId"]) return corner_of_cell(json["coordId"], layer);
  if (json["d"].size() != 1) json["px"].expected("[x, y]");
  return corner_of_cell(json["d"].item(0), layer);
}

StoredTile read_stored_tile(const Json& json, const Layer& layer, const TilesetDefinition& tileset, Lenient lenient) {
  const Json id = renamed(json, "t", "tileId"), source = json["src"];
  StoredTile tile{.json = json,
                  .at = read_corner(json, layer, lenient),
                  .source = id && !source ? tileset.source_of(id.integer(not_negative)) : read_point(source, lenient),
                  .flips = lenient.integer_or(json["f"], 0),
                  .opacity = lenient.number_or(json["a"], 1, fraction)};
  tile.id = lenient.integer_or(id, tileset.id_at(tile.source));
  return tile;
}

}  // namespace

void for_each_stored_tile(const Layer& layer, const TilesetDefinition& tileset, const LevelContext& level,
                          const std::function<void(const StoredTile&)>& visit) {
  const Lenient lenient = level.lenient();
  const auto read = [&](const Json& json) { return read_stored_tile(json, layer, tileset, lenient); };
  const auto for_each = [&](const Json& list, const std::function<void(const Json&)>& take) {
    level.context.spend_cells(list.size(), list.place());
    lenient.for_each(list, "tile", take);
  };
  for_each(layer.json["gridTiles"], [&](const Json& json) { visit(read(json)); });

  const Point offset = level.version < Version{0, 5} ? layer.offset : Point{};  // It was part of each place.
  for_each(layer.json["autoLayerTiles"], [&](const Json& json) {
    StoredTile tile = read(json);
    tile.at = {tile.at.x - offset.x, tile.at.y - offset.y};
    visit(tile);
  });

  // Before 0.4 they were listed by rule, from the top, and then by the cell that the rule matched.
  std::vector<Json> rules;
  lenient.for_each(layer.json["autoTiles"], "rule", [&](const Json& rule) { rules.push_back(rule["results"]); });
  std::reverse(rules.begin(), rules.end());
  for (const Json& matches : rules) {
    lenient.for_each(matches, "tile", [&](const Json& match) {
      const auto take = [&, flips = lenient.integer_or(match["flips"], 0)](const Json& json) {
        StoredTile tile = read(json);
        tile.flips = flips;
        visit(tile);
      };
      if (match["tiles"]) return for_each(match["tiles"], take);
      level.context.spend_cells(1, match.place());
      take(match);
    });
  }
}

}  // namespace diorama::ldtk
