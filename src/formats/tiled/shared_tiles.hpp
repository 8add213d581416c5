#pragma once

#include <unordered_map>

#include "formats/tiled/tile_catalog.hpp"

namespace diorama::tiled {

/// The tiles that a map's layers share: those in use, and those that carry data, which a game may want to place.
class SharedTiles {
 public:
  SharedTiles(const Map& map, TileCatalog& catalog);

  /// Takes the layer's cells, and frees them as it goes.
  TileLayer make_layer(const Lattice& lattice, std::vector<Chunk> chunks) const;

 private:
  bool hexagonal_;
  TileSet tiles_;
  std::unordered_map<std::uint32_t, std::uint32_t> by_gid_;  // Counting from 1.
};

}  // namespace diorama::tiled
