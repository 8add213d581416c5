#pragma once

#include <diorama/scene.hpp>
#include <vector>

namespace diorama {

/// What a node of a flat map is in its editor.
enum class MapNodeKind : std::uint8_t {
  group,          ///< Also a layer of objects, and whatever else draws nothing of its own.
  tile_layer,     ///< It has a `TileLayer`.
  stacked_tiles,  ///< A further `TileLayer` of its parent's layer, for cells that hold several tiles.
  image_layer,    ///< It has a `Sprite`.
  object,         ///< Its children are part of it.
};

/// A loader's record of what it added to a scene.
class MapNodeKinds {
 public:
  void set(NodeId id, MapNodeKind kind) {
    if (id.slot >= by_slot_.size()) by_slot_.resize(id.slot + 1, MapNodeKind::group);
    by_slot_[id.slot] = kind;
  }
  [[nodiscard]] MapNodeKind of(NodeId id) const {
    return id.slot < by_slot_.size() ? by_slot_[id.slot] : MapNodeKind::group;
  }

 private:
  std::vector<MapNodeKind> by_slot_;
};

}  // namespace diorama
