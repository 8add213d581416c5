#pragma once

#include <array>
#include <cstdint>
#include <diorama/drawables.hpp>
#include <diorama/shape.hpp>
#include <functional>
#include <map>
#include <memory>
#include <vector>

namespace diorama {

/// What a tile of a `solid` layer does to a side-view body.
enum class TileCollision : std::uint8_t {
  solid,    ///< Stops it, as its shapes say or else with its whole box.
  one_way,  ///< Stops it only from above.
  none,
};

/// A kind of tile. Its bottom-left corner lies on its cell's, so a large one grows up and to the right.
struct Tile {
  Art image{};                 ///< None for a tile that is only data, such as a collider.
  Vec2 offset{};               ///< Moves the picture, and is never mirrored.
  std::optional<Vec2> size{};  ///< Stretches the picture; its own size unless set, or with no picture the cell's.
  double opacity = 1;
  int id = 0;  ///< Its number in its editor: a tile id or an IntGrid value.
  std::string name{};
  std::string class_name{};
  Value properties{};
  std::vector<Shape> shapes{};  ///< From the picture's top-left corner, in pixels of `size`; flipped with it.
  TileCollision collision = TileCollision::solid;

  friend bool operator==(const Tile&, const Tile&) = default;
};

/// Tiles that several layers can share.
using TileSet = std::shared_ptr<const std::vector<Tile>>;

/// What a cell holds. The flips apply in the order of the members.
struct TileRef {
  std::uint32_t tile : 26 = 0;  ///< 0 is empty; n is the tile set's n-th tile, counting from 1.
  std::uint32_t flip_diagonal : 1 = 0;
  std::uint32_t flip_x : 1 = 0;
  std::uint32_t flip_y : 1 = 0;
  std::uint32_t sixths : 3 = 0;  ///< Turns of 60 degrees about the tile's centre, for hexagons.

  friend bool operator==(TileRef, TileRef) = default;
};

/// Where a layer's cells lie. Each has an upright box of `cell` pixels.
struct Lattice {
  enum class Kind : std::uint8_t {
    orthogonal,         ///< Cell (x, y) has its box at (x, y) · cell + (y, x) · skew.
    isometric,          ///< At (x − y, x + y) · cell / 2.
    staggered_rows,     ///< Rows are `pitch` apart, and every other one is moved right by `stagger`.
    staggered_columns,  ///< Columns are `pitch` apart, and every other one is moved down by `stagger`.
  };

  Vec2 cell{16, 16};
  Kind kind = Kind::orthogonal;
  Vec2 skew{};
  double pitch = 0, stagger = 0;
  bool stagger_even = false;  ///< Even rows or columns are the moved ones, rather than odd ones.
  /// The order in which orthogonal cells are painted. The other kinds go down the screen, left to right.
  bool right_to_left = false, bottom_to_top = false;

  friend bool operator==(const Lattice&, const Lattice&) = default;
  /// The top-left corner of a cell's box.
  [[nodiscard]] Vec2 corner(Point at) const;
  /// The cell whose centre is nearest to `point`.
  [[nodiscard]] Point cell_at(Vec2 point) const;
  /// A block that holds every cell whose box touches `area`.
  [[nodiscard]] Region cells_in(const Rect& area) const;
};

/// Tiles on a lattice with no edge: cells may be negative or far apart, up to `max_cell` each way. Four bytes a cell,
/// in blocks of 16 by 16. Drawing costs only the cells in view. A layer that was moved from is empty.
class TileLayer {
 public:
  static constexpr int max_cell = 1 << 28;

  TileLayer() = default;
  TileLayer(const Lattice& lattice, TileSet tiles) : lattice_(lattice), tiles_(std::move(tiles)) {}

  [[nodiscard]] const Lattice& lattice() const { return lattice_; }
  [[nodiscard]] const TileSet& tiles() const { return tiles_; }

  [[nodiscard]] TileRef at(Point cell) const;
  /// False, with nothing changed, if the tile is not in the set or the cell is out of range.
  bool set(Point cell, TileRef ref);
  /// Null for an empty cell.
  [[nodiscard]] const Tile* tile(TileRef ref) const { return ref.tile == 0 ? nullptr : &(*tiles_)[ref.tile - 1]; }

  /// The block around the filled cells.
  [[nodiscard]] Region extent() const;
  /// Calls `visit` for each filled cell of `block`, row by row. Empty stretches cost nothing.
  void for_each(Region block, const std::function<void(Point, TileRef)>& visit) const;
  /// From pixels of a filled cell's tile, as `Tile::shapes` has them, to the layer's.
  [[nodiscard]] Affine placement(Point cell, TileRef ref) const;

  /// Makes the cells of `period` go on for ever along the given axes, in place of any others. Orthogonal layers only.
  void set_repeat(Repeat repeat, Region period);
  [[nodiscard]] Repeat repeat() const { return repeat_; }
  [[nodiscard]] Region period() const { return period_; }

 private:
  friend struct TileLayerAccess;
  static constexpr int chunk_side = 16;
  struct Chunk {
    std::array<TileRef, std::size_t{chunk_side} * chunk_side> cells{};
    std::array<std::uint8_t, chunk_side> in_row{}, in_column{};  // How many of them are filled.
  };
  /// What follows from a TileRef that some cells hold.
  struct Use {
    std::size_t cells = 0;
    Rect reach{};         // Around its pictures and shapes, from its cell's corner.
    bool turned = false;  // Out of the shape of its cell.
    bool scaled = false;  // Not on whole pixels, texel for pixel.
  };
  /// How often each value occurs, which keeps the least and the greatest at hand as they come and go.
  template <class T>
  using Tally = std::map<T, std::size_t>;

  void erase(Point cell);
  void count_cell(Chunk& chunk, Point cell, int change);
  void acquire(TileRef ref);
  void release(TileRef ref);
  void count_use(const Use& use, int change);
  [[nodiscard]] Use use_of(TileRef ref) const;

  Lattice lattice_;
  TileSet tiles_;
  std::map<std::pair<int, int>, Chunk> chunks_;  // By row, then column. None is empty.
  Tally<int> rows_, columns_;                    // Once for each chunk that has a filled cell there.
  Repeat repeat_ = Repeat::none;
  Region period_;
  std::map<std::uint32_t, Use> uses_;
  Tally<double> reaches_x_, reaches_y_;  // Both edges of each use's.
  Rect reach_;                           // Around them all.
  int turned_uses_ = 0, scaled_uses_ = 0;
  bool animated_ = false;
};

}  // namespace diorama
