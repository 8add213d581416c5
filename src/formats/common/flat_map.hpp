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
  /// `place_in_layer` is where an object stands in the file, if the tree has those of its layer in another order.
  void set(NodeId id, MapNodeKind kind, int place_in_layer = 0) {
    if (id.slot >= by_slot_.size()) by_slot_.resize(id.slot + 1);
    by_slot_[id.slot] = {kind, place_in_layer};
  }
  [[nodiscard]] MapNodeKind of(NodeId id) const { return entry(id).kind; }
  [[nodiscard]] int place_in_layer(NodeId id) const { return entry(id).place_in_layer; }

 private:
  struct Entry {
    MapNodeKind kind = MapNodeKind::group;
    int place_in_layer = 0;
  };

  [[nodiscard]] Entry entry(NodeId id) const { return id.slot < by_slot_.size() ? by_slot_[id.slot] : Entry{}; }

  std::vector<Entry> by_slot_;
};

}  // namespace diorama
