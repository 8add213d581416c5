#pragma once

#include "formats/raise/art_cache.hpp"
#include "formats/raise/roles.hpp"

namespace diorama::raising {

/// One tile or object, as it goes into cells.
struct CellContent {
  Role role = Role::none;
  Art art{};
  FirstPersonProperties first_person{};
  std::string class_name{};
  Value properties{};
  std::vector<Mover> movers{};
  std::optional<Trigger> trigger{};

  /// Light and heights count on any layer, even one that is not drawn.
  [[nodiscard]] bool changes_cells() const {
    return fills_cells(role) || first_person.light || first_person.shapes_floor() || first_person.shapes_ceiling();
  }
};

/// Fills one grid from the tiles and objects of a map, by where they lie in the world.
class GridBuilder {
 public:
  /// The cells line up with `first_cell`, and cover `area`, in which the map has so many `tiles`. The references must
  /// outlive it.
  GridBuilder(const Rect& first_cell, const Rect& area, std::uint64_t tiles, ArtCache& art_cache, const Place& place,
              LoadContext& context);

  void fill(const Cell& plain);
  /// Changes each cell whose centre lies in `box`, over what earlier calls left there.
  void put(const CellContent& content, const Rect& box);
  /// Makes a wall of each bare cell next to one with a floor, out of that floor's art, darkened.
  void wall_in_floor();
  /// Gives each room of a cellar that has no ceiling the underside of the floor above, which it would else cut away.
  void roof_with(const Grid& above, double height);
  /// Lines up each door with the walls and the other doors beside it.
  void align_doors();

  /// True until something is put in it.
  [[nodiscard]] bool is_bare() const { return is_bare_; }
  [[nodiscard]] const Grid& grid() const { return grid_; }
  /// From a cell to the world, and back. Any point outside the grid gives a cell just outside it.
  [[nodiscard]] Rect box_of(Point cell) const;
  [[nodiscard]] Point cell_at(Vec2 point) const;
  /// Hands the grid over, on a node that puts it in its place.
  Node take_node();

 private:
  void apply(const CellContent& content, Cell& cell);
  void build_wall(const CellContent& content, Cell& cell);
  void cut_window(const CellContent& content, Cell& cell) const;

  Rect first_cell_;
  ArtCache& art_cache_;
  const Place& place_;
  LoadContext& context_;
  Grid grid_;
  bool is_bare_ = true;
};

}  // namespace diorama::raising
