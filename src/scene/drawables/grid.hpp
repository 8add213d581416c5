#pragma once

#include <algorithm>
#include <diorama/grid.hpp>

#include "core/numbers.hpp"
#include "scene/bounds.hpp"
#include "scene/mover_table.hpp"

namespace diorama {

// clang-format off
template <> inline constexpr auto enum_words<DoorAxis> = words("automatic", "west_east", "north_south");

/// The scene file lays out a grid's rows and legend in its own way.
template <> inline constexpr auto property_table<Grid> = Table{"grid"};

template <> inline constexpr auto property_table<Cell> = Table{"cell",
    Property{"wall", &Cell::wall},
    Property{"north", &Cell::north},
    Property{"south", &Cell::south},
    Property{"east", &Cell::east},
    Property{"west", &Cell::west},
    Property{"top", &Cell::top},
    Property{"height", &Cell::height}.within(not_negative).accepting(any_number).driven_by(Channel::height),
    Property{"see_through", &Cell::see_through},
    Property{"pushable", &Cell::pushable},
    Property{"door", &Cell::door},
    Property{"jamb", &Cell::jamb},
    Property{"open", &Cell::open}.within(fraction).accepting(any_number).driven_by(Channel::open),
    Property{"axis", &Cell::axis},
    Property{"floor", &Cell::floor},
    Property{"ceiling", &Cell::ceiling},
    Property{"light", &Cell::light}.within(fraction).accepting(any_number).driven_by(Channel::light),
    Property{"floor_height", &Cell::floor_height}.within(level_extent).accepting(any_number).driven_by(Channel::floor_height),
    Property{"ceiling_height", &Cell::ceiling_height}.within(level_extent).accepting(any_number).driven_by(Channel::ceiling_height),
    Property{"upper", &Cell::upper},
    Property{"lower", &Cell::lower},
    Property{"movers", &Cell::movers},
    Property{"trigger", &Cell::trigger},
    Property{"class", &Cell::class_name},
    Property{"properties", &Cell::properties}};
// clang-format on

/// A grid's storage, for the loops that cannot afford `Grid::at`. Cells of one kind are equal; kind 0 is plain and
/// open.
struct GridAccess {
  static const std::uint32_t* kinds_by_cell(const Grid& grid) { return grid.cells_.data(); }
  static const Cell& kind(const Grid& grid, std::uint32_t number) { return grid.kinds_[number].cell; }
  /// Makes one cell the same as another, in far less time than `Grid::set` takes. Both must be in the grid.
  static void copy_cell(Grid& grid, Point from, Point to) { grid.assign(to, grid.cells_[grid.index(from)]); }
  /// The number of kinds, some of which no cell may have.
  static std::size_t kinds(const Grid& grid) { return grid.kinds_.size(); }
  /// Nothing is below the first or above the second, counted from the node's base.
  static double lowest(const Grid& grid) { return grid.history_.lowest; }
  static double tallest(const Grid& grid, double unit) {
    return std::max(grid.history_.tallest, grid.history_.highest_floor + unit);
  }
  static bool stepped(const Grid& grid) { return grid.history_.stepped; }
  static bool floored(const Grid& grid) { return grid.history_.floored; }
  static bool holed(const Grid& grid) { return grid.history_.holed; }
  static bool roofed(const Grid& grid) { return grid.history_.roofed; }
  static bool dimmed(const Grid& grid) { return grid.history_.dimmed; }
  static bool animated(const Grid& grid) { return grid.history_.animated; }
  /// Sets the number of a cell that `channel` drives. False if there is no such cell or number.
  static bool drive_cell(Grid& grid, Point at, Channel channel, double number);
};

DrawableBounds bounds_of(const Grid& grid, double unit);

/// Tells the scene whether the grid has clips, floors, ceilings, lights or steps.
void note_features(const Grid& grid, SceneData& scene);

/// The cell that holds a point given in cells. It may lie just outside the grid.
inline Point cell_under(const Grid& grid, Vec2 point) {
  return {floor_within(point.x, -1, grid.size().width), floor_within(point.y, -1, grid.size().height)};
}

/// What the side camera's map shows of a cell, beneath any door.
inline const Art& seen_from_above(const Cell& cell) {
  if (!cell.is_wall()) return cell.floor;
  return cell.top ? cell.top : cell.wall;
}

/// From a unit square to what that map shows of a door that is not wholly open, within its cell's unit square.
Affine door_strip(const Grid& grid, Point at);

}  // namespace diorama
