#include "formats/tiled/world.hpp"

#include "formats/common/context.hpp"

namespace diorama::tiled {

std::vector<WorldEntry> read_world(const Json& root, LoadContext& context) {
  root.expect_keys({"type", "maps", "patterns", "onlyShowAdjacentMaps", "properties", "gridWidth", "gridHeight"});
  std::vector<WorldEntry> entries;
  for (const Json& map : root["maps"].items()) {
    map.expect_keys({"fileName", "x", "y", "width", "height"});
    entries.push_back({map["fileName"].string(), {map["x"].number_or(0), map["y"].number_or(0)}, map.place()});
  }
  add_pattern_matches(root["patterns"], context, entries);
  if (entries.empty()) fail(root.place(), "the world lists no map, and no file beside it fits a pattern");
  return entries;
}

}  // namespace diorama::tiled
