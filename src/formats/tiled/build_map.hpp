#pragma once

#include <diorama/scene.hpp>

#include "formats/common/flat_map.hpp"
#include "formats/tiled/shared_tiles.hpp"

namespace diorama::tiled {

/// A node with the map's class and properties.
Node map_node(const Map& map, Reader& reader);

/// Adds the map's layers under `root`, using up their cells, and returns the map's own rectangle in that node.
Rect add_layers(Map& map, SharedTiles& tiles, Scene& scene, MapNodeKinds& kinds, NodeId root);

}  // namespace diorama::tiled
