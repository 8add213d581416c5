/// @file
/// Tile maps: tiles, the lattice that they lie on, and the layer that holds them.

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
  solid,    ///< Stops a body with its shapes, or with its whole box if it has none.
  one_way,  ///< Stops only a body that comes down on it.
  none,     ///< Lets a body pass.
};

/// A kind of tile. Its bottom-left corner lies on its cell's, so a large one grows up and to the right.
struct Tile {
  Art image{};                 ///< What it shows; none for a tile that is only data, such as a collider.
  Vec2 offset{};               ///< Moves the picture, and is never mirrored.
  std::optional<Vec2> size{};  ///< Stretches the picture; its own size unless set, or with no picture the cell's.
  double opacity = 1;          ///< From 0 for clear to 1.
  int id = 0;                  ///< Its number in its editor: a tile id or an IntGrid value.
  std::string name{};          ///< A name for the game to know it by.
  std::string class_name{};    ///< What kind of tile it is, for the game to read.
  Value properties{};          ///< The game's own data, which every cell with this tile shares.
  /// Its outlines, from the picture's top-left corner and in pixels of `size`. They flip with it.
  std::vector<Shape> shapes{};
  TileCollision collision = TileCollision::solid;  ///< What it does to a body, if its layer is `solid`.

  friend bool operator==(const Tile&, const Tile&) = default;
};

/// Tiles that several layers can share.
using TileSet = std::shared_ptr<const std::vector<Tile>>;

/// What a cell holds. The flips apply in the order of the members.
struct TileRef {
  std::uint32_t tile : 26 = 0;          ///< 0 is empty; n is the tile set's n-th tile, counting from 1.
  std::uint32_t flip_diagonal : 1 = 0;  ///< Swaps the tile's x and y.
  std::uint32_t flip_x : 1 = 0;         ///< Mirrors it left to right.
  std::uint32_t flip_y : 1 = 0;         ///< Mirrors it top to bottom.
  std::uint32_t sixths : 3 = 0;         ///< Turns of 60 degrees about the tile's centre, for hexagons.

  friend bool operator==(TileRef, TileRef) = default;
};

/// Where a layer's cells lie. Each has an upright box of `cell` pixels.
struct Lattice {
  /// The ways in which cells are laid out. Hexagons are staggered.
  enum class Kind : std::uint8_t {
    orthogonal,         ///< Cell (x, y) has its box at (x, y) · cell + (y, x) · skew.
    isometric,          ///< Cell (x, y) has its box at (x − y, x + y) · cell / 2.
    staggered_rows,     ///< Rows are `pitch` apart, and every other one is moved right by `stagger`.
    staggered_columns,  ///< Columns are `pitch` apart, and every other one is moved down by `stagger`.
  };

  Vec2 cell{16, 16};             ///< The size of a cell's box, in pixels.
  Kind kind = Kind::orthogonal;  ///< How the cells are laid out.
  Vec2 skew{};                   ///< If orthogonal: how far each row moves right (x), and each column down (y).
  double pitch = 0;              ///< If staggered: the pixels from one row or column to the next.
  double stagger = 0;            ///< If staggered: the pixels by which every other row or column is moved.
  bool stagger_even = false;     ///< Even rows or columns are the moved ones, rather than odd ones.
  bool right_to_left = false;  ///< Paints each orthogonal row from the right. The other kinds always go from the left.
  bool bottom_to_top = false;  ///< Paints orthogonal rows from the bottom. The other kinds always go down the screen.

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
  /// The largest column or row that a cell may have; its negative is the smallest.
  static constexpr int max_cell = 1 << 28;

  TileLayer() = default;
  /// An empty layer whose cells lie on `lattice` and hold `tiles`.
  TileLayer(const Lattice& lattice, TileSet tiles) : lattice_(lattice), tiles_(std::move(tiles)) {}

  /// Where its cells lie.
  [[nodiscard]] const Lattice& lattice() const { return lattice_; }
  /// The tiles that its cells can hold; null for a layer that was given none.
  [[nodiscard]] const TileSet& tiles() const { return tiles_; }

  /// What a cell holds; `TileRef{}` if it is empty.
  [[nodiscard]] TileRef at(Point cell) const;
  /// Fills a cell, or empties it with `TileRef{}`. False, with nothing changed, if the tile is not in the set or the
  /// cell is out of range.
  bool set(Point cell, TileRef ref);
  /// The tile that `ref` names, which must be in this layer's set. Null for an empty cell.
  [[nodiscard]] const Tile* tile(TileRef ref) const { return ref.tile == 0 ? nullptr : &(*tiles_)[ref.tile - 1]; }

  /// The smallest block around the filled cells; empty if there are none.
  [[nodiscard]] Region extent() const;
  /// Calls `visit` for each filled cell of `block`, row by row. Empty stretches cost nothing.
  void for_each(Region block, const std::function<void(Point, TileRef)>& visit) const;
  /// The transform from the pixels of a filled cell's tile, as `Tile::shapes` has them, to the layer's.
  [[nodiscard]] Affine placement(Point cell, TileRef ref) const;

  /// Makes the cells of `period` go on for ever along the given axes, in place of any others. Orthogonal layers only.
  void set_repeat(Repeat repeat, Region period);
  /// The axes along which it goes on for ever.
  [[nodiscard]] Repeat repeat() const { return repeat_; }
  /// The block of cells that repeats; empty if the layer does not.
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
