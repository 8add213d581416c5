#pragma once

#include "scene/drawables/sectors.hpp"

namespace diorama {

/// Gives each polygon of a valid plan what it inherits, and adds a line wherever the topmost polygon changes.
void add_lines_of_polygons(Sectors::Plan& plan, const WorkMeter& meter);

}  // namespace diorama
