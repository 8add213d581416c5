#include <algorithm>
#include <diorama/collision.hpp>

#include "scene/drawables/tile_layer.hpp"

namespace diorama {

bool set_solid_tiles(Scene& scene, NodeId layer, const SolidTiles& tiles) {
  auto* edited = scene.edit<TileLayer>(layer);
  if (edited == nullptr) return false;
  TileLayerAccess::set_collisions(*edited, [&](const Tile& tile) {
    if (std::ranges::count(tiles.one_way, tile.id) > 0) return TileCollision::one_way;
    return std::ranges::count(tiles.solid, tile.id) > 0 ? TileCollision::solid : TileCollision::none;
  });
  return scene.set_solid(layer, true);
}

}  // namespace diorama
