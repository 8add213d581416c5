#pragma once

#include <diorama/geometry.hpp>
#include <filesystem>

#include "formats/common/json.hpp"

namespace diorama::tiled {

struct WorldEntry {
  std::string source{};  ///< Relative to the world's file.
  Vec2 position{};
  Place place{};
};

/// The maps that a .world file lists, and then those beside it whose names fit its patterns.
std::vector<WorldEntry> read_world(const Json& root, LoadContext& context);

/// Adds each file beside the world whose name fits one of its "patterns".
void add_pattern_matches(const Json& patterns, LoadContext& context, std::vector<WorldEntry>& entries);

}  // namespace diorama::tiled
