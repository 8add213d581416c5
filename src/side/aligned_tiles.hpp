#pragma once

#include <span>

#include "side/fitted_tiles.hpp"

namespace diorama {

/// The tiles that fit their cells, of a plain layer along the picture's axes. It is laid out by going along the
/// picture's columns and rows, so it costs no more than the pixels do, however many cells there are.
class AlignedTiles final : public Painter {
 public:
  void lay_out(const TileView& view);
  /// The `cells` whose tiles it leaves out because they do not fit, in no set order. None if there are over `most`.
  std::optional<std::span<const Point>> find_left_out(const TileLayer& layer, Region cells, double most);

  [[nodiscard]] Region box() const override;
  [[nodiscard]] Ink ink() const override { return tiles_.ink(); }
  [[nodiscard]] Cost pixel_cost() const override;
  [[nodiscard]] std::uint64_t bytes() const override;
  [[nodiscard]] std::optional<int> seam() const override {
    return box().empty() ? std::nullopt : std::optional{down_.stripes.front().end};
  }
  void classify(Region part, std::vector<ShownColumns>& found) const override;
  void paint(const PaintContext& context, Region part) const override;

 private:
  /// The pixels along one axis that show one column, or one row, of cells.
  struct CellStripe {
    int first = 0, end = 0;
    int chunk = 0, in_chunk = 0;
  };

  struct Axis {
    std::vector<CellStripe> stripes;
    std::vector<std::int32_t> stripe_at;         // For each pixel that has one.
    std::vector<std::int32_t> texels, mirrored;  // For each pixel: how far into its cell, from either side.
    std::vector<int> chunk_starts;               // The first cell of each chunk that the stripes name.

    struct Cells {
      int size, first, count;
      bool repeat;
    };
    void lay_out(double origin, double scale, int pixels, const Cells& cells);
    [[nodiscard]] std::span<const CellStripe> crossing(int first, int count) const {
      return {&stripes[stripe_at[first]], &stripes[stripe_at[first + count - 1]] + 1};
    }
  };

  /// One row of cells.
  struct Row {
    const TileRef* const* chunks;
    int start;  // In each chunk.

    [[nodiscard]] TileRef at(const CellStripe& column) const { return chunks[column.chunk][start + column.in_chunk]; }
  };

  [[nodiscard]] Row row_of(const CellStripe& row) const {
    return {&chunks_[row.chunk * across_.chunk_starts.size()], row.in_chunk * TileLayerAccess::chunk_side};
  }
  /// Calls `visit(ref)`, row by row, for the cells in a piece that is no wider than a mosaic, until `is_done()`.
  template <class Visit, class IsDone>
  void for_each_cell(Region piece, const Visit& visit, const IsDone& is_done) const;
  [[nodiscard]] TileSurvey survey(Region piece) const;
  void paint_as_mosaic(const PaintContext& context, Region piece) const;
  void paint_tile_by_tile(const PaintContext& context, Region part) const;
  void stretch_tile(const PaintContext& context, Region place, TileRef ref) const;
  void find_chunks(const TileLayer& layer);

  Axis across_, down_;
  std::vector<const TileRef*> chunks_;
  std::vector<Point> left_out_;
  FittedTiles tiles_;
  bool unscaled_ = false;
  bool small_ = false;  // Tiles cover too few pixels to be worth a call each.
};

}  // namespace diorama
