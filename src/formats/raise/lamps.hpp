#pragma once

#include <span>

#include "formats/common/context.hpp"
#include "formats/common/flat_map.hpp"

// The lights that a flat map asks for by its properties, under either camera.

namespace diorama::raising {

struct RaisedMap;

/// An object or a tile that gives light.
struct Lamp {
  NodeId owner{};  ///< The object, or the tile's layer.
  Vec2 point{};    ///< Its middle, in the world.
  Light light{};
  std::optional<double> height{};  ///< Above its floor.
  double base = 0, elevation = 0;
};

/// Those that are not hidden, in an updated scene. Also takes the map's ambient colour.
std::vector<Lamp> read_lighting(Scene& scene, const MapNodeKinds& kinds, const Place& place, LoadContext& context);

/// For the side camera: each light becomes a child of its owner, and what says `full_bright` becomes so.
void light_flat_map(std::span<const Lamp> lamps, Scene& scene, const Place& place, LoadContext& context);

/// For first person, once all else stands.
void light_raised_map(std::span<const Lamp> lamps, RaisedMap& map);

}  // namespace diorama::raising
