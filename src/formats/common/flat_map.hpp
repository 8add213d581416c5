#pragma once

#include <diorama/scene.hpp>
#include <unordered_map>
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

  /// Where an object stands among those of its layer in the file, if the tree has them in another order.
  void set_place_in_layer(NodeId id, int place) { places_[id.slot] = place; }
  [[nodiscard]] int place_in_layer(NodeId id) const {
    const auto found = places_.find(id.slot);
    return found != places_.end() ? found->second : 0;
  }

 private:
  std::vector<MapNodeKind> by_slot_;
  std::unordered_map<std::uint32_t, int> places_;
};

}  // namespace diorama
