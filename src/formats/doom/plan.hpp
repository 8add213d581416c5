#pragma once

#include <diorama/sectors.hpp>

#include "formats/doom/surfaces.hpp"

namespace diorama::doom {

/// An area for each sector and a line for each linedef, under the same numbers. Nothing moves yet but their art.
Sectors::Plan plan_of(const Map& map, Surfaces& surfaces);

}  // namespace diorama::doom
