#pragma once

#include "formats/ldtk/level.hpp"

namespace diorama::ldtk {

/// A tile as a layer lists it.
struct StoredTile {
  Json json;
  Point at{}, source{};  ///< In the layer, and in the tileset's image.
  int id = 0;
  int flips = 0;  ///< Bit 0 mirrors x, and bit 1 mirrors y.
  double opacity = 1;
};

/// Calls `visit` with a layer's painted tiles and then those of its rules, from the bottom, in any version's form.
void for_each_stored_tile(const Layer& layer, const TilesetDefinition& tileset, const LevelContext& level,
                          const std::function<void(const StoredTile&)>& visit);

}  // namespace diorama::ldtk
