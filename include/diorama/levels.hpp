#pragma once

#include <diorama/load.hpp>

namespace diorama {

/// One level of a project, and where it lies among the others.
struct LevelInfo {
  struct Neighbour {
    std::size_t level = 0;  ///< Its index in the list.
    Point direction{};      ///< {1, 0} is east and {-1, -1} north-west. {0, 0} overlaps, at this depth or another.
  };

  std::string name{};   ///< What `LoadOptions::level` takes.
  std::string id{};     ///< LDtk's iid, which a renaming does not change.
  std::string world{};  ///< Empty unless the project has several.
  Rect area{};          ///< In its world. A loaded level has its origin at this corner.
  int depth = 0;        ///< Levels with a greater one lie above.
  Value properties{};   ///< Its custom fields.
  std::vector<Neighbour> neighbours{};
};

/// The levels of an LDtk project, in the order of their indices. It reads that one file, and builds no level.
Result<std::vector<LevelInfo>> list_levels(const std::filesystem::path& file, const LoadOptions& options = {});

}  // namespace diorama
