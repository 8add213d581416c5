/// @file
/// Lists the levels of an LDtk project, and how they adjoin.

#pragma once

#include <diorama/load.hpp>

namespace diorama {

/// One level of a project, and where it lies among the others.
struct LevelInfo {
  /// Another level that touches or overlaps this one.
  struct Neighbour {
    std::size_t level = 0;  ///< Its index in the list that `list_levels` gives.
    Point direction{};      ///< Where it lies: {1, 0} is east, {-1, -1} north-west, and {0, 0} overlaps at any depth.
  };

  std::string name{};   ///< Its name, which `LoadOptions::level` takes.
  std::string id{};     ///< LDtk's iid, which a renaming does not change.
  std::string world{};  ///< The name of its world; empty unless the project has several.
  Rect area{};          ///< Its place in its world, in pixels. A loaded level has its origin at this corner.
  int depth = 0;        ///< Its storey in the world: levels with a greater one lie above.
  Value properties{};   ///< Its custom fields.
  std::vector<Neighbour> neighbours{};  ///< The levels that it adjoins.
};

/// The levels of an LDtk project, in the order of their indices. It reads that one file, and builds no level.
Result<std::vector<LevelInfo>> list_levels(const std::filesystem::path& file, const LoadOptions& options = {});

}  // namespace diorama
