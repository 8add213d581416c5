#include "formats/tiled/world.hpp"

namespace diorama::tiled {

std::vector<WorldEntry> read_world(const Element& root) {
  root.expect({"type", "maps", "patterns", "onlyShowAdjacentMaps", "properties", "gridWidth", "gridHeight"});
  std::vector<WorldEntry> entries;
  for (const Element& map : root.list({}, "maps")) {
    map.expect({"fileName", "x", "y", "width", "height"});
    entries.push_back({map["fileName"].string_or(), map.vec2_or("x", "y"), map.place()});
  }
  add_pattern_matches(root.list({}, "patterns"), entries);
  if (entries.empty()) fail(root.place(), "the world lists no map, and no file beside it fits a pattern");
  return entries;
}

}  // namespace diorama::tiled
