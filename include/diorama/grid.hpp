/// @file
/// A first-person level of square cells: walls, doors, floors and ceilings.

#pragma once

#include <cstdint>
#include <diorama/art.hpp>
#include <diorama/mover.hpp>
#include <diorama/value.hpp>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

namespace diorama {

/// A side of a cell, named for the way it looks. North is −y.
enum class Face : std::uint8_t {
  north,  ///< Looks toward −y.
  south,  ///< Looks toward +y.
  east,   ///< Looks toward +x.
  west,   ///< Looks toward −x.
};

/// Which way a door's panel runs through the middle of its cell.
enum class DoorAxis : std::uint8_t {
  automatic,    ///< West to east if the cells west and east of it are walls, else north to south.
  west_east,    ///< Along x, so that it is passed going north or south.
  north_south,  ///< Along y, so that it is passed going east or west.
};

/// One square of a first-person level: a wall if it has `wall`, else a door if it has `door`, else open.
struct Cell {
  Art wall{};   ///< Makes it a wall, and shows on each face that has no art of its own.
  Art north{};  ///< Shows on the wall's north face, in place of `wall`.
  Art south{};  ///< Shows on the wall's south face, in place of `wall`.
  Art east{};   ///< Shows on the wall's east face, in place of `wall`.
  Art west{};   ///< Shows on the wall's west face, in place of `wall`.
  Art top{};    ///< Shows on top of the wall, in place of `wall`.
  /// How tall the wall or door is, from its floor; unless set, the environment's `unit`, or up to the ceiling beside
  /// it. For an open cell, it is the top of the lintel over its `ceiling_height`.
  std::optional<double> height{};
  bool see_through = false;  ///< Neighbouring walls show a face toward this one, however tall it is.
  bool pushable = false;     ///< The wall slides away from whoever uses it, through `Doors` or `Movers`.

  Art door{};                           ///< Makes it a door: a sliding panel through the middle of the cell.
  Art jamb{};                           ///< Shown on the wall faces that border this cell, in place of their own.
  double open = 0;                      ///< How far the door has slid toward +x or +y, from 0 to 1.
  DoorAxis axis = DoorAxis::automatic;  ///< Which way the door runs.

  Art floor{};       ///< Shows on its floor, in place of the environment's.
  Art ceiling{};     ///< Shows on its ceiling, in place of the environment's.
  double light = 1;  ///< From 0 to 1: on this cell's floor, ceiling, door, top and sprites, and the faces around it.

  std::string class_name{};  ///< What kind of cell it is, for the game to read.
  Value properties{};        ///< The game's own data.

  double floor_height = 0;  ///< The height of its floor above the node's base. A wall or a door stands on it.
  /// The height of its ceiling above the node's base; the environment's `unit` unless set.
  std::optional<double> ceiling_height{};
  Art upper{};  ///< Shows on the steps of its ceiling; unless set, the neighbour's, or else the lower ceiling's art.
  Art lower{};  ///< Shows on the steps of its floor; unless set, the neighbour's, or else the higher floor's art.
  std::vector<Mover> movers{};       ///< The ways in which its floor, ceiling or door moves, which `Movers` runs.
  std::optional<Trigger> trigger{};  ///< Makes it a switch or a tripwire.

  friend bool operator==(const Cell&, const Cell&) = default;
  /// True if it has `wall` art.
  [[nodiscard]] bool is_wall() const { return static_cast<bool>(wall); }
  /// True if it has `door` art, and is not a wall.
  [[nodiscard]] bool is_door() const { return !wall && door; }
  /// The art on one side of the wall: that side's own, or else `wall`.
  [[nodiscard]] const Art& face(Face side) const;
};

/// A block of cells, each the environment's `unit` wide, with the first cell's corner on the node. Every cell has its
/// own state, and changing one takes constant time. Equal cells share their memory.
class Grid {
 public:
  /// A grid with no cells.
  Grid() : Grid(Size{}) {}
  /// A grid of `size` cells, all open.
  explicit Grid(Size size);
  /// A grid drawn as text, north first, with one byte for each cell. Those that are not in `legend` are open.
  Grid(const std::vector<std::string>& rows, const std::unordered_map<char, Cell>& legend);
  Grid(const Grid& other) = default;
  /// Takes the cells of `other`, and leaves it with none.
  Grid(Grid&& other) noexcept;
  /// Replaces all the cells, and the size, with those of `other`.
  Grid& operator=(Grid other) noexcept;
  ~Grid() = default;

  /// How many columns and rows it has.
  [[nodiscard]] Size size() const { return size_; }
  /// True if `at` is one of its cells, which count from (0, 0).
  [[nodiscard]] bool contains(Point at) const {
    return at.x >= 0 && at.y >= 0 && at.x < size_.width && at.y < size_.height;
  }
  /// The cell at a column and row, or an open one outside the grid. The reference lasts until the next change.
  [[nodiscard]] const Cell& at(Point at) const { return kinds_[contains(at) ? cells_[index(at)] : 0].cell; }
  /// The way the door in this cell runs; never `automatic`.
  [[nodiscard]] DoorAxis door_axis(Point at) const;

  /// Replaces a whole cell. False for one outside the grid.
  bool set(Point at, const Cell& cell);
  /// Slides a cell's door, from 0 for shut to 1 for open. False for a cell outside the grid.
  bool set_open(Point at, double open);
  /// Sets a cell's `light`, from 0 to 1. False for a cell outside the grid.
  bool set_light(Point at, double light);
  /// Sets the `height` of a cell's wall or door. False for a cell outside the grid.
  bool set_height(Point at, double height);
  /// Raises or lowers a cell's floor. False for a cell outside the grid.
  bool set_floor_height(Point at, double height);
  /// Raises or lowers a cell's ceiling. False for a cell outside the grid.
  bool set_ceiling_height(Point at, double height);

 private:
  friend struct GridAccess;
  static constexpr std::uint32_t no_kind = ~std::uint32_t{0};
  struct Kind {
    Cell cell{};
    std::size_t users = 0;
    std::uint64_t fixed_hash = 0;  // Of all but the numbers that have setters.
    std::uint64_t hash = 0;
    std::uint32_t next = no_kind;  // In its bucket.
  };
  struct History {
    bool animated = false, roofed = false, dimmed = false;  // Some cell ever had a clip, a ceiling, a light below 1.
    bool stepped = false;                                   // The same for a floor's or a ceiling's height.
    bool floored = false, holed = false;                    // And for a floor, and for gaps in a floor or a ceiling.
    double lowest = 0, tallest = 0, highest_floor = 0;      // Of the heights that were ever set.
  };

  [[nodiscard]] std::size_t index(Point at) const { return static_cast<std::size_t>(at.y) * size_.width + at.x; }
  [[nodiscard]] std::size_t bucket_of(std::uint64_t hash) const;
  [[nodiscard]] std::uint32_t find_kind(const Cell& cell, std::uint64_t hash) const;
  std::uint32_t add_kind(const Cell& cell, std::uint64_t fixed_hash);
  void list_kind(std::uint32_t number);
  void unlist_kind(std::uint32_t number);
  void assign(Point at, std::uint32_t kind);
  void note_numbers(const Cell& cell);
  void swap(Grid& other) noexcept;

  Size size_;
  std::vector<std::uint32_t> cells_;
  std::vector<Kind> kinds_;  // The first is the plain open cell.
  std::vector<std::uint32_t> free_kinds_;
  std::vector<std::uint32_t> buckets_;  // The kinds by their hashes, in lists that take no allocation to change.
  History history_;
};

}  // namespace diorama
