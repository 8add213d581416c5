#include "side/fitted_tiles.hpp"

#include "scene/art_facts.hpp"
#include "side/quad.hpp"

namespace diorama {

bool fits(const Tile& tile, Vec2 cell, double time) {
  const Frame& frame = tile.image.at(time);
  return !frame.image || (tile.offset == Vec2{} && tile.size.value_or(cell) == cell && frame.offset == Point{} &&
                          to_vec(frame.size()) == cell && frame.image.size() == frame.size());
}

/// Clear texels with the same steps and factors as most tiles, so that a mosaic need not tell them apart.
CellTexels FittedTiles::clear_like_tiles(const TileView& view) {
  const TileLayer& layer = *view.layer;
  int stride = 0;
  TileLayerAccess::for_each_in_use(layer, [&](TileRef ref) {
    const Tile& tile = *layer.tile(ref);
    const TextureData* texture = stride == 0 ? texture_at(tile.image, view.time) : nullptr;
    if (texture != nullptr && fits(tile, layer.lattice().cell, view.time)) stride = texture->texels.stride;
  });
  constexpr std::int64_t most_zeros = 1 << 18;
  const std::int64_t count = std::int64_t{stride} * cell_.height;
  if (count == 0 || count > most_zeros) return {.factors = ink_.factors};
  bytes_ += sizeof(Pixel) * count;
  if (zeros_.width() < count) zeros_ = Image{static_cast<int>(count), 1};
  return {zeros_.row(0), 1, stride, ink_.factors};
}

void FittedTiles::find(const TileView& view) {
  const TileLayer& layer = *view.layer;
  const Vec2 cell = layer.lattice().cell;
  cell_ = {static_cast<int>(cell.x), static_cast<int>(cell.y)};
  ink_ = view.ink;
  any_flipped_ = any_faded_ = any_other_stride_ = false;
  tiles_.resize(std::max(tiles_.size(), layer.tiles()->size() + 1));
  bytes_ = std::uint64_t{40} * layer.tiles()->size();
  const CellTexels clear = clear_like_tiles(view);
  tiles_[0] = {clear};
  TileLayerAccess::for_each_in_use(layer, [&](TileRef ref) {
    any_flipped_ = any_flipped_ || ref != TileRef{ref.tile};
    const Tile& tile = *layer.tile(ref);
    const TextureData* texture = texture_at(tile.image, view.time);
    FittedTile& fitted = tiles_[ref.tile] = {clear};
    if (texture == nullptr || texture->coverage.empty()) return;
    fitted.overhangs = !fits(tile, cell, view.time);
    if (fitted.overhangs) return;
    const Material material{.coverage = &texture->coverage, .ink = {faded(ink_.factors, tile.opacity), ink_.mix}};
    any_faded_ = any_faded_ || material.ink.factors != ink_.factors;
    fitted = {.texels = {texture->texels.data, 1, texture->texels.stride, material.ink.factors},
              .mix = material.ink_for(false).mix,
              .cover = material.opaque() ? Cover::all : Cover::some};
    any_other_stride_ = any_other_stride_ || fitted.texels.down != clear.down;
  });
  if (any_flipped_) find_flips(layer);
}

void FittedTiles::find_flips(const TileLayer& layer) {
  flips_.assign(ways_to_flip, tiles_[0].texels);
  TileLayerAccess::for_each_in_use(layer, [&](TileRef ref) {
    FittedTile& tile = tiles_[ref.tile];
    if (tile.flips == 0) {
      tile.flips = static_cast<int>(flips_.size());
      flips_.resize(flips_.size() + ways_to_flip);
    }
    flips_[tile.flips + flip_of(ref)] = flipped(tile.texels, cell_, ref);
  });
}

}  // namespace diorama
