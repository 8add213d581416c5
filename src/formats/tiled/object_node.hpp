#pragma once

#include "formats/tiled/tile_catalog.hpp"

namespace diorama::tiled {

/// A node at the object's own position, with its data, its shapes and its tile. `solid` is true in a solid layer.
Node object_node(const Object& object, const Map& map, bool solid, TileCatalog& catalog);

/// The words of a text object in the built-in font, for a child of the object's node.
Node label_node(const Label& label, Vec2 box);

}  // namespace diorama::tiled
