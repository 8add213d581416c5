#include "side/loose_tiles.hpp"

#include "scene/art_facts.hpp"

namespace diorama {
namespace {

/// The rectangle around a turned piece grows with the square of its width.
constexpr int upright_piece_width = 512, turned_piece_width = 64;
/// In pixels. An upright tile that is wider is painted faster on its own.
constexpr double widest_in_strips = 48;
/// Bounds the work for one pixel. It takes a tile 256 cells wide and high to meet it.
constexpr double most_cells_a_point = 1 << 16;
/// The bound where a view holds `countless` cells and more than this to a pixel, as only a layer that repeats can.
constexpr double most_specks_a_point = 256, countless = 1 << 26;
/// Starting on a piece takes about as long as looking at this many cells.
constexpr double cells_a_piece = 64;

constexpr Cost piece_cost = 768, line_cost = 64, cell_cost = 4, tile_cost = 80, slice_cost = 64, quad_cost = 256;

constexpr int farthest_overhang = 1 << 30;

double count_of(Region cells) { return std::max(1.0 * cells.width, 0.0) * std::max(cells.height, 0); }

bool is_whole(Vec2 v) {
  const auto holds = [](double value) {
    return value == std::floor(value) && std::abs(value) <= MosaicGrid::longest_side;
  };
  return holds(v.x) && holds(v.y);
}

bool is_whole(const Rect& box) {
  return is_whole(Vec2{box.x, box.y}) && is_whole(Vec2{box.width, box.height}) && box.width > 0 && box.height > 0;
}

bool has_whole_corners(const Lattice& lattice) {
  return std::ranges::all_of(std::array<Point, 4>{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
                             [&](Point cell) { return is_whole(lattice.corner(cell)); });
}

}  // namespace

/// Tiles of one shape that stand side by side on a line, and so are painted as one mosaic.
class LooseTiles::Strip {
 public:
  /// `pitch` goes from one cell of the line to the next.
  Strip(const LooseTiles& tiles, const PaintContext& context, Region piece, Vec2 pitch)
      : tiles_(tiles),
        context_(context),
        piece_(piece),
        pitch_(pitch.y == 0 ? pitch.x : 0),
        mosaic_(context.scratch.mosaic) {}

  /// Takes the line's cell number `index`, and first paints those before it if it cannot join them.
  void add(int index, Vec2 corner, const Look& look) {
    constexpr int widest_gap = 4;
    const int count = mosaic_.count(), gap = index - first_index_ - count;
    if (count > 0 && look.box == shape_ && gap <= widest_gap && count + gap < most_) {
      for (int i = 0; i < gap; ++i) mosaic_.add({.factors = look.texels.factors});
    } else {
      paint();
      first_index_ = index;
      corner_ = corner + Vec2{look.box.x, look.box.y};
      shape_ = look.box;
      most_ = pitch_ > 0 ? floor_within(MosaicGrid::longest_side / pitch_, 1, Mosaic::capacity) : 1;
    }
    mosaic_.add(look.texels);
  }

  /// Leaves the strip empty.
  void paint() {
    const int count = mosaic_.count();
    if (count == 0) return;
    mosaic_.finish();
    Mosaic& cells = context_.scratch.mosaic;
    if (count == 1) return paint_slice(cells, 1, 0, shape_.width);
    // Tiles that overlap go on in slices that do not. Each slice lies over the next one of the tile before it.
    double left = std::floor((shape_.width - 1) / pitch_) * pitch_;
    for (int shift = static_cast<int>(left); left >= 0; left -= pitch_, shift = -static_cast<int>(pitch_)) {
      for (int i = 0; i < count && shift != 0; ++i) cells.corners[i] += shift * cells.across[i];
      paint_slice(cells, count, left, pitch_);
    }
  }

 private:
  /// Paints what lies from `left` on in each tile, in cells that are `spacing` apart.
  void paint_slice(const Mosaic& cells, int count, double left, double spacing) const {
    const Rect area{corner_.x + left, corner_.y, count * spacing, shape_.height};
    const Region part = pixels_centred_in(tiles_.view_.to_picture.bounds(area), piece_);
    context_.meter.add(slice_cost + Cost{2} * count + cost_of(part, tiles_.upright_ ? 4 : 6));
    if (part.empty()) return;
    const MosaicGrid grid{{static_cast<int>(area.x), static_cast<int>(area.y)},
                          {count, 1},
                          {static_cast<int>(spacing), static_cast<int>(area.height)},
                          static_cast<int>(std::min(shape_.width - left, spacing))};
    context_.kernels.placed_mosaic(context_.picture.part(part), {part.x, part.y}, cells, grid, tiles_.gradients_[0],
                                   tiles_.gradients_[1], tiles_.view_.ink.mix);
  }

  const LooseTiles& tiles_;
  const PaintContext& context_;
  Region piece_;
  double pitch_;
  Mosaic::Writer mosaic_;
  int first_index_ = 0, most_ = 0;
  Vec2 corner_;  // Of the first tile's picture.
  Rect shape_;
};

void LooseTiles::lay_out(const TileView& view, std::optional<int> seam) {
  view_ = view;
  seam_ = seam;
  to_layer_ = view.to_layer();
  gradients_ = view.gradients();
  upright_ = view.to_picture.b == 0 && view.to_picture.c == 0;
  find_looks();
  limit_reach();
  canvas_warp_ = CanvasWarp{view};
  pasting_ = choose_pasting();
}

LooseTiles::Pasting LooseTiles::choose_pasting() const {
  const auto all_shown = [this](const auto& holds) {
    return std::ranges::all_of(looks_, [&](const Look& look) { return look.ref.tile == 0 || holds(look); });
  };
  if (!all_shown([](const Look& look) { return look.on_whole_texels; })) return Pasting::nowhere;
  if (upright_ && view_.to_picture.a == 1 && view_.to_picture.d == 1) return Pasting::on_picture;
  // Blending rounds, so tiles may meet one another before they meet the picture only if none shows through another.
  const bool crisp =
      all_shown([](const Look& look) { return look.material.can_hide() && !look.material.coverage->translucent(); });
  return crisp && canvas_warp_.pays() ? Pasting::on_canvas : Pasting::nowhere;
}

void LooseTiles::find_looks() {
  const TileLayer& layer = *view_.layer;
  const bool whole_corners = has_whole_corners(layer.lattice()) && view_.is_near_origin();
  looks_.resize(1);
  tiles_.resize(std::max(tiles_.size(), layer.tiles()->size() + 1));
  TileLayerAccess::for_each_in_use(layer, [&](TileRef ref) { tiles_[ref.tile] = {}; });
  TileLayerAccess::for_each_in_use(layer, [&](TileRef ref) {
    const Tile& tile = *layer.tile(ref);
    const Frame& frame = tile.image.at(view_.time);
    const TextureData* texture = TextureData::of(frame.image);
    Look& look = looks_.emplace_back();  // Even if it is not used, so that an animation allocates nothing.
    if (texture == nullptr || texture->coverage.empty()) return;
    const Texels& texels = texture->texels;
    TileLooks& of_tile = tiles_[ref.tile];
    look.ref = ref;
    look.next = std::exchange(of_tile.first, static_cast<int>(looks_.size()) - 1);
    look.material = {texels, &texture->coverage, {faded(view_.ink.factors, tile.opacity), view_.ink.mix}};
    look.in_cell = frame_in_cell(tile, frame, ref, layer.lattice().cell);
    look.box = look.in_cell.bounds(rect_at({}, to_vec(texels.size())));
    const double overhang = std::max(-look.box.y, look.box.bottom() - layer.lattice().cell.y);
    of_tile.overhang = std::max(of_tile.overhang, ceil_within(overhang, 0, farthest_overhang));
    // A plain colour is a single texel, which is the same however it is stretched.
    const bool plain = texels.size() == Size{1, 1};
    const CellTexels upright{texels.data, plain ? 0 : 1, plain ? 0 : texels.stride, look.material.ink.factors};
    look.texels = flipped(upright, texels.size(), ref);
    look.on_whole_texels = whole_corners && ref.sixths == 0 && is_whole(look.box) &&
                           (plain || size_of(tile, frame, layer.lattice().cell) == to_vec(frame.size()));
  });
}

void LooseTiles::limit_reach() {
  const Lattice& lattice = view_.layer->lattice();
  reach_ = rect_at({}, lattice.cell);
  for (const Look& look : looks_) reach_ = united(reach_, look.box);
  const double in_layer = view_.layer->repeat() == Repeat::none ? count_of(view_.layer->extent()) : infinity;
  const auto cells_within = [&](const Rect& reach) {
    return std::min(count_of(cells_with_corner_in(lattice, reach)), in_layer);
  };
  const Region picture{0, 0, view_.picture.width, view_.picture.height};
  const double in_view = count_of(TileLayerAccess::cells_reaching(*view_.layer, area_under(picture)));
  const bool are_specks =
      view_.layer->repeat() != Repeat::none && in_view > std::max(countless, most_specks_a_point * count_of(picture));
  const double most = std::max(are_specks ? most_specks_a_point : most_cells_a_point,
                               4 * cells_within({}));  // A stagger alone can be that long.
  while (cells_within(reach_) > most && std::isfinite(reach_.width + reach_.height)) {
    reach_ = {reach_.x / 2, reach_.y / 2, reach_.width / 2, reach_.height / 2};
  }
  cells_a_point_ = cells_within(reach_);
}

Rect LooseTiles::area_under(Region piece) const {
  const Rect area = to_layer_.bounds(centres_of(piece));
  const Vec2 rounding = view_.layer->lattice().cell / 1024;
  return {area.x - rounding.x, area.y - rounding.y, area.width + 2 * rounding.x, area.height + 2 * rounding.y};
}

Rect LooseTiles::corners_reaching(const Rect& area) const {
  return {area.x - reach_.right(), area.y - reach_.bottom(), area.width + reach_.width, area.height + reach_.height};
}

Region LooseTiles::cells_reaching(const Rect& area) const {
  const TileLayer& layer = *view_.layer;
  return intersection(cells_with_corner_in(layer.lattice(), corners_reaching(area)),
                      TileLayerAccess::cells_reaching(layer, area));
}

void LooseTiles::paint(const PaintContext& context, Region part) const {
  CellReader reader{*view_.layer};
  if (pasting_ == Pasting::on_picture) {
    const Vec2 centre = Vec2{part.x + 0.5, part.y + 0.5} - view_.to_picture.origin();
    const Point corner{texel_at(centre.x), texel_at(centre.y)};
    paste_on({context.picture.part(part), corner}, context, reader);
    return;
  }
  if (pasting_ == Pasting::on_canvas) {
    return for_each_piece(part, canvas_warp_.piece_width(), [&](Region piece) {
      const TileCanvas canvas = canvas_warp_.canvas_for(context, piece);
      context.kernels.fill(canvas.block, 0);
      if (paste_on(canvas, context, reader)) canvas_warp_.paint(context, canvas, piece, {});
    });
  }
  for_each_piece(part, upright_ ? upright_piece_width : turned_piece_width, [&](Region piece) {
    const double pixel_by_pixel = count_of(piece) * (cells_a_point_ + cells_a_piece);
    if (count_of(cells_reaching(area_under(piece))) <= pixel_by_pixel) return paint_piece(context, reader, piece);
    for (int y = piece.y; y < piece.y + piece.height; ++y) {
      for (int x = piece.x; x < piece.x + piece.width; ++x) paint_piece(context, reader, {x, y, 1, 1});
    }
  });
}

template <class Visit>
void LooseTiles::for_each_touching(CellReader& reader, CostMeter& meter, const CellLine& line, const Rect& area,
                                   const Visit& visit) const {
  Cost cost = line_cost + cell_cost * line.count;
  const Lattice& lattice = view_.layer->lattice();
  const Vec2 start = lattice.corner(line.first), pitch = lattice.corner(line.at(1)) - start;
  // Most lines are in range only for the sake of a few large tiles, which this tells from the rest at a glance.
  const double gap = pitch.y == 0 ? std::max(start.y - area.bottom(), area.y - start.y - lattice.cell.y) : -infinity;
  const int least_overhang = ceil_within(gap, 0, farthest_overhang);
  reader.for_each(line, [&](int index, TileRef ref) {
    const TileLooks& tile = tiles_[ref.tile];
    if (tile.overhang < least_overhang) return;
    int found = tile.first;
    while (looks_[found].ref != ref && found != 0) found = looks_[found].next;
    const Look& look = looks_[found];
    const Vec2 corner = start + pitch * index;
    if (found != 0 && look.box.overlaps({area.x - corner.x, area.y - corner.y, area.width, area.height})) {
      cost += tile_cost;
      visit(index, corner, look);
    }
  });
  meter.add(cost);
}

bool LooseTiles::paste_on(const TileCanvas& canvas, const PaintContext& context, CellReader& reader) const {
  const Rect area = centres_of(canvas.area());
  const Cost most_pasted = cost_of(canvas.area(), 1);
  Cost pasted = 0;
  bool any = false;
  for_each_line(view_.layer->lattice(), cells_reaching(area), corners_reaching(area), [&](const CellLine& line) {
    for_each_touching(reader, context.meter, line, area, [&](int /*index*/, Vec2 corner, const Look& look) {
      const Region place{static_cast<int>(corner.x + look.box.x), static_cast<int>(corner.y + look.box.y),
                         static_cast<int>(look.box.width), static_cast<int>(look.box.height)};
      pasted += std::min(cost_of(place, 1), most_pasted);
      canvas.paste(context.kernels, look.texels, place, look.material.ink_for(false).mix);
      any = true;
    });
    context.meter.add(std::exchange(pasted, 0));
  });
  return any;
}

void LooseTiles::paint_piece(const PaintContext& context, CellReader& reader, Region piece) const {
  const Lattice& lattice = view_.layer->lattice();
  const Rect area = area_under(piece);
  context.meter.add(piece_cost);
  const double widest = upright_ ? widest_in_strips / std::abs(view_.to_picture.a) : infinity;
  for_each_line(lattice, cells_reaching(area), corners_reaching(area), [&](const CellLine& line) {
    Strip strip{*this, context, piece, lattice.corner(line.step) - lattice.corner({})};
    for_each_touching(reader, context.meter, line, area, [&](int index, Vec2 corner, const Look& look) {
      if (look.on_whole_texels && look.box.width <= widest) return strip.add(index, corner, look);
      strip.paint();
      paint_quad(context, piece, line.at(index), look);
    });
    strip.paint();
  });
}

void LooseTiles::paint_quad(const PaintContext& context, Region piece, Point cell, const Look& look) const {
  Affine to_layer = look.in_cell;
  const Vec2 corner = view_.layer->lattice().corner(cell);
  to_layer.tx += corner.x;
  to_layer.ty += corner.y;
  const auto quad = Quad::place(look.material, view_.to_picture * to_layer, view_.picture);
  const Region part = quad ? intersection(quad->box(), piece) : Region{};
  context.meter.add(quad_cost);
  if (part.empty()) return;
  context.meter.add(cost_of(part, quad->pixel_cost()));
  quad->paint(context, part, false);
}

}  // namespace diorama
