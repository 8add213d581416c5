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
enum class Face : std::uint8_t { north, south, east, west };

enum class DoorAxis : std::uint8_t {
  automatic,  ///< West to east if the cells west and east of it are walls, else north to south.
  west_east,
  north_south,
};

/// One square of a first-person level: a wall if it has `wall`, else a door if it has `door`, else open.
struct Cell {
  Art wall{};
  Art north{}, south{}, east{}, west{}, top{};  ///< Each is `wall` unless set.
  std::optional<double> height{};               ///< Of the wall or door; the environment's `unit` unless set.
  bool see_through = false;                     ///< Neighbouring walls show a face toward this one, however tall it is.
  bool pushable = false;

  Art door{};
  Art jamb{};       ///< Shown on the wall faces that border this cell, in place of their own.
  double open = 0;  ///< How far the door has slid toward +x or +y, from 0 to 1.
  DoorAxis axis = DoorAxis::automatic;

  Art floor{}, ceiling{};  ///< In place of the environment's.
  double light = 1;  ///< From 0 to 1: on this cell's floor, ceiling, door, top and sprites, and the faces around it.

  std::string class_name{};
  Value properties{};

  double floor_height = 0;                 ///< From the node's base. A wall or a door stands on it.
  std::optional<double> ceiling_height{};  ///< The environment's `unit` unless set.
  Art upper{}, lower{};  ///< On the steps of its ceiling and its floor. Unless set, each is what it steps.
  std::vector<Mover> movers{};
  std::optional<Trigger> trigger{};

  friend bool operator==(const Cell&, const Cell&) = default;
  [[nodiscard]] bool is_wall() const { return static_cast<bool>(wall); }
  [[nodiscard]] bool is_door() const { return !wall && door; }
  [[nodiscard]] const Art& face(Face side) const;
};

/// A block of cells, each the environment's `unit` wide, with the first cell's corner on the node. Every cell has its
/// own state, and changing one takes constant time. Equal cells share their memory.
class Grid {
 public:
  Grid() : Grid(Size{}) {}
  /// All cells start open.
  explicit Grid(Size size);
  /// One character a cell; those not in `legend` are open.
  Grid(const std::vector<std::string>& rows, const std::unordered_map<char, Cell>& legend);
  Grid(const Grid& other) = default;
  Grid(Grid&& other) noexcept;  ///< Leaves `other` with no cells.
  Grid& operator=(Grid other) noexcept;
  ~Grid() = default;

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] bool contains(Point at) const {
    return at.x >= 0 && at.y >= 0 && at.x < size_.width && at.y < size_.height;
  }
  /// An open cell, outside the grid. The reference lasts until the next change.
  [[nodiscard]] const Cell& at(Point at) const { return kinds_[contains(at) ? cells_[index(at)] : 0].cell; }
  /// The way the door in this cell runs; never `automatic`.
  [[nodiscard]] DoorAxis door_axis(Point at) const;

  /// These return false for a cell outside the grid.
  bool set(Point at, const Cell& cell);
  bool set_open(Point at, double open);
  bool set_light(Point at, double light);
  bool set_height(Point at, double height);
  bool set_floor_height(Point at, double height);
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
