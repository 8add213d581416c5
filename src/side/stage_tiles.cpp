#include "scene/art_facts.hpp"
#include "scene/tile_access.hpp"
#include "side/stage.hpp"

namespace diorama {
namespace {

/// Adds tiles as stamps of their own: the way for those that overhang, turn or sort among sprites.
class TileStamper {
 public:
  /// Of one layer's items, those of an earlier pass are painted first.
  enum Pass : std::uint64_t { under_sheet = 0, sheet = 1ULL << 62, over_sheet = 2ULL << 62 };

  TileStamper(const Stage& stage, const TileLayer& layer)
      : stage_(stage),
        layer_(layer),
        lattice_(layer.lattice()),
        // The epsilon goes along the layer's axes, not each tile's, so a mirrored tile leaves no gap beside a plain
        // one.
        to_picture_(with_epsilon(stage.to_picture)),
        order_(paint_order(stage.scene, stage.slot)) {}

  void stamp_all(Region cells) const {
    TileLayerAccess::for_each_shown(layer_, cells, [this](Point cell, TileRef ref) {
      const auto stamp = place(cell, ref);
      if (!stamp) return;
      const SceneData& scene = stage_.scene;
      const double foot = (scene.worlds[stage_.slot] * tile_foot(lattice_, cell, *layer_.tile(ref))).y;
      stage_.list.set_order(scene.style(stage_.slot).sort_by_foot ? paint_order(scene, stage_.slot, foot) : order_,
                            paint_rank(lattice_, cell));
      stage_.list.add_stamp(*stamp);
    });
  }

  /// One sheet for the tiles that fit their cells, and stamps for any others in `cells`.
  void stamp_around_sheet(Region cells) const {
    stage_.list.set_order(order_, sheet);
    const TileSheet& tiles = stage_.list.add_tiles(layer_, to_picture_, stage_.ink, stage_.scene.time);
    TileLayerAccess::for_each_shown(layer_, cells, [&](Point cell, TileRef ref) {
      if (tiles.holds(ref)) return;
      if (const auto stamp = place(cell, ref)) stamp_misfit(*stamp, cell);
    });
  }

 private:
  [[nodiscard]] std::optional<Stamp> place(Point cell, TileRef ref) const {
    const Tile& tile = *layer_.tile(ref);
    const Frame& frame = tile.image.at(stage_.scene.time);
    const TextureData* texture = TextureData::of(frame.image);
    if (texture == nullptr) return {};
    Affine to_layer = frame_in_cell(tile, frame, ref, lattice_.cell);
    const Vec2 corner = lattice_.corner(cell);
    to_layer.tx += corner.x;
    to_layer.ty += corner.y;
    return Stamp::place(stage_.look(*texture, faded(stage_.ink.factors, tile.opacity)), to_picture_ * to_layer,
                        stage_.list.picture());
  }

  /// A tile lies over the cells that are painted before its own, and under the rest.
  void stamp_misfit(const Stamp& stamp, Point cell) const {
    const Size picture = stage_.list.picture();
    const Rect own = to_picture_.bounds(rect_at(lattice_.corner(cell), lattice_.cell));
    const bool downward = (to_picture_.d > 0) != lattice_.bottom_to_top,
               rightward = (to_picture_.a > 0) != lattice_.right_to_left;
    const int top = ceil_within(own.y - 0.5, 0, picture.height),
              bottom = ceil_within(own.bottom() - 0.5, 0, picture.height);
    const int side = ceil_within((rightward ? own.right() : own.x) - 0.5, 0, picture.width);
    const auto add_part = [&](Region window, bool earlier) {
      Stamp part = stamp;
      part.clip(window);
      stage_.list.set_order(order_, (earlier ? over_sheet : under_sheet) | paint_rank(lattice_, cell));
      stage_.list.add_stamp(part);
    };
    add_part({0, 0, picture.width, top}, downward);
    add_part({0, top, side, bottom - top}, rightward);
    add_part({side, top, picture.width - side, bottom - top}, !rightward);
    add_part({0, bottom, picture.width, picture.height - bottom}, !downward);
  }

  const Stage& stage_;
  const TileLayer& layer_;
  const Lattice& lattice_;
  Affine to_picture_;
  PaintOrder order_;
};

bool all_fit(const TileLayer& layer, double time) {
  bool all = true;
  TileLayerAccess::for_each_in_use(
      layer, [&](TileRef ref) { all = all && fits(*layer.tile(ref), layer.lattice().cell, time); });
  return all;
}

bool too_many_to_stamp(const Stage& stage, const TileLayer& layer, Region cells) {
  const double most = stage.most_stamps();
  if (1.0 * cells.width * cells.height <= most) return false;
  return layer.repeat() != Repeat::none || TileLayerAccess::count_filled(layer, cells, most + 1) > most;
}

Pixel sample_tiles(const TileLayer& layer, Vec2 point, double time) {
  const Lattice& lattice = layer.lattice();
  const Point cell = lattice.cell_at(point);
  const TileRef ref = layer.at(TileLayerAccess::stored_cell(layer, cell));
  if (ref.tile == 0) return 0;
  const Tile& tile = *layer.tile(ref);
  const Frame& frame = tile.image.at(time);
  const TextureData* texture = TextureData::of(frame.image);
  if (texture == nullptr) return 0;
  const Vec2 texel =
      frame_in_cell(tile, frame, ref, lattice.cell).inverse().value_or(Affine{}) * (point - lattice.corner(cell));
  const Texels& texels = texture->texels;
  return faded(texels.at(floor_within(texel.x, 0, texels.width - 1), floor_within(texel.y, 0, texels.height - 1)),
               tile.opacity);
}

/// Paints the tiles in view at 1:1 and filters that as one image, so that no tile's edge leaves a seam.
/// False, with nothing added, if they are so reduced that the image would be much larger than the picture.
bool stamp_flattened(const Stage& stage, const TileLayer& layer) {
  const Rect seen = stage.seen(), filled = TileLayerAccess::bounds(layer).value_or(Rect{});
  const auto clip = [](double low, double high, double least, double most, bool endless) {
    low = std::floor(low) - 1;
    high = std::ceil(high) + 1;
    return endless ? Vec2{low, high} : Vec2{std::max(low, std::floor(least)), std::min(high, std::ceil(most))};
  };
  const Vec2 across = clip(seen.x, seen.right(), filled.x, filled.right(), repeats_x(layer.repeat()));
  const Vec2 down = clip(seen.y, seen.bottom(), filled.y, filled.bottom(), repeats_y(layer.repeat()));
  const Vec2 corner{across.x, down.x}, size = Vec2{across.y, down.y} - corner, picture = to_vec(stage.list.picture());
  if (!(size.x >= 1 && size.y >= 1)) return true;
  if (size.x * size.y > std::max(9 * picture.x * picture.y, 0x1p20) || !stage.offstage.has_room(size.x * size.y))
    return false;

  const Block block = stage.offstage.take({static_cast<int>(size.x), static_cast<int>(size.y)});
  DisplayList& flat = stage.offstage.list;
  flat.reset(block.size());
  stage_tiles(
      {stage.engine, stage.offstage, flat, stage.scene, stage.slot, Affine::from(-corner), {stage.ink.factors}, false},
      layer);
  stage.offstage.compositor.paint(stage.engine, flat, {block, Pixel{0}});
  stage.list.add_stamp(
      {.texels = {block.data, block.width, block.height, block.width}, .ink = {.mix = stage.ink.mix}, .linear = true},
      with_epsilon(stage.to_picture * Affine::from(corner)));
  return true;
}

}  // namespace

void stage_tiles(const Stage& stage, const TileLayer& layer) {
  if (layer.extent().empty()) return;
  const Affine to_picture = with_epsilon(stage.to_picture);
  const bool as_one = !stage.scene.style(stage.slot).sort_by_foot;
  const bool unscaled = TileLayerAccess::unscaled(layer),
             filters = stage.linear && !(unscaled && is_pixel_aligned(to_picture));
  if (as_one && filters && unscaled && stamp_flattened(stage, layer)) return;

  const TileStamper stamper{stage, layer};
  const bool can_be_sheet = as_one && TileLayerAccess::plain(layer) && to_picture.b == 0 && to_picture.c == 0;
  const bool is_sheet = can_be_sheet && all_fit(layer, stage.scene.time);
  if (is_sheet && !filters) return stamper.stamp_around_sheet({});

  const Region cells = TileLayerAccess::cells_reaching(layer, stage.seen());
  if (!too_many_to_stamp(stage, layer, cells))
    return can_be_sheet && !filters ? stamper.stamp_around_sheet(cells) : stamper.stamp_all(cells);
  if (is_sheet) return stamper.stamp_around_sheet({});
  stage.add_sampled([&](Vec2 point) { return sample_tiles(layer, point, stage.scene.time); });
}

}  // namespace diorama
