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

/// All that some neighbouring columns show, ready to paint.
struct Strip {
  std::vector<StripLayer> layers;  ///< From back to front.
  OpenRows::Gap bare{};            ///< Around the rows in which the background shows.
};

/// Turns neighbouring columns' pieces into layers that a kernel can paint side by side.
class StripBuilder {
 public:
  StripBuilder();

  /// There may be fewer columns than a strip has room for.
  void build(const Sight& sight, std::span<Column> columns, Strip& strip);

 private:
  /// What a layer needs to know to take another column's piece.
  struct Tally {
    std::uint64_t rank = 0;
    int last_lane = 0;
  };
  struct Placed {
    std::uint32_t piece = 0;
    std::uint32_t layer = 0;
  };

  /// Where the last plain column's pieces went, as the next one's most likely do.
  struct PlainLayers {
    std::uint32_t ceiling = 0, floor = 0, wall = 0;
  };

  [[nodiscard]] bool deal_plain(const Sight& sight, Column& column, int lane);
  void order(const Sight& sight, Column& column);
  void insert_in_order(const Column& column, std::uint32_t piece);
  void drop_hidden(const Sight& sight, Column& column);
  void deal_to_layers(const Column& column, int lane);
  std::uint32_t place(const Piece& piece, int lane, std::uint32_t earliest);
  std::uint32_t layer_for(const Piece& piece, int lane, std::uint32_t earliest);

  std::vector<std::uint32_t> order_;  // One column's pieces, from back to front.
  std::vector<Placed> shown_;         // Those that show, from front to back.
  std::vector<Tally> tallies_;
  PlainLayers plain_;
  Strip* strip_ = nullptr;
};

}  // namespace diorama
