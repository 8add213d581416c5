#pragma once

#include <diorama/sectors.hpp>

#include "formats/doom/neighbours.hpp"

namespace diorama::doom {

/// Gives a trigger to each line that works a door, a lift or another floor, and a mover to each area that it works.
void add_machinery(const Map& map, const Neighbours& neighbours, LoadContext& context, Sectors::Plan& plan);

}  // namespace diorama::doom
