#pragma once

#include <diorama/tile_layer.hpp>
#include <span>

#include "scene/drawables/tile_layer.hpp"
#include "side/quad.hpp"

namespace diorama {

/// True if the tile fills a cell exactly, texel for pixel, or shows nothing.
bool fits(const Tile& tile, Vec2 cell, double time);

/// The tiles that fit their cells, of a plain layer along the picture's axes. It is laid out by going along the
/// picture's columns and rows, so it costs no more than the pixels do, however many cells there are.
class AlignedTiles {
 public:
  /// `to_picture` holds the rounding rule's epsilon. The layer must outlive the painting.
  void lay_out(const TileLayer& layer, const Affine& to_picture, Size picture, Ink ink, double time);

  [[nodiscard]] Region box() const;
  [[nodiscard]] Ink ink() const { return ink_; }
  /// Where the first row of cells in the box ends.
  [[nodiscard]] int first_row_end() const { return down_.stripes.front().end; }
  [[nodiscard]] bool holds(TileRef ref) const { return tiles_[ref.tile].texels != nullptr; }

  /// Calls `found(first, end, opaque)` for each stretch of `part`'s columns in which some tile shows.
  template <class Found>
  void classify(Region part, const Found& found) const {
    const std::span<const CellStripe> columns = across_.crossing(part.x, part.width);
    constexpr std::size_t batch = 64;
    for (std::size_t start = 0; start < columns.size(); start += batch) {
      const auto some = columns.subspan(start, std::min(batch, columns.size() - start));
      std::uint64_t not_clear = 0, not_opaque = 0;
      for (const CellStripe& row : down_.crossing(part.y, part.height)) {
        const Row cells = row_of(row);
        for (std::size_t i = 0; i < some.size(); ++i) {
          const TileImage& tile = tiles_[cells.at(some[i]).tile];
          not_clear |= std::uint64_t{tile.texels != nullptr} << i;
          not_opaque |= std::uint64_t{!tile.opaque} << i;
        }
      }
      while (not_clear != 0) {
        const int first = std::countr_zero(not_clear);
        const bool opaque = (not_opaque >> first & 1) == 0;
        const int count = std::countr_one((opaque ? not_clear & ~not_opaque : not_clear & not_opaque) >> first);
        found(std::max(some[first].first, part.x), std::min(some[first + count - 1].end, part.x + part.width), opaque);
        not_clear &= ~0ULL << (first + count - 1) << 1;
      }
    }
  }

  void paint(const PaintContext& context, Region part) const;

 private:
  /// The pixels along one axis that show one column, or one row, of cells.
  struct CellStripe {
    int first = 0, end = 0;
    int chunk = 0, in_chunk = 0;
  };

  struct Axis {
    std::vector<CellStripe> stripes;
    std::vector<int> stripe_at;                  // For each pixel that has one.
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

  /// A tile at this frame's time.
  struct TileImage {
    const Pixel* texels = nullptr;
    int stride = 0;
    Ink ink{};
    bool opaque = false;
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
  void stretch_tile(const PaintContext& context, Region place, TileRef ref) const;
  void find_chunks(const TileLayer& layer);
  void find_tiles(const TileLayer& layer, double time);

  Axis across_, down_;
  std::vector<const TileRef*> chunks_;
  std::vector<TileImage> tiles_;
  Size cell_;
  Ink ink_;
  bool unscaled_ = false;
};

}  // namespace diorama
