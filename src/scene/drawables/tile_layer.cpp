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

template <class T>
void tally(std::map<T, std::size_t>& counts, T value, int change) {
  const auto entry = counts.try_emplace(value).first;
  entry->second += change;
  if (entry->second == 0) counts.erase(entry);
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
  acquire(ref);
  Chunk& chunk = chunks_[chunk_of(cell)];
  const TileRef old = std::exchange(chunk.cells[index_in_chunk(cell)], ref);
  if (old.tile != 0) {
    release(old);
  } else {
    count_cell(chunk, cell, 1);
  }
  return true;
}

Region TileLayer::extent() const {
  if (rows_.empty()) return {};
  const int x = columns_.begin()->first, y = rows_.begin()->first;
  return {x, y, columns_.rbegin()->first + 1 - x, rows_.rbegin()->first + 1 - y};
}

// The way a layer is filtered follows from its extent and the tiles in use, so neither may remember what is gone.

void TileLayer::erase(Point cell) {
  const auto found = chunks_.find(chunk_of(cell));
  if (found == chunks_.end()) return;
  Chunk& chunk = found->second;
  const TileRef old = std::exchange(chunk.cells[index_in_chunk(cell)], {});
  if (old.tile == 0) return;
  release(old);
  count_cell(chunk, cell, -1);
  if (chunk.in_row == decltype(chunk.in_row){}) chunks_.erase(found);
}

/// `change` is 1 for a cell that was filled, and -1 for one that was emptied.
void TileLayer::count_cell(Chunk& chunk, Point cell, int change) {
  const auto count = [&](std::uint8_t& filled, Tally<int>& lines, int line) {
    if (filled == 0 || filled + change == 0) tally(lines, line, change);
    filled = static_cast<std::uint8_t>(filled + change);
  };
  count(chunk.in_row[floor_modulo(cell.y, side)], rows_, cell.y);
  count(chunk.in_column[floor_modulo(cell.x, side)], columns_, cell.x);
}

void TileLayer::acquire(TileRef ref) {
  Use& use = uses_[std::bit_cast<std::uint32_t>(ref)];
  if (use.cells == 0) {
    use = use_of(ref);
    count_use(use, 1);
    animated_ = animated_ || is_animated(tile(ref)->image);
  }
  ++use.cells;
}

void TileLayer::release(TileRef ref) {
  const auto use = uses_.find(std::bit_cast<std::uint32_t>(ref));
  if (--use->second.cells > 0) return;
  count_use(use->second, -1);
  uses_.erase(use);
}

void TileLayer::count_use(const Use& use, int change) {
  const auto ordered = [](double edge) { return confine(edge, -infinity, infinity); };  // NaN is no key.
  for (const double x : {use.reach.x, use.reach.right()}) tally(reaches_x_, ordered(x), change);
  for (const double y : {use.reach.y, use.reach.bottom()}) tally(reaches_y_, ordered(y), change);
  turned_uses_ += use.turned ? change : 0;
  scaled_uses_ += use.scaled ? change : 0;
  reach_ = {};
  if (reaches_x_.empty()) return;
  const Vec2 corner{reaches_x_.begin()->first, reaches_y_.begin()->first};
  reach_ = rect_at(corner, Vec2{reaches_x_.rbegin()->first, reaches_y_.rbegin()->first} - corner);
}

TileLayer::Use TileLayer::use_of(TileRef ref) const {
  const Tile& used = *tile(ref);
  const Rect box = rect_at({}, lattice_.cell);
  const Vec2 size = size_of(used, used.image.at(0), lattice_.cell);
  const Affine place = tile_in_cell(used, size, ref, lattice_.cell);
  Use use{.reach = united(box, place.bounds(rect_at({}, size))),
          .turned = ref.sixths != 0 || (ref.flip_diagonal != 0 && box.width != box.height)};
  for (const Shape& shape : used.shapes) use.reach = united(use.reach, place.bounds(shape.bounds()));
  for (const Frame& frame : used.image.frames()) {
    if (!frame.image) continue;
    const Affine texels = frame_in_cell(used, frame, ref, lattice_.cell);
    const bool one_to_one = ref.sixths == 0 && size_of(used, frame, lattice_.cell) == to_vec(frame.size());
    use.reach = united(use.reach, texels.bounds(rect_at({}, to_vec(frame.image.size()))));
    use.scaled = use.scaled || !one_to_one || !is_whole(texels.origin());
  }
  return use;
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
  return layer.turned_uses_ == 0 && is_whole(lattice.cell) && lattice.kind == Lattice::Kind::orthogonal &&
         lattice.skew == Vec2{} && std::min(lattice.cell.x, lattice.cell.y) >= 1 &&
         std::max(lattice.cell.x, lattice.cell.y) <= largest_cell;
}

bool TileLayerAccess::unscaled(const TileLayer& layer) {
  const Lattice& lattice = layer.lattice_;
  return layer.scaled_uses_ == 0 && is_whole(lattice.corner({0, 0})) && is_whole(lattice.corner({1, 0})) &&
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
  if (layer.chunks_.empty()) return {};
  const Rect corners = corners_of(layer.lattice_, shown_block(layer)), &reach = layer.reach_;
  return Rect{corners.x + reach.x, corners.y + reach.y, corners.width + reach.width, corners.height + reach.height};
}

Region TileLayerAccess::cells_reaching(const TileLayer& layer, const Rect& area) {
  const Rect& reach = layer.reach_;
  const Region near = cells_with_corner_in(layer.lattice_, {area.x - reach.right(), area.y - reach.bottom(),
                                                            area.width + reach.width, area.height + reach.height});
  Region filled = layer.extent();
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
  return chunk != layer.chunks_.end() ? &chunk->second.cells[index_in_chunk(cell)] : nullptr;
}

}  // namespace diorama
