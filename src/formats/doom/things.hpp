#pragma once

#include "formats/common/first_person.hpp"
#include "formats/doom/map.hpp"
#include "formats/doom/sprites.hpp"

namespace diorama::doom {

/// Adds those of the chosen skill in a game for one, each on its floor. Gives the first player's start.
std::optional<Start> add_things(const Map& map, const Sectors& sectors, Sprites& sprites, LoadContext& context,
                                Scene& scene);

}  // namespace diorama::doom
