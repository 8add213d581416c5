#pragma once

#include <diorama/scene.hpp>

#include "formats/common/flat_map.hpp"

namespace diorama::tiled {

/// Where the side camera starts, in a scene that has been updated: on the player if an object looks like one, or else
/// on the middle of the level. `area` is the map's own rectangle.
Vec2 opening_position(const Scene& scene, const MapNodeKinds& kinds, const Rect& area);

}  // namespace diorama::tiled
