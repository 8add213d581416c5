#pragma once

#include "raster/engine.hpp"
#include "raycast/sight.hpp"

namespace diorama {

/// The rows of a column that nothing opaque hides yet.
class OpenRows {
 public:
  struct Gap {
    int first = 0, end = 0;
  };

  explicit OpenRows(int height) : gaps_{{{0, height}}} {}

  [[nodiscard]] std::span<const Gap> gaps() const { return {gaps_.data(), count_}; }
  /// Shrinks a piece to the open rows that it spans, and closes them if it is opaque. False if none are open.
  bool admit(Piece& piece);

 private:
  std::array<Gap, 8> gaps_;  // From the top. With no room for another, hidden rows stay open and are painted over.
  std::size_t count_ = 1;
};

/// Turns neighbouring columns' pieces into layers that a kernel can paint side by side.
class Strip {
 public:
  Strip();

  /// `out` is a whole strip wide, though there may be fewer columns.
  void paint(const Sight& sight, const Kernels& kernels, std::span<Column> columns, const Block& out,
             std::optional<Pixel> background);

 private:
  /// What a layer needs to know to take another column's piece.
  struct Tally {
    std::uint64_t rank = 0;
    int top = 0, bottom = 0;
    int last_lane = 0;
  };
  struct Placed {
    std::uint32_t piece = 0;
    std::uint32_t layer = 0;
  };

  void order(const Sight& sight, Column& column);
  void insert_in_order(const Column& column, std::uint32_t piece);
  void drop_hidden(const Sight& sight, Column& column);
  void deal_to_layers(const Column& column, int lane);
  std::uint32_t layer_for(const Piece& piece, int lane, std::uint32_t earliest);

  std::vector<std::uint32_t> order_;  // One column's pieces, from back to front.
  std::vector<Placed> shown_;         // Those that show, from front to back.
  std::vector<StripLayer> layers_;
  std::vector<Tally> tallies_;
  OpenRows::Gap bare_{};  // Around the rows in which the background shows.
};

}  // namespace diorama
