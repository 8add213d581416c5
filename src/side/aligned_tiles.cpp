#include "side/aligned_tiles.hpp"

#include <utility>

#include "scene/art_facts.hpp"

namespace diorama {
namespace {

constexpr int chunk_side = TileLayerAccess::chunk_side;
constexpr std::array<TileRef, std::size_t{chunk_side} * chunk_side> empty_chunk{};

}  // namespace

bool fits(const Tile& tile, Vec2 cell, double time) {
  const Frame& frame = tile.image.at(time);
  return !frame.image || (tile.offset == Vec2{} && tile.size.value_or(cell) == cell && frame.offset == Point{} &&
                          to_vec(frame.size()) == cell && frame.image.size() == frame.size());
}

void AlignedTiles::Axis::lay_out(double origin, double scale, int pixels, const Cells& cells) {
  stripes.clear();
  chunk_starts.clear();
  stripes.reserve(pixels);
  chunk_starts.reserve(pixels);
  stripe_at.resize(pixels);
  texels.resize(pixels + table_slack);
  mirrored.resize(texels.size());

  constexpr double farthest = 0x1p60;
  const double step = 1 / scale;
  std::int64_t cell_start = 0;
  for (int pixel = 0; pixel < pixels; ++pixel) {
    const double position = confine((pixel + 0.5 - origin) * step, -farthest, farthest);
    auto texel = static_cast<std::int64_t>(position);
    if (static_cast<double>(texel) > position) --texel;
    if (stripes.empty() || texel < cell_start || texel >= cell_start + cells.size) {
      const auto cell = floor_divide<std::int64_t>(texel, cells.size);
      if (!cells.repeat && (cell < cells.first || cell >= cells.first + cells.count)) continue;
      cell_start = cell * cells.size;
      const int stored = cells.first + static_cast<int>(floor_modulo<std::int64_t>(cell - cells.first, cells.count));
      const int in_chunk = floor_modulo(stored, chunk_side);
      if (chunk_starts.empty() || chunk_starts.back() != stored - in_chunk) chunk_starts.push_back(stored - in_chunk);
      stripes.push_back({pixel, pixel, static_cast<int>(chunk_starts.size()) - 1, in_chunk});
    }
    stripes.back().end = pixel + 1;
    stripe_at[pixel] = static_cast<int>(stripes.size()) - 1;
    texels[pixel] = static_cast<int>(texel - cell_start);
    mirrored[pixel] = cells.size - 1 - texels[pixel];
  }
}

void AlignedTiles::lay_out(const TileLayer& layer, const Affine& to_picture, Size picture, Ink ink, double time) {
  cell_ = {static_cast<int>(layer.lattice().cell.x), static_cast<int>(layer.lattice().cell.y)};
  ink_ = ink;
  unscaled_ = to_picture.a == 1 && to_picture.d == 1 && std::abs(to_picture.tx) + std::abs(to_picture.ty) < 0x1p30;
  const Region block = TileLayerAccess::shown_block(layer);
  across_.lay_out(to_picture.tx, to_picture.a, picture.width,
                  {cell_.width, block.x, block.width, repeats_x(layer.repeat())});
  down_.lay_out(to_picture.ty, to_picture.d, picture.height,
                {cell_.height, block.y, block.height, repeats_y(layer.repeat())});
  find_chunks(layer);
  find_tiles(layer, time);
}

void AlignedTiles::find_chunks(const TileLayer& layer) {
  chunks_.clear();
  // Room for one more each way, so that panning never allocates.
  const std::size_t columns = across_.chunk_starts.size(), rows = down_.chunk_starts.size();
  if (chunks_.capacity() < columns * rows) chunks_.reserve((columns + 2) * (rows + 2));
  for (const int y : down_.chunk_starts) {
    for (const int x : across_.chunk_starts) {
      const TileRef* chunk = TileLayerAccess::run_from(layer, {x, y});
      chunks_.push_back(chunk != nullptr ? chunk : empty_chunk.data());
    }
  }
}

void AlignedTiles::find_tiles(const TileLayer& layer, double time) {
  tiles_.resize(std::max(tiles_.size(), layer.tiles()->size() + 1));
  TileLayerAccess::for_each_in_use(layer, [&](TileRef ref) {
    const Tile& tile = *layer.tile(ref);
    const TextureData* texture = texture_at(tile.image, time);
    TileImage& image = tiles_[ref.tile] = {};
    if (texture == nullptr || texture->coverage.empty() || !fits(tile, layer.lattice().cell, time)) return;
    const Material material{.coverage = &texture->coverage, .ink = {faded(ink_.factors, tile.opacity), ink_.mix}};
    image = {texture->texels.data, texture->texels.stride, material.ink_for(false), material.opaque()};
  });
}

Region AlignedTiles::box() const {
  if (across_.stripes.empty() || down_.stripes.empty()) return {};
  const int x = across_.stripes.front().first, y = down_.stripes.front().first;
  return {x, y, across_.stripes.back().end - x, down_.stripes.back().end - y};
}

void AlignedTiles::paint(const PaintContext& context, Region part) const {
  const std::span<const CellStripe> columns = across_.crossing(part.x, part.width);
  std::array<Paste, 64> pastes;
  for (const CellStripe& row : down_.crossing(part.y, part.height)) {
    const int y = std::max(row.first, part.y), height = std::min(row.end, part.y + part.height) - y;
    const Block out = context.picture.part({0, y, context.picture.width, height});
    const Row cells = row_of(row);
    std::size_t count = 0;
    for (const CellStripe& column : columns) {
      const TileRef ref = cells.at(column);
      const TileImage& tile = tiles_[ref.tile];
      if (tile.texels == nullptr) continue;
      const int x = std::max(column.first, part.x), width = std::min(column.end, part.x + part.width) - x;
      if (!unscaled_ || ref.flip_x != 0 || ref.flip_diagonal != 0) {
        stretch_tile(context, {x, y, width, height}, ref);
        continue;
      }
      const bool flipped = ref.flip_y != 0;
      const Pixel* corner =
          tile.texels + std::ptrdiff_t{(flipped ? down_.mirrored : down_.texels)[y]} * tile.stride + across_.texels[x];
      pastes[count++] = {corner, flipped ? -tile.stride : tile.stride, x, width, tile.ink.factors, tile.ink.mix};
      if (count == pastes.size()) context.kernels.paste_each(out, {pastes.data(), std::exchange(count, 0)});
    }
    context.kernels.paste_each(out, {pastes.data(), count});
  }
}

void AlignedTiles::stretch_tile(const PaintContext& context, Region place, TileRef ref) const {
  const TileImage& tile = tiles_[ref.tile];
  Lookup from{{tile.texels, cell_.width, cell_.height, tile.stride},
              &(ref.flip_x != 0 ? across_.mirrored : across_.texels)[place.x],
              &(ref.flip_y != 0 ? down_.mirrored : down_.texels)[place.y]};
  from.transposed = ref.flip_diagonal != 0;
  if (from.transposed) std::swap(from.u, from.v);
  context.kernels.stretch(context.picture.part(place), from, tile.ink);
}

}  // namespace diorama
