#include "scene/drawables/tile_layer.hpp"

#include <utility>

#include "scene/art_facts.hpp"

namespace diorama {
namespace {

constexpr int side = TileLayerAccess::chunk_side;

constexpr auto chunk_of = TileLayerAccess::chunk_of;
int index_in_chunk(Point cell) { return floor_modulo(cell.y, side) * side + floor_modulo(cell.x, side); }

bool is_whole(double value) { return value == std::floor(value); }
bool is_whole(Vec2 v) { return is_whole(v.x) && is_whole(v.y); }

/// From a tile's own pixels to pixels from the corner of its cell.
Affine tile_in_cell(const Tile& tile, Vec2 size, TileRef ref, Vec2 cell) {
  Affine flips;
  if (ref.flip_diagonal != 0) {
    flips = {0, 1, 1, 0};
    std::swap(size.x, size.y);
  }
  if (ref.flip_x != 0) flips = Affine{-1, 0, 0, 1, size.x, 0} * flips;
  if (ref.flip_y != 0) flips = Affine{1, 0, 0, -1, 0, size.y} * flips;
  if (ref.sixths != 0) flips = Affine::from(size / 2, 60.0 * ref.sixths) * Affine::from(-size / 2) * flips;
  flips.tx += tile.offset.x;
  flips.ty += tile.offset.y + cell.y - size.y;
  return flips;
}

Region including(Region block, Point cell) {
  if (block.empty()) return {cell.x, cell.y, 1, 1};
  const int x = std::min(block.x, cell.x), y = std::min(block.y, cell.y);
  return {x, y, std::max(block.x + block.width, cell.x + 1) - x, std::max(block.y + block.height, cell.y + 1) - y};
}

}  // namespace

DrawableBounds bounds_of(const TileLayer& layer) {
  // A skewed layer repeats along a slant, which leaves it no end along either axis.
  const bool slanted = layer.repeat() != Repeat::none && layer.lattice().skew != Vec2{};
  return {.local = TileLayerAccess::bounds(layer), .repeat = slanted ? Repeat::xy : layer.repeat()};
}

Affine frame_in_cell(const Tile& tile, const Frame& frame, TileRef ref, Vec2 cell) {
  const Vec2 size = size_of(tile, frame, cell), scale{size.x / frame.size().width, size.y / frame.size().height};
  return tile_in_cell(tile, size, ref, cell) *
         Affine{scale.x, 0, 0, scale.y, frame.offset.x * scale.x, frame.offset.y * scale.y};
}

TileRef TileLayer::at(Point cell) const {
  const TileRef* run = TileLayerAccess::run_from(*this, cell);
  return run != nullptr ? *run : TileRef{};
}

bool TileLayer::set(Point cell, TileRef ref) {
  const bool in_range = cell.x >= -max_cell && cell.x <= max_cell && cell.y >= -max_cell && cell.y <= max_cell;
  if (!in_range || ref.tile > (tiles_ ? tiles_->size() : 0)) return false;
  if (ref.tile == 0) {
    erase(cell);
    return true;
  }
  if (uses_[std::bit_cast<std::uint32_t>(ref)]++ == 0) note_use(ref);
  extent_ = including(extent_, cell);
  release(std::exchange(chunks_[chunk_of(cell)][index_in_chunk(cell)], ref));
  return true;
}

// The way a layer is filtered follows from its extent and the tiles in use, so neither may remember what is gone.

void TileLayer::erase(Point cell) {
  if (at(cell).tile == 0) return;
  release(std::exchange(chunks_[chunk_of(cell)][index_in_chunk(cell)], {}));
  const auto emptied_edge = [&](int place, int first, int count, Region line) {
    return (place == first || place == first + count - 1) && TileLayerAccess::count_filled(*this, line, 1) == 0;
  };
  if (!emptied_edge(cell.x, extent_.x, extent_.width, {cell.x, extent_.y, 1, extent_.height}) &&
      !emptied_edge(cell.y, extent_.y, extent_.height, {extent_.x, cell.y, extent_.width, 1})) {
    return;
  }
  Region filled;
  for_each(extent_, [&](Point other, TileRef /*ref*/) { filled = including(filled, other); });
  extent_ = filled;
}

void TileLayer::release(TileRef ref) {
  if (ref.tile == 0 || --uses_[std::bit_cast<std::uint32_t>(ref)] > 0) return;
  reach_ = {};
  plain_ = unscaled_ = true;
  TileLayerAccess::for_each_in_use(*this, [&](TileRef used) { note_use(used); });
}

void TileLayer::note_use(TileRef ref) {
  const Tile& used = *tile(ref);
  const Rect box = rect_at({}, lattice_.cell);
  const Vec2 size = size_of(used, used.image.at(0), lattice_.cell);
  const Affine place = tile_in_cell(used, size, ref, lattice_.cell);
  reach_ = united(united(reach_, box), place.bounds(rect_at({}, size)));
  for (const Shape& shape : used.shapes) reach_ = united(reach_, place.bounds(shape.bounds()));
  plain_ = plain_ && ref.sixths == 0 && (ref.flip_diagonal == 0 || box.width == box.height);
  animated_ = animated_ || is_animated(used.image);
  for (const Frame& frame : used.image.frames()) {
    if (!frame.image) continue;
    const Affine texels = frame_in_cell(used, frame, ref, lattice_.cell);
    const Rect covered = texels.bounds(rect_at({}, to_vec(frame.image.size())));
    const bool one_to_one = ref.sixths == 0 && size_of(used, frame, lattice_.cell) == to_vec(frame.size());
    reach_ = united(reach_, covered);
    unscaled_ = unscaled_ && one_to_one && is_whole(texels.origin());
  }
}

void TileLayer::for_each(Region block, const std::function<void(Point, TileRef)>& visit) const {
  TileLayerAccess::for_each_stored(*this, block, visit);
}

Affine TileLayer::placement(Point cell, TileRef ref) const {
  const Affine corner = Affine::from(lattice_.corner(cell));
  if (ref.tile == 0 || !tiles_ || ref.tile > tiles_->size()) return corner;
  const Tile& placed = *tile(ref);
  return corner * tile_in_cell(placed, size_of(placed, placed.image.at(0), lattice_.cell), ref, lattice_.cell);
}

void TileLayer::set_repeat(Repeat repeat, Region period) {
  period = intersection(period, {-max_cell, -max_cell, 2 * max_cell, 2 * max_cell});
  const bool possible = lattice_.kind == Lattice::Kind::orthogonal && !period.empty();
  repeat_ = possible ? repeat : Repeat::none;
  period_ = repeat_ != Repeat::none ? period : Region{};
}

void TileLayerAccess::set_collisions(TileLayer& layer, const std::function<TileCollision(const Tile&)>& choose) {
  if (!layer.tiles_) return;
  std::vector<Tile> tiles = *layer.tiles_;
  for (Tile& tile : tiles) tile.collision = choose(tile);
  layer.tiles_ = std::make_shared<const std::vector<Tile>>(std::move(tiles));
}

bool TileLayerAccess::plain(const TileLayer& layer) {
  const Lattice& lattice = layer.lattice_;
  constexpr double largest_cell = 1 << 14;
  return layer.plain_ && is_whole(lattice.cell) && lattice.kind == Lattice::Kind::orthogonal &&
         lattice.skew == Vec2{} && std::min(lattice.cell.x, lattice.cell.y) >= 1 &&
         std::max(lattice.cell.x, lattice.cell.y) <= largest_cell;
}

bool TileLayerAccess::unscaled(const TileLayer& layer) {
  const Lattice& lattice = layer.lattice_;
  return layer.unscaled_ && is_whole(lattice.corner({0, 0})) && is_whole(lattice.corner({1, 0})) &&
         is_whole(lattice.corner({0, 1})) && is_whole(lattice.corner({1, 1}));
}

Region TileLayerAccess::shown_block(const TileLayer& layer) {
  Region block = layer.extent();
  const Region period = layer.period();
  if (repeats_x(layer.repeat())) block = {period.x, block.y, period.width, block.height};
  if (repeats_y(layer.repeat())) block = {block.x, period.y, block.width, period.height};
  return block;
}

std::optional<Rect> TileLayerAccess::bounds(const TileLayer& layer) {
  if (layer.extent_.empty()) return {};
  const Rect corners = corners_of(layer.lattice_, shown_block(layer)), &reach = layer.reach_;
  return Rect{corners.x + reach.x, corners.y + reach.y, corners.width + reach.width, corners.height + reach.height};
}

Region TileLayerAccess::cells_reaching(const TileLayer& layer, const Rect& area) {
  const Rect& reach = layer.reach_;
  const Region near = cells_with_corner_in(layer.lattice_, {area.x - reach.right(), area.y - reach.bottom(),
                                                            area.width + reach.width, area.height + reach.height});
  Region filled = layer.extent_;
  if (filled.empty()) return {};
  if (repeats_x(layer.repeat_)) filled = {near.x, filled.y, near.width, filled.height};
  if (repeats_y(layer.repeat_)) filled = {filled.x, near.y, filled.width, near.height};
  return intersection(near, filled);
}

Point TileLayerAccess::stored_cell(const TileLayer& layer, Point cell) {
  const Region& period = layer.period_;
  if (repeats_x(layer.repeat_)) cell.x = period.x + floor_modulo(cell.x - period.x, period.width);
  if (repeats_y(layer.repeat_)) cell.y = period.y + floor_modulo(cell.y - period.y, period.height);
  return cell;
}

double TileLayerAccess::count_filled(const TileLayer& layer, Region block, double enough) {
  double count = 0;
  for (int top = block.y; top < block.y + block.height && count < enough;) {
    const auto next = layer.chunks_.lower_bound(chunk_of({block.x, top}));
    if (next == layer.chunks_.end()) break;
    const int band = next->first.first * side;
    layer.for_each(intersection(block, {block.x, band, block.width, side}),
                   [&](Point /*cell*/, TileRef /*ref*/) { ++count; });
    top = band + side;
  }
  return count;
}

const TileRef* TileLayerAccess::run_from(const TileLayer& layer, Point cell) {
  const auto chunk = layer.chunks_.find(chunk_of(cell));
  return chunk != layer.chunks_.end() ? &chunk->second[index_in_chunk(cell)] : nullptr;
}

}  // namespace diorama
