#pragma once

#include "formats/doom/map.hpp"

namespace diorama::doom {

// What a game needs to know of each part of a map, as its properties. Numbers that are 0 are left out.

Value properties_of(const Map& map);
Value properties_of(const Linedef& line);
Value properties_of(const Sector& sector);
Value properties_of(const Thing& thing);

}  // namespace diorama::doom
