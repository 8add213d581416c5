#pragma once

#include <bit>
#include <diorama/tile_layer.hpp>

#include "core/numbers.hpp"
#include "scene/bounds.hpp"
#include "scene/property.hpp"

namespace diorama {

// clang-format off
template <> inline constexpr auto enum_words<Lattice::Kind> =
    words("orthogonal", "isometric", "staggered_rows", "staggered_columns");
template <> inline constexpr auto enum_words<TileCollision> = words("solid", "one_way", "none");

/// In the scene file a layer has the keys of its lattice, and lays out its set and its rows in its own way.
template <> inline constexpr auto property_table<TileLayer> = Table{"tiles"};

template <> inline constexpr auto property_table<Lattice> = Table{"lattice",
    Property{"cell", &Lattice::cell}.required().within(positive),
    Property{"lattice", &Lattice::kind},
    Property{"skew", &Lattice::skew}.within(any_number),
    Property{"pitch", &Lattice::pitch}.within(any_number).warning_outside(not_negative),
    Property{"stagger", &Lattice::stagger}.within(any_number),
    Property{"stagger_even", &Lattice::stagger_even},
    Property{"right_to_left", &Lattice::right_to_left},
    Property{"bottom_to_top", &Lattice::bottom_to_top}};

template <> inline constexpr auto property_table<Tile> = Table{"tile",
    Property{"id", &Tile::id},
    Property{"name", &Tile::name},
    Property{"class", &Tile::class_name},
    Property{"image", &Tile::image},
    Property{"offset", &Tile::offset}.within(any_number),
    Property{"size", &Tile::size}.within(any_number),
    Property{"opacity", &Tile::opacity}.within(fraction).accepting(any_number),
    Property{"properties", &Tile::properties},
    Property{"shapes", &Tile::shapes},
    Property{"collision", &Tile::collision}};
// clang-format on

DrawableBounds bounds_of(const TileLayer& layer);

constexpr bool is_staggered(const Lattice& lattice) {
  return lattice.kind == Lattice::Kind::staggered_rows || lattice.kind == Lattice::Kind::staggered_columns;
}

constexpr bool repeats_x(Repeat repeat) { return repeat == Repeat::x || repeat == Repeat::xy; }
constexpr bool repeats_y(Repeat repeat) { return repeat == Repeat::y || repeat == Repeat::xy; }

Region cells_with_corner_in(const Lattice& lattice, const Rect& area);
/// The rectangle around the corners of a block of cells.
Rect corners_of(const Lattice& lattice, Region block);
/// Cells are painted by rising rank, which is below 2⁶².
std::uint64_t paint_rank(const Lattice& lattice, Point cell);

/// How large a tile is while it shows `frame`.
inline Vec2 size_of(const Tile& tile, const Frame& frame, Vec2 cell) {
  return tile.size.value_or(frame.size().width > 0 ? to_vec(frame.size()) : cell);
}

/// The point by which a tile sorts among figures, in the layer's pixels.
inline Vec2 tile_foot(const Lattice& lattice, Point cell, const Tile& tile) {
  return lattice.corner(cell) + Vec2{lattice.cell.x / 2, lattice.cell.y} + tile.offset;
}

/// From the texels of one of a tile's frames to pixels from the corner of its cell.
Affine frame_in_cell(const Tile& tile, const Frame& frame, TileRef ref, Vec2 cell);

/// A tile layer as it is drawn and collided with: its repeat applied, and its tiles overhanging their cells.
struct TileLayerAccess {
  static constexpr int chunk_side = TileLayer::chunk_side;
  static std::pair<int, int> chunk_of(Point cell) {
    return {floor_divide(cell.y, chunk_side), floor_divide(cell.x, chunk_side)};
  }

  /// Around every tile in use and its shapes, from its cell's corner.
  static const Rect& reach(const TileLayer& layer) { return layer.reach_; }
  static bool animated(const TileLayer& layer) { return layer.animated_; }
  /// Cells of whole pixels side by side, in which no tile is turned out of its shape.
  static bool plain(const TileLayer& layer);
  /// Every tile in use lies on whole pixels, texel for pixel.
  static bool unscaled(const TileLayer& layer);

  /// Gives the layer a tile set of its own, in which each tile's collision is what `choose` says of it.
  static void set_collisions(TileLayer& layer, const std::function<TileCollision(const Tile&)>& choose);

  /// Calls `visit` once with each TileRef that some cell holds.
  template <class Visit>
  static void for_each_in_use(const TileLayer& layer, const Visit& visit) {
    for (const auto& [ref, use] : layer.uses_) visit(std::bit_cast<TileRef>(ref));
  }
  /// The filled cells of a block. It may stop counting once it has `enough`.
  static double count_filled(const TileLayer& layer, Region block, double enough);
  /// The stored cells that show: along an axis that repeats, only the period's.
  static Region shown_block(const TileLayer& layer);
  /// Around the stored tiles, in the layer's pixels; none if there are none.
  static std::optional<Rect> bounds(const TileLayer& layer);
  /// A block that holds every filled cell whose tile can touch `area`. Huge if the layer repeats and `area` is.
  static Region cells_reaching(const TileLayer& layer, const Rect& area);
  /// The stored cell that shows at `cell`.
  static Point stored_cell(const TileLayer& layer, Point cell);
  /// Like TileLayer::for_each, with the repeat applied, and in no set order.
  template <class Visit>
  static void for_each_shown(const TileLayer& layer, Region block, const Visit& visit);
  template <class Visit>
  static void for_each_stored(const TileLayer& layer, Region block, const Visit& visit);
  /// The stored cells from `cell` to the right edge of its chunk; null if they are all empty.
  static const TileRef* run_from(const TileLayer& layer, Point cell);
};

template <class Visit>
void TileLayerAccess::for_each_stored(const TileLayer& layer, Region block, const Visit& visit) {
  block = intersection(block, layer.extent());
  if (block.empty()) return;
  const Point last{block.x + block.width - 1, block.y + block.height - 1};
  const std::pair<int, int> low = chunk_of({block.x, block.y}), high = chunk_of(last);
  for (auto next = layer.chunks_.lower_bound(low); next != layer.chunks_.end() && next->first.first <= high.first;) {
    const int band = next->first.first;
    const auto begin = layer.chunks_.lower_bound({band, low.second}),
               end = layer.chunks_.upper_bound({band, high.second});
    for (int y = std::max(block.y, band * chunk_side); y <= std::min(last.y, band * chunk_side + chunk_side - 1); ++y) {
      for (auto chunk = begin; chunk != end; ++chunk) {
        const int left = chunk->first.second * chunk_side;
        for (int x = std::max(block.x, left); x <= std::min(last.x, left + chunk_side - 1); ++x) {
          const TileRef ref = chunk->second.cells[(y - band * chunk_side) * chunk_side + x - left];
          if (ref.tile != 0) visit({x, y}, ref);
        }
      }
    }
    next = layer.chunks_.lower_bound({band + 1, low.second});
  }
}

template <class Visit>
void TileLayerAccess::for_each_shown(const TileLayer& layer, Region block, const Visit& visit) {
  if (layer.repeat_ == Repeat::none) return for_each_stored(layer, block, visit);
  for (int y = block.y; y < block.y + block.height; ++y) {
    for (int x = block.x; x < block.x + block.width; ++x) {
      const TileRef ref = layer.at(stored_cell(layer, {x, y}));
      if (ref.tile != 0) visit({x, y}, ref);
    }
  }
}

}  // namespace diorama
