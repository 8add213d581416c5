#pragma once

#include "formats/tiled/element.hpp"

namespace diorama::tiled {

/// Warns of a version of the format that is later than any known.
void check_version(const Element& root);

/// True for a map from a Tiled before 1.10.1, which rounded the size of a hexagon down to even.
bool has_even_hexagons(const Element& map);

}  // namespace diorama::tiled
