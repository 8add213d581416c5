#pragma once

#include "formats/common/json.hpp"

namespace diorama::ldtk {

/// A level as the project lists it.
struct LevelEntry {
  Json json;
  std::string_view world;
  std::string_view layout{};  ///< Its world's.
};

std::vector<LevelEntry> list_entries(const Json& project);

/// A name that an earlier world has taken becomes WORLD/NAME.
std::vector<std::string> names_of(const std::vector<LevelEntry>& entries);

}  // namespace diorama::ldtk
