#pragma once

#include "side/tile_view.hpp"

namespace diorama {

/// True if the tile fills a cell exactly, texel for pixel, or shows nothing.
bool fits(const Tile& tile, Vec2 cell, double time);

/// A tile at this frame's time. It is clear if it does not fit.
struct FittedTile {
  CellTexels texels{};
  Ink::Mix mix = Ink::normal;
  bool shows = false, opaque = false, overhangs = false;
  int flips = 0;  ///< Where its flipped forms begin, if the layer has any.
};

/// The tiles in use of a plain layer.
class FittedTiles {
 public:
  void find(const TileView& view);

  [[nodiscard]] Size cell() const { return cell_; }
  [[nodiscard]] Ink ink() const { return ink_; }
  /// True if some tile has an opacity of its own.
  [[nodiscard]] bool any_faded() const { return any_faded_; }
  const FittedTile& operator[](TileRef ref) const { return tiles_[ref.tile]; }
  [[nodiscard]] const CellTexels& in_cell(TileRef ref) const {
    return any_flipped_ ? flips_[tiles_[ref.tile].flips + flip_of(ref)] : tiles_[ref.tile].texels;
  }

 private:
  static constexpr int ways_to_flip = 8;
  static int flip_of(TileRef ref) { return ref.flip_diagonal | ref.flip_x << 1 | ref.flip_y << 2; }
  CellTexels clear_like_tiles(const TileView& view);
  void find_flips(const TileLayer& layer);

  std::vector<FittedTile> tiles_;
  std::vector<CellTexels> flips_;  // An empty cell's come first.
  Image zeros_;
  Size cell_;
  Ink ink_;
  bool any_flipped_ = false, any_faded_ = false;
};

/// What the cells in a piece of the picture have in common.
class TileSurvey {
 public:
  void add(const FittedTile& tile) {
    any_shows_ |= tile.shows;
    all_show_ &= tile.shows;
    all_opaque_ &= tile.opaque;
  }
  [[nodiscard]] bool all_show() const { return all_show_; }
  /// True once no more cells can change the report.
  [[nodiscard]] bool is_mixed() const { return any_shows_ && !all_opaque_; }
  [[nodiscard]] Ink::Mix mix(Ink ink) const { return all_opaque_ ? Ink::copy : ink.mix; }

  /// Adds `piece` to `found`, unless it is clear.
  void report(Region piece, std::vector<ShownColumns>& found) const {
    if (!any_shows_) return;
    if (found.empty() || found.back().end != piece.x || found.back().opaque != all_opaque_) {
      found.push_back({piece.x, piece.x, all_opaque_});
    }
    found.back().end += piece.width;
  }

 private:
  bool any_shows_ = false, all_show_ = true, all_opaque_ = true;
};

}  // namespace diorama
