#pragma once

#include "formats/common/flat_map.hpp"
#include "formats/ldtk/definitions.hpp"

namespace diorama::ldtk {

/// The level that is being built, and what it may refer to.
struct LevelContext {
  LoadContext& context;
  Scene& scene;
  MapNodeKinds& kinds;
  const Definitions& definitions;
  Version version;
  Size size;

  [[nodiscard]] Lenient lenient() const { return {context}; }
  NodeId add(NodeId parent, Node node, MapNodeKind kind, const Place& place) const {
    const NodeId id = context.add(scene, parent, std::move(node), place);
    kinds.set(id, kind);
    return id;
  }
};

/// One of its layer instances.
struct Layer {
  Json json;
  const LayerDefinition& definition;
  int grid;      ///< A cell's side.
  Point offset;  ///< Of the layer in the level.
  Region clip;   ///< The level, in the layer's coordinates.

  /// As many as cover the level.
  [[nodiscard]] Size cells() const { return {(clip.width + grid - 1) / grid, (clip.height + grid - 1) / grid}; }
  [[nodiscard]] Lattice lattice() const { return {.cell = {double(grid), double(grid)}}; }
};

/// Its path counts from the file of `in_project`, wherever the level's `json` lies.
void add_background(const Json& json, const Place& in_project, const LevelContext& level);

void add_layers(const Json& json, const LevelContext& level);

/// A layer's or an entity's name as the editor saved it, or else as its definition has it.
std::string name_or(const Json& instance, std::string_view defined, LoadContext& context);

/// The custom fields of a level or an entity, then those of its own `keys` that it has, each after "__".
Value::Object read_fields(const Json& owner, std::initializer_list<std::string_view> keys, Lenient lenient);

/// A tile's own copy of a definition's text. Any number of tiles may want one, so each counts toward `Limits::cells`.
std::string copy_for_tile(std::string_view text, const Layer& layer, LoadContext& context);

/// A layer's tiles, in as few tile layers as keep the order in which the editor paints them. The lowest is first.
std::vector<TileLayer> read_tiles(const Layer& layer, const TilesetDefinition& tileset, TileCollision collision,
                                  const LevelContext& level);

/// An IntGrid's values as tiles, which have pictures only if `colored`.
TileLayer read_int_grid(const Layer& layer, bool colored, const LevelContext& level);

void add_entities(const Layer& layer, NodeId parent, const LevelContext& level);

}  // namespace diorama::ldtk
