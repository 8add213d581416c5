#pragma once

#include "formats/raise/survey.hpp"
#include "formats/raise/workshop.hpp"

namespace diorama::raising {

/// One tile or object, as it goes into cells.
struct Block {
  Role role = Role::none;
  Art art{};
  Traits traits{};
  std::string class_name{};
  Value properties{};
};

/// Fills one grid from the pieces of a map, by where they lie in the world.
class GridBuilder {
 public:
  /// The cells line up with `first_cell`, and cover `area`. The references must outlive it.
  GridBuilder(const Rect& first_cell, const Rect& area, Workshop& workshop, const Place& place, LoadContext& context);

  /// Changes each cell whose centre lies in `box`, over what earlier blocks left there.
  void put(const Block& block, const Rect& box);
  /// Makes a wall of each bare cell next to one with a floor, out of that floor's art, darkened.
  void wall_in_floor();
  /// Lines up each door with the walls and the other doors beside it.
  void align_doors();

  [[nodiscard]] const Grid& grid() const { return grid_; }
  /// From a cell to the world, and back. Any point outside the grid gives a cell just outside it.
  [[nodiscard]] Rect box_of(Point cell) const;
  [[nodiscard]] Point cell_at(Vec2 point) const;
  /// Hands the grid over, on a node that puts it in its place.
  Node take_node();

 private:
  void apply(const Block& block, Cell& cell);

  Rect first_cell_;
  Workshop& workshop_;
  const Place& place_;
  LoadContext& context_;
  Grid grid_;
};

}  // namespace diorama::raising
