#pragma once

#include <vector>

#include "formats/common/context.hpp"
#include "formats/common/flat_map.hpp"
#include "formats/raise/naming.hpp"
#include "formats/raise/properties.hpp"

namespace diorama::raising {

/// A tile layer, an image layer or an object, with what its layers decide for it.
struct MapItem {
  NodeId id{};
  NodeId layer{};  ///< As the editor lists it.
  Role role = Role::none;
  FirstPersonProperties first_person{};
  bool hidden = false;    ///< In the editor.
  bool left_out = false;  ///< By the caller.
  bool mixed = false;     ///< Some of its tiles are named for heights, so each tile's name may give it another role.
};

/// Each in the editor's order, from the bottom up, but that sectors come before the other objects.
struct MapItems {
  std::vector<MapItem> tile_layers{}, objects{}, image_layers{};
  bool has_walls = false,
       has_floor = false;  ///< True even if the caller left them out. Only a floor on the ground counts.
  bool has_sectors = false, has_raised_floor = false;
};

/// Each kind once.
std::vector<const Tile*> tiles_in_use(const Scene& scene, const MapItem& layer);

/// The layer's, unless it is `mixed` and the tile is named as a floor, a ceiling or a wall.
Role role_of_tile(const Tile& tile, const MapItem& layer);

/// Gives every layer a role, and reports them.
MapItems assign_roles(const Scene& scene, const MapNodeKinds& kinds, const Place& place, LoadContext& context);

}  // namespace diorama::raising
