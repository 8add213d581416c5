#pragma once

#include "formats/common/first_person.hpp"
#include "formats/raise/links.hpp"
#include "formats/raise/storeys.hpp"

namespace diorama::raising {

struct StartCandidate {
  int rank = 0;  ///< As `start_rank` gives it.
  Vec2 position{};
  std::optional<double> angle{};
  double base = 0;
};

/// A node that is put on the floor of its storey, once that is known.
struct Standing {
  NodeId node{};
  double base = 0;
  Vec2 point{};
};

/// A map while it is being raised: what the tiles and the objects both build on.
struct RaisedMap {
  Scene& scene;
  const Place& place;
  LoadContext& context;
  ArtCache& art_cache;
  Storeys& storeys;
  Links& links;

  Art first_wall{};
  std::vector<Standing> standing{};
  StartCandidate start{};
  NodeId last_layer{}, last_group{};

  /// For thin walls and sectors that say nothing of their own look.
  [[nodiscard]] Art usual_wall() const { return first_wall ? first_wall : rgb(0x909090); }

  /// Keeps the first of those with the highest rank.
  void offer_start(const StartCandidate& offered) {
    if (offered.rank > start.rank) start = offered;
  }

  /// Adds a node in world coordinates, to a group that has the layer's name so that hiding the name hides it.
  NodeId add(const MapItem& from, Node node) {
    if (from.layer != last_layer)
      last_group = context.add(scene, Scene::root(), {.name = scene.name(from.layer)}, place);
    last_layer = from.layer;
    return context.add(scene, last_group, std::move(node), place);
  }
};

/// These two hide what they replace. It stays in the tree, as the game's data.
void raise_tiles(const MapItem& layer, RaisedMap& map);
void raise_object(const MapItem& object, RaisedMap& map);

/// What an object's shapes become.
void add_thin_walls(const MapItem& object, const Node& node, RaisedMap& map);
void add_sector(const MapItem& object, const Node& node, RaisedMap& map);

/// The colour in a "color" property, if there is one.
Art color_property(const Value& properties);

}  // namespace diorama::raising
