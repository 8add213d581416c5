#pragma once

#include <vector>

#include "formats/common/context.hpp"
#include "formats/common/flat_map.hpp"
#include "formats/raise/naming.hpp"

namespace diorama::raising {

/// The properties that matter in first person. They pass from a group to its layers, and on to tiles and objects.
struct FirstPersonProperties {
  std::optional<double> height{}, light{};
  double open = 0, elevation = 0, radius = 0;
  bool pushable = false, full_bright = false;

  [[nodiscard]] FirstPersonProperties with(const Value& properties) const;
};

/// A tile layer, an image layer or an object, with what its layers decide for it.
struct MapItem {
  NodeId id{};
  NodeId layer{};  ///< As the editor lists it.
  Role role = Role::none;
  FirstPersonProperties first_person{};
  bool hidden = false;    ///< In the editor.
  bool left_out = false;  ///< By the caller.
};

/// Each in the editor's order, from the bottom up.
struct MapItems {
  std::vector<MapItem> tile_layers{}, objects{}, image_layers{};
  bool has_walls = false, has_floor = false;  ///< True even if the caller left them out.
};

/// Gives every layer a role, and reports them.
MapItems assign_roles(const Scene& scene, const MapNodeKinds& kinds, const Place& place, LoadContext& context);

}  // namespace diorama::raising
