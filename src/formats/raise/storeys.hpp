#pragma once

#include <map>

#include "formats/raise/grid_builder.hpp"

namespace diorama::raising {

/// The grid and the sectors at each `base` of a map.
class Storeys {
 public:
  /// The grids are as `GridBuilder` takes them, and start as `plain` cells. The references must outlive it.
  Storeys(const Rect& first_cell, const Rect& area, std::uint64_t tiles, Cell plain, ArtCache& art_cache,
          const Place& place, LoadContext& context);

  GridBuilder& grid(double base);
  void add_area(double base, Sectors::Area area) { storeys_[base].areas.push_back(std::move(area)); }

  /// The edge of an area that is nearest to `point`, if it is within `reach`. Else null.
  Sectors::Edge* edge_at(double base, Vec2 point, double reach);

  /// Once all the cells and areas are there. `wall` is for edges that have no art.
  void build_areas(const Art& wall, bool walled);
  /// In the world, once the areas are built.
  [[nodiscard]] double floor_at(double base, Vec2 point) const;
  [[nodiscard]] bool has_cellar() const { return storeys_.begin()->first < 0; }
  /// The middle of a sector on the lowest storey that has any.
  [[nodiscard]] std::optional<Vec2> point_in_a_sector() const;

  /// On the map, each lies over those below and under its own objects, whose `layer` is their storey's base.
  void add_nodes(Scene& scene);

 private:
  struct Storey {
    std::optional<GridBuilder> grid{};
    std::vector<Sectors::Area> areas{};
    std::optional<Sectors> sectors{};
  };

  void take_from_cells(const Storey& storey, Sectors::Area& area) const;

  Rect first_cell_, area_;
  std::uint64_t tiles_;
  Cell plain_;
  ArtCache& art_cache_;
  const Place& place_;
  LoadContext& context_;
  std::map<double, Storey> storeys_;
};

}  // namespace diorama::raising
