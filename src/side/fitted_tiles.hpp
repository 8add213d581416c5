#pragma once

#include "side/tile_view.hpp"

namespace diorama {

/// True if the tile fills a cell exactly, texel for pixel, or shows nothing.
bool fits(const Tile& tile, Vec2 cell, double time);

/// What a tile does to its cell. Each is a bit, so that those of many cells can be joined.
enum class Cover : std::uint8_t { nothing = 1, some = 2, all = 4 };

/// A tile at this frame's time. It is clear if it does not fit.
struct FittedTile {
  CellTexels texels{};
  Ink::Mix mix = Ink::normal;
  Cover cover = Cover::nothing;
  bool overhangs = false;
  int flips = 0;  ///< Where its flipped forms begin, if the layer has any.

  [[nodiscard]] bool shows() const { return cover != Cover::nothing; }
};

/// The tiles in use of a plain layer.
class FittedTiles {
 public:
  void find(const TileView& view);

  [[nodiscard]] Size cell() const { return cell_; }
  [[nodiscard]] Ink ink() const { return ink_; }
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }
  /// True if some tile has an opacity of its own.
  [[nodiscard]] bool any_faded() const { return any_faded_; }
  /// True if every cell has the same steps and factors.
  [[nodiscard]] bool alike() const { return !any_flipped_ && !any_faded_ && !any_other_stride_; }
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
  std::uint64_t bytes_ = 0;
  Size cell_;
  Ink ink_;
  bool any_flipped_ = false, any_faded_ = false, any_other_stride_ = false;
};

/// What the cells in a piece of the picture have in common.
class TileSurvey {
 public:
  void add(const FittedTile& tile) { covers_ |= static_cast<unsigned>(tile.cover); }
  [[nodiscard]] bool all_show() const { return !has(Cover::nothing); }
  /// True once no more cells can change the report.
  [[nodiscard]] bool is_mixed() const { return any_shows() && !all_opaque(); }
  [[nodiscard]] Ink::Mix mix(Ink ink) const { return all_opaque() ? Ink::copy : ink.mix; }

  /// Adds `piece` to `found`, unless it is clear.
  void report(Region piece, std::vector<ShownColumns>& found) const {
    if (!any_shows()) return;
    if (found.empty() || found.back().end != piece.x || found.back().opaque != all_opaque()) {
      found.push_back({piece.x, piece.x, all_opaque()});
    }
    found.back().end += piece.width;
  }

 private:
  [[nodiscard]] bool has(Cover cover) const { return (covers_ & static_cast<unsigned>(cover)) != 0; }
  [[nodiscard]] bool any_shows() const { return has(Cover::some) || has(Cover::all); }
  [[nodiscard]] bool all_opaque() const { return !has(Cover::nothing) && !has(Cover::some); }

  unsigned covers_ = 0;
};

}  // namespace diorama
