#pragma once

#include "formats/common/first_person.hpp"
#include "formats/raise/grid_builder.hpp"

namespace diorama::raising {

struct StartCandidate {
  int rank = 0;  ///< As `start_rank` gives it.
  Vec2 position{};
  std::optional<double> angle{};
};

/// A map while it is being raised: what the tiles and the objects both build on.
struct RaisedMap {
  Scene& scene;
  const Place& place;
  LoadContext& context;
  ArtCache& art_cache;
  GridBuilder& builder;

  Art first_wall{};  ///< For thin walls that say nothing of their own look.
  StartCandidate start{};
  NodeId last_layer{}, last_group{};

  /// Keeps the first of those with the highest rank.
  void offer_start(const StartCandidate& offered) {
    if (offered.rank > start.rank) start = offered;
  }

  /// Adds a node in world coordinates, to a group that has the layer's name so that hiding the name hides it.
  void add(const MapItem& from, Node node) {
    if (from.layer != last_layer)
      last_group = context.add(scene, Scene::root(), {.name = scene.name(from.layer)}, place);
    last_layer = from.layer;
    context.add(scene, last_group, std::move(node), place);
  }
};

/// These two hide what they replace. It stays in the tree, as the game's data.
void raise_tiles(const MapItem& layer, RaisedMap& map);
void raise_object(const MapItem& object, RaisedMap& map);

/// The colour in a "color" property, if there is one.
Art color_property(const Value& properties);

}  // namespace diorama::raising
