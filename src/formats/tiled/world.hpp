#pragma once

#include <diorama/geometry.hpp>
#include <filesystem>

#include "formats/tiled/element.hpp"

namespace diorama::tiled {

struct WorldEntry {
  std::string source{};  ///< Relative to the world's file.
  Vec2 position{};
  Place place{};
  bool left_out = false;  ///< Of the whole world, which has warned of it.
};

/// The maps that a .world file lists, and then those beside it whose names fit its patterns.
std::vector<WorldEntry> read_world(const Element& root);

/// Adds each file beside the world whose name fits one of its "patterns".
void add_pattern_matches(const std::vector<Element>& patterns, std::vector<WorldEntry>& entries);

}  // namespace diorama::tiled
