#include "side/aligned_tiles.hpp"

#include <utility>

#include "side/cell_reader.hpp"

namespace diorama {
namespace {

constexpr int chunk_side = TileLayerAccess::chunk_side;
/// In pixels.
constexpr double narrowest_single_tile = 7.5;
constexpr int mosaic_width = 64;
constexpr std::size_t usual_left_out = 2048;

}  // namespace

void AlignedTiles::Axis::lay_out(double origin, double scale, int pixels, const Cells& cells) {
  stripes.clear();
  chunk_starts.clear();
  stripes.reserve(pixels);
  chunk_starts.reserve(pixels);
  stripe_at.resize(pixels + table_slack);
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

void AlignedTiles::lay_out(const TileView& view) {
  const TileLayer& layer = *view.layer;
  const Affine& to_picture = view.to_picture;
  tiles_.find(view);
  const Size cell = tiles_.cell();
  unscaled_ = to_picture.a == 1 && to_picture.d == 1 && std::abs(to_picture.tx) + std::abs(to_picture.ty) < 0x1p30;
  small_ = !view.exact_runs && std::abs(to_picture.a) * cell.width < narrowest_single_tile;
  const Region block = TileLayerAccess::shown_block(layer);
  across_.lay_out(to_picture.tx, to_picture.a, view.picture.width,
                  {cell.width, block.x, block.width, repeats_x(layer.repeat())});
  down_.lay_out(to_picture.ty, to_picture.d, view.picture.height,
                {cell.height, block.y, block.height, repeats_y(layer.repeat())});
  find_chunks(layer);
}

void AlignedTiles::find_chunks(const TileLayer& layer) {
  chunks_.clear();
  // Room for one more each way, so that panning never allocates.
  const std::size_t columns = across_.chunk_starts.size(), rows = down_.chunk_starts.size();
  if (chunks_.capacity() < columns * rows) chunks_.reserve((columns + 2) * (rows + 2));
  for (const int y : down_.chunk_starts) {
    for (const int x : across_.chunk_starts) chunks_.push_back(chunk_at(layer, {x, y}));
  }
}

std::optional<std::span<const Point>> AlignedTiles::find_left_out(const TileLayer& layer, Region cells, double most) {
  left_out_.clear();
  left_out_.reserve(usual_left_out);
  CellReader reader{layer};
  for (int x = cells.x; x < cells.x + cells.width; x += CellReader::widest_remembered) {
    const Region some = intersection(cells, {x, cells.y, CellReader::widest_remembered, cells.height});
    reader.for_each(some, [&](Point cell, TileRef ref) {
      if (tiles_[ref].overhangs) left_out_.push_back(cell);
    });
    if (static_cast<double>(left_out_.size()) > most) return {};
  }
  return left_out_;
}

Region AlignedTiles::box() const {
  if (across_.stripes.empty() || down_.stripes.empty()) return {};
  const int x = across_.stripes.front().first, y = down_.stripes.front().first;
  return {x, y, across_.stripes.back().end - x, down_.stripes.back().end - y};
}

std::uint64_t AlignedTiles::bytes() const {
  constexpr std::uint64_t bytes_a_pixel = 32, bytes_a_chunk = 8;
  return tiles_.bytes() + bytes_a_pixel * (across_.texels.size() + down_.texels.size()) +
         bytes_a_chunk * chunks_.size();
}

Cost AlignedTiles::pixel_cost() const {
  if (small_) return 12;
  constexpr Cost cell_cost = 128;
  return 2 + cell_cost * across_.stripes.size() * down_.stripes.size() / std::max<Cost>(cost_of(box(), 1), 1);
}

template <class Visit, class IsDone>
void AlignedTiles::for_each_cell(Region piece, const Visit& visit, const IsDone& is_done) const {
  const std::span<const CellStripe> columns = across_.crossing(piece.x, piece.width);
  std::array<const TileRef*, mosaic_width> tops;  // Of each column, in the chunk that the row is in.
  const TileRef* const* chunks = nullptr;
  for (const CellStripe& stripe : down_.crossing(piece.y, piece.height)) {
    const Row row = row_of(stripe);
    if (std::exchange(chunks, row.chunks) != row.chunks) {
      for (std::size_t i = 0; i < columns.size(); ++i) tops[i] = chunks[columns[i].chunk] + columns[i].in_chunk;
    }
    for (std::size_t i = 0; i < columns.size(); ++i) visit(tops[i][row.start]);
    if (is_done()) return;
  }
}

TileSurvey AlignedTiles::survey(Region piece) const {
  TileSurvey survey;
  for_each_cell(
      piece, [&](TileRef ref) { survey.add(tiles_[ref]); }, [&] { return survey.is_mixed(); });
  return survey;
}

void AlignedTiles::classify(Region part, std::vector<ShownColumns>& found) const {
  if (small_) return for_each_piece(part, mosaic_width, [&](Region piece) { survey(piece).report(piece, found); });
  for (const CellStripe& column : across_.crossing(part.x, part.width)) {
    const int x = std::max(column.first, part.x), width = std::min(column.end, part.x + part.width) - x;
    TileSurvey survey;
    for (const CellStripe& row : down_.crossing(part.y, part.height)) survey.add(tiles_[row_of(row).at(column)]);
    survey.report({x, part.y, width, part.height}, found);
  }
}

void AlignedTiles::paint(const PaintContext& context, Region part) const {
  if (!small_) return paint_tile_by_tile(context, part);
  for_each_piece(part, mosaic_width, [&](Region piece) { paint_as_mosaic(context, piece); });
}

void AlignedTiles::paint_as_mosaic(const PaintContext& context, Region piece) const {
  static_assert(mosaic_width * band_height <= Mosaic::capacity);
  Mosaic& mosaic = context.scratch.mosaic;
  TileSurvey survey;
  const auto survey_each = [&](const auto& take) {
    for_each_cell(
        piece,
        [&](TileRef ref) {
          survey.add(tiles_[ref]);
          take(ref);
        },
        [] { return false; });
  };
  if (tiles_.alike()) {
    const Pixel** corner = mosaic.corners.data();
    survey_each([&](TileRef ref) { *corner++ = tiles_[ref].texels.corner; });
    mosaic.make_like(tiles_[{}].texels);
  } else {
    Mosaic::Writer writer{mosaic};
    survey_each([&](TileRef ref) { writer.add(tiles_.in_cell(ref)); });
    writer.finish();
  }
  const auto columns = static_cast<int>(across_.crossing(piece.x, piece.width).size());
  const auto from = [](const Axis& axis, int pixel, int stride) {
    return MosaicAxis{&axis.stripe_at[pixel], &axis.texels[pixel], axis.stripe_at[pixel], stride};
  };
  context.kernels.mosaic(context.picture.part(piece), mosaic, from(across_, piece.x, 1), from(down_, piece.y, columns),
                         survey.mix(tiles_.ink()));
}

void AlignedTiles::paint_tile_by_tile(const PaintContext& context, Region part) const {
  const std::span<const CellStripe> columns = across_.crossing(part.x, part.width);
  std::array<Paste, 64> pastes;
  for (const CellStripe& row : down_.crossing(part.y, part.height)) {
    const int y = std::max(row.first, part.y), height = std::min(row.end, part.y + part.height) - y;
    const Block out = context.picture.part({0, y, context.picture.width, height});
    const Row cells = row_of(row);
    std::size_t count = 0;
    for (const CellStripe& column : columns) {
      const TileRef ref = cells.at(column);
      const FittedTile& tile = tiles_[ref];
      if (!tile.shows()) continue;
      const int x = std::max(column.first, part.x), width = std::min(column.end, part.x + part.width) - x;
      if (!unscaled_) {
        stretch_tile(context, {x, y, width, height}, ref);
        continue;
      }
      const CellTexels texels = tiles_.in_cell(ref);
      const Pixel* corner = &texels.at(across_.texels[x], down_.texels[y]);
      pastes[count++] = {corner, texels.across, texels.down, x, width, texels.factors, tile.mix};
      if (count == pastes.size()) context.kernels.paste_each(out, {pastes.data(), std::exchange(count, 0)});
    }
    context.kernels.paste_each(out, {pastes.data(), count});
  }
}

void AlignedTiles::stretch_tile(const PaintContext& context, Region place, TileRef ref) const {
  const FittedTile& tile = tiles_[ref];
  Lookup from{{tile.texels.corner, tiles_.cell().width, tiles_.cell().height, tile.texels.down},
              &(ref.flip_x != 0 ? across_.mirrored : across_.texels)[place.x],
              &(ref.flip_y != 0 ? down_.mirrored : down_.texels)[place.y]};
  from.transposed = ref.flip_diagonal != 0;
  if (from.transposed) std::swap(from.u, from.v);
  context.kernels.stretch(context.picture.part(place), from, {tile.texels.factors, tile.mix});
}

}  // namespace diorama
