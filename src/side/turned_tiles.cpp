#include "side/turned_tiles.hpp"

namespace diorama {
namespace {

constexpr int surveyed_width = 32, painted_width = 64;
/// The side of a cell, in texels, below which a mosaic is faster than a paste for each.
constexpr int smallest_pasted = 8;

bool outnumber_pixels(Region cells, Region piece) {
  return std::int64_t{cells.width} * cells.height > std::int64_t{2} * piece.width * band_height;
}

}  // namespace

void TurnedTiles::lay_out(const TileView& view) {
  layer_ = view.layer;
  tiles_.find(view);
  to_cells_ = Affine{1.0 / tiles_.cell().width, 0, 0, 1.0 / tiles_.cell().height} * view.to_layer();
  canvas_warp_ = CanvasWarp{view};
  gradients_ = view.gradients();
  box_ = view.box();
}

Cost TurnedTiles::pixel_cost() const {
  const double cells_a_pixel = std::abs(to_cells_.a * to_cells_.d - to_cells_.b * to_cells_.c);
  return 8 + static_cast<Cost>(confine(48 * cells_a_pixel, 0, 48));
}

Region TurnedTiles::cells_under(Region piece) const {
  constexpr double rounding = 0x1p-16;
  constexpr int farthest = (1 << 30) - 1;
  const Rect area = to_cells_.bounds(centres_of(piece));
  const auto cell = [](double place) { return floor_within(place, -farthest, farthest); };
  const int x = cell(area.x - rounding), y = cell(area.y - rounding);
  return {x, y, cell(area.right() + rounding) + 1 - x, cell(area.bottom() + rounding) + 1 - y};
}

void TurnedTiles::classify(Region part, std::vector<ShownColumns>& found) const {
  CellReader reader{*layer_};
  for_each_piece(part, surveyed_width, [&](Region piece) {
    const Region cells = cells_under(piece);
    if (outnumber_pixels(cells, piece)) return Painter::classify(piece, found);
    TileSurvey survey;
    for (int y = cells.y; y < cells.y + cells.height && !survey.is_mixed(); ++y) {
      reader.for_each(CellLine{{cells.x, y}, {1, 0}, cells.width}, [&](int, TileRef ref) { survey.add(tiles_[ref]); });
    }
    survey.report(piece, found);
  });
}

void TurnedTiles::paint(const PaintContext& context, Region part) const {
  static_assert(2 * painted_width * band_height <= Mosaic::capacity);
  CellReader reader{*layer_};
  if (canvas_warp_.pays() && std::min(tiles_.cell().width, tiles_.cell().height) >= smallest_pasted) {
    for_each_piece(part, canvas_warp_.piece_width(), [&](Region piece) { paint_by_canvas(context, reader, piece); });
    return;
  }
  for_each_piece(part, painted_width, [&](Region piece) {
    const Region cells = cells_under(piece);
    const Vec2 size = to_vec(Size{cells.width, cells.height}) * to_vec(tiles_.cell());
    if (outnumber_pixels(cells, piece) || std::max(size.x, size.y) > MosaicGrid::longest_side) {
      paint_pixel_by_pixel(context, reader, piece);
    } else {
      paint_as_mosaic(context, reader, piece, cells);
    }
  });
}

void TurnedTiles::paint_by_canvas(const PaintContext& context, CellReader& reader, Region piece) const {
  const TileCanvas canvas = canvas_warp_.canvas_for(context, piece);
  const Region cells = cells_under(piece);
  const Size cell = tiles_.cell();
  TileSurvey survey;
  reader.for_each(cells, [&](Point /*cell*/, TileRef ref) { survey.add(tiles_[ref]); });
  if (!survey.all_show()) context.kernels.fill(canvas.block, 0);
  reader.for_each(cells, [&](Point at, TileRef ref) {
    if (!tiles_[ref].shows()) return;
    CellTexels texels = tiles_.in_cell(ref);
    if (!tiles_.any_faded()) texels.factors = untinted;
    canvas.paste(context.kernels, texels, {at.x * cell.width, at.y * cell.height, cell.width, cell.height}, Ink::copy);
  });
  canvas_warp_.paint(context, canvas, piece, {tiles_.any_faded() ? untinted : ink().factors, survey.mix(ink())});
}

void TurnedTiles::paint_as_mosaic(const PaintContext& context, CellReader& reader, Region piece, Region cells) const {
  Mosaic::Writer mosaic{context.scratch.mosaic};
  TileSurvey survey;
  reader.for_each(cells, [&](Point /*cell*/, TileRef ref) {
    survey.add(tiles_[ref]);
    mosaic.add(tiles_.in_cell(ref));
  });
  const Size cell = tiles_.cell();
  const MosaicGrid grid{{cells.x * cell.width, cells.y * cell.height}, {cells.width, cells.height}, cell, cell.width};
  context.kernels.placed_mosaic(context.picture.part(piece), {piece.x, piece.y}, mosaic.finish(), grid, gradients_[0],
                                gradients_[1], survey.mix(tiles_.ink()));
}

void TurnedTiles::paint_pixel_by_pixel(const PaintContext& context, CellReader& reader, Region piece) const {
  const Size size = tiles_.cell();
  Pixel* row = context.scratch.row.data();
  for (int y = piece.y; y < piece.y + piece.height; ++y) {
    const Ramp across = gradients_[0].along_row(y), down = gradients_[1].along_row(y);
    for (int x = 0; x < piece.width; ++x) {
      const Point place{texel_at(across.at(piece.x + x)), texel_at(down.at(piece.x + x))};
      const Point cell{floor_divide(place.x, size.width), floor_divide(place.y, size.height)};
      const CellTexels texels = tiles_.in_cell(reader.at(cell));
      const Pixel texel = texels.at(place.x - cell.x * size.width, place.y - cell.y * size.height);
      row[x] = texels.factors == untinted ? texel : modulate(texel, texels.factors);
    }
    context.kernels.paste(context.picture.part({piece.x, y, piece.width, 1}), row, 0, {.mix = tiles_.ink().mix});
  }
}

}  // namespace diorama
