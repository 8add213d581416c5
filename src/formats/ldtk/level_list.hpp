#pragma once

#include "formats/ldtk/lenient.hpp"

namespace diorama::ldtk {

/// A level as the project lists it.
struct LevelEntry {
  Json json;
  std::string_view world;
  std::string_view layout{};  ///< Its world's.
  Size usual_size{256, 256};  ///< Its world's, for a level that gives none.
};

std::vector<LevelEntry> list_entries(const Json& project, Lenient lenient);

/// Its own, or else the one that the editor makes up.
std::string name_of(const Json& level);
Size size_of(const Json& level, Size usual, Lenient lenient);

/// A name that an earlier world has taken becomes WORLD/NAME.
std::vector<std::string> names_of(const std::vector<LevelEntry>& entries);

}  // namespace diorama::ldtk
