#pragma once

#include <array>
#include <set>
#include <tuple>
#include <unordered_map>

#include "formats/tiled/tile_catalog.hpp"

namespace diorama::tiled {

/// The tiles that a map's layers share: those in use, and those that carry data, which a game may want to place.
struct MapTiles {
  TileSet tiles{};
  std::unordered_map<std::uint32_t, std::uint32_t> by_gid{};  ///< By `cell_key`, counting from 1.
  bool hexagonal = false;

  /// Takes the layer's cells, and frees them as it goes.
  [[nodiscard]] TileLayer make_layer(const Lattice& lattice, std::vector<Chunk> chunks) const;
};

/// Gives the maps of a world that have a tileset in common one set of tiles, so that it is held once.
class SharedTiles {
 public:
  explicit SharedTiles(TileCatalog& catalog) : catalog_(catalog) {}

  MapTiles tiles_of(const Map& map);
  [[nodiscard]] TileCatalog& catalog() const { return catalog_; }

 private:
  using TilesByGid = std::map<std::uint32_t, const CatalogTile*>;
  using TilesetsByGid = std::vector<std::pair<std::uint32_t, const Tileset*>>;

  /// It grows with each map that joins it. The keys end in the size of the cell, for tiles that are stretched to it.
  struct GrowingSet {
    std::shared_ptr<std::vector<Tile>> tiles = std::make_shared<std::vector<Tile>>();
    /// Each tile's as it is, and as it is for cells that swap its axes, if that moves it.
    std::map<std::tuple<const CatalogTile*, int, int>, std::array<std::uint32_t, 2>> numbers{};
    std::set<std::tuple<const Tileset*, int, int>> tilesets{};
  };

  TilesByGid tiles_in_use(const Map& map);
  GrowingSet& set_for(const TilesetsByGid& tilesets);

  TileCatalog& catalog_;
  std::set<const CatalogTile*> paid_for_;
  std::deque<GrowingSet> sets_;
  std::map<const Tileset*, GrowingSet*> first_sets_;
};

}  // namespace diorama::tiled
