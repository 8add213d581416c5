#pragma once

#include <optional>

#include "formats/doom/wad.hpp"

namespace diorama::doom {

/// Whether a map is named as E1M1 is. If so, gives its episode.
std::optional<int> episode_of(std::string_view map_name);

/// An IWAD that has maps named as `map_name` is, or if it is named in neither way, as MAP01 is. Looks beside the PWAD,
/// in DOOMWADDIR, in DOOMWADPATH and in Debian's folder.
std::optional<File> find_iwad(const File& pwad, std::string_view map_name, LoadContext& context);

}  // namespace diorama::doom
