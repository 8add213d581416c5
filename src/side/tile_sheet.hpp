#pragma once

#include <diorama/tile_layer.hpp>
#include <span>

#include "scene/tile_access.hpp"
#include "side/stamp.hpp"

namespace diorama {

/// True if the tile fills a cell exactly, texel for pixel, or shows nothing.
bool fits(const Tile& tile, Vec2 cell, double time);

/// The tiles that fit their cells, of a plain layer along the picture's axes. It is laid out by going along the
/// picture's columns and rows, so it costs no more than the pixels do, however many cells there are.
class TileSheet {
 public:
  /// `to_picture` holds the rounding rule's epsilon. The layer must outlive the painting.
  void lay_out(const TileLayer& layer, const Affine& to_picture, Size picture, Ink ink, double time);

  [[nodiscard]] Region box() const;

  /// Calls `found(first, end, opaque)` for each stretch of `part`'s columns in which some tile shows.
  template <class Found>
  void classify(Region part, const Found& found) const {
    const auto rows = down_.crossing(part.y, part.height);
    Coverage::Kind current = Coverage::Kind::empty;
    int start = part.x;
    const auto change_to = [&](Coverage::Kind kind, int x) {
      if (current != Coverage::Kind::empty) found(start, x, current == Coverage::Kind::opaque);
      current = kind;
      start = x;
    };
    for (const Stripe& column : across_.crossing(part.x, part.width)) {
      bool any = false, all = true;
      for (const Stripe& row : rows) {
        const Shown& tile = tiles_[at(column, row).tile];
        any |= tile.texels != nullptr;
        all &= tile.opaque;
      }
      const Coverage::Kind kind = all ? Coverage::Kind::opaque : any ? Coverage::Kind::mixed : Coverage::Kind::empty;
      if (kind != current) change_to(kind, std::max(column.first, part.x));
    }
    change_to(Coverage::Kind::empty, part.x + part.width);
  }

  void paint(const Brush& brush, Region part) const;

 private:
  /// The pixels along one axis that show one column, or one row, of cells.
  struct Stripe {
    int first = 0, end = 0;
    int chunk = 0, in_chunk = 0;
  };

  struct Axis {
    std::vector<Stripe> stripes;
    std::vector<int> stripe_at;                  // For each pixel that has one.
    std::vector<std::int32_t> texels, mirrored;  // For each pixel: how far into its cell, from either side.
    std::vector<int> chunk_starts;               // The first cell of each chunk that the stripes name.

    struct Cells {
      int size, first, count;
      bool repeat;
    };
    void lay_out(double origin, double scale, int pixels, const Cells& cells);
    [[nodiscard]] std::span<const Stripe> crossing(int first, int count) const {
      return {&stripes[stripe_at[first]], &stripes[stripe_at[first + count - 1]] + 1};
    }
  };

  /// A tile at this frame's time.
  struct Shown {
    const Pixel* texels = nullptr;
    int stride = 0;
    Pixel factors = untinted;
    bool opaque = false;
  };

  [[nodiscard]] TileRef at(const Stripe& column, const Stripe& row) const;
  void find_chunks(const TileLayer& layer);
  void find_tiles(const TileLayer& layer, double time);

  Axis across_, down_;
  std::vector<const TileRef*> chunks_;
  std::vector<Shown> tiles_;
  Size cell_;
  Ink ink_;
  bool unscaled_ = false;
};

inline TileRef TileSheet::at(const Stripe& column, const Stripe& row) const {
  return chunks_[row.chunk * across_.chunk_starts.size() + column.chunk]
                [row.in_chunk * TileLayerAccess::chunk_side + column.in_chunk];
}

}  // namespace diorama
