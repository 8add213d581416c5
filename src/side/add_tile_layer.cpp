#include "scene/art_facts.hpp"
#include "scene/drawables/tile_layer.hpp"
#include "side/node_context.hpp"

namespace diorama {
namespace {

/// Up to this many tiles are quads, which can hide what is behind them. More take too long to list on one thread.
constexpr int few_tiles = 2048;

double area_of(Region cells) { return 1.0 * cells.width * cells.height; }

TileView tile_view(const NodeContext& node, const TileLayer& layer) {
  return {&layer, with_epsilon(node.to_picture), node.list.picture(), node.ink, node.scene.time, node.exact_runs};
}

/// True if the tiles must be quads wherever they are not aligned. A mirrored quad is filtered even at 1:1.
bool keeps_quads(const NodeContext& node, const TileLayer& layer) {
  bool any_flipped = false;
  if (node.linear)
    TileLayerAccess::for_each_in_use(layer, [&](TileRef ref) { any_flipped |= ref != TileRef{ref.tile}; });
  return node.exact_runs || any_flipped;
}

/// Adds tiles as quads of their own: the way for a few, and for those that sort among sprites.
class TileEmitter {
 public:
  /// Of one layer's items, those of an earlier pass are painted first.
  enum Pass : std::uint64_t { under_aligned = 0, aligned = 1ULL << 62, over_aligned = 2ULL << 62 };

  TileEmitter(const NodeContext& node, const TileLayer& layer)
      : node_(node),
        layer_(layer),
        lattice_(layer.lattice()),
        // Along the layer's axes, not each tile's, so that a mirrored tile leaves no gap beside a plain one.
        to_picture_(with_epsilon(node.to_picture)),
        order_(paint_order(node.scene, node.slot)) {}

  void add_as_quads(Region cells) const {
    if (layer_.repeat() != Repeat::none) node_.engine.budget.spend(cost_of(cells, cell_lookup_cost));
    TileLayerAccess::for_each_shown(layer_, cells, [this](Point cell, TileRef ref) {
      const auto quad = place(cell, ref);
      if (!quad) return;
      const SceneData& scene = node_.scene;
      const double foot = (scene.worlds[node_.slot] * tile_foot(lattice_, cell, *layer_.tile(ref))).y;
      node_.list.set_order(scene.style(node_.slot).sort_by_foot ? paint_order(scene, node_.slot, foot) : order_,
                           paint_rank(lattice_, cell));
      node_.add_quad(*quad);
    });
  }

  /// One item for the tiles that fit their cells, and quads for the others in `cells` if they are few.
  void add_aligned(Region cells) const {
    node_.engine.budget.spend(cost_of(cells, 4));
    const TileView view = tile_view(node_, layer_);
    auto& tiles = node_.painters.take<AlignedTiles>();
    tiles.lay_out(view);
    node_.painters.pay_for(tiles, node_.engine.budget);
    const double few = keeps_quads(node_, layer_) ? infinity : std::max(1.0 * few_tiles, area_of(cells) / 16);
    const auto left_out = tiles.find_left_out(layer_, cells, few);
    if (!left_out) return node_.add_painter<LooseTiles>(view, tiles.seam());

    node_.list.set_order(order_, aligned);
    node_.list.add_painter(tiles);
    for (const Point cell : *left_out) {
      const TileRef ref = layer_.at(TileLayerAccess::stored_cell(layer_, cell));
      if (const auto quad = place(cell, ref)) add_overhanging(*quad, cell);
    }
  }

 private:
  [[nodiscard]] std::optional<Quad> place(Point cell, TileRef ref) const {
    const Tile& tile = *layer_.tile(ref);
    const Frame& frame = tile.image.at(node_.scene.time);
    const TextureData* texture = TextureData::of(frame.image);
    if (texture == nullptr) return {};
    Affine to_layer = frame_in_cell(tile, frame, ref, lattice_.cell);
    const Vec2 corner = lattice_.corner(cell);
    to_layer.tx += corner.x;
    to_layer.ty += corner.y;
    return Quad::place(node_.material(*texture, faded(node_.ink.factors, tile.opacity)), to_picture_ * to_layer,
                       node_.list.picture());
  }

  /// A tile lies over the cells that are painted before its own, and under the rest.
  void add_overhanging(const Quad& quad, Point cell) const {
    const Size picture = node_.list.picture();
    const Rect own = to_picture_.bounds(rect_at(lattice_.corner(cell), lattice_.cell));
    const bool downward = (to_picture_.d > 0) != lattice_.bottom_to_top,
               rightward = (to_picture_.a > 0) != lattice_.right_to_left;
    const int top = ceil_within(own.y - 0.5, 0, picture.height),
              bottom = ceil_within(own.bottom() - 0.5, 0, picture.height);
    const int side = ceil_within((rightward ? own.right() : own.x) - 0.5, 0, picture.width);
    const auto add_part = [&](Region window, bool earlier) {
      Quad part = quad;
      part.scissor(window);
      node_.list.set_order(order_, (earlier ? over_aligned : under_aligned) | paint_rank(lattice_, cell));
      node_.add_quad(part);
    };
    add_part({0, 0, picture.width, top}, downward);
    add_part({0, top, side, bottom - top}, rightward);
    add_part({side, top, picture.width - side, bottom - top}, !rightward);
    add_part({0, bottom, picture.width, picture.height - bottom}, !downward);
  }

  const NodeContext& node_;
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

bool has_more_than(double most, const TileLayer& layer, Region cells) {
  if (area_of(cells) <= most) return false;
  return layer.repeat() != Repeat::none || TileLayerAccess::count_filled(layer, cells, most + 1) > most;
}

/// Paints the tiles in view at 1:1 and filters that as one image, so that no tile's edge leaves a seam.
/// False, with nothing added, if they are so reduced that the image would be much larger than the picture.
bool add_prerendered(const NodeContext& node, const TileLayer& layer) {
  const Rect area = node.visible_area(), filled = TileLayerAccess::bounds(layer).value_or(Rect{});
  const auto visible_part = [](double low, double high, double least, double most, bool endless) {
    low = std::floor(low) - 1;
    high = std::ceil(high) + 1;
    return endless ? Vec2{low, high} : Vec2{std::max(low, std::floor(least)), std::min(high, std::ceil(most))};
  };
  const Vec2 across = visible_part(area.x, area.right(), filled.x, filled.right(), repeats_x(layer.repeat()));
  const Vec2 down = visible_part(area.y, area.bottom(), filled.y, filled.bottom(), repeats_y(layer.repeat()));
  const Vec2 corner{across.x, down.x}, size = Vec2{across.y, down.y} - corner, picture = to_vec(node.list.picture());
  if (!(size.x >= 1 && size.y >= 1)) return true;
  const double limit = std::max(9 * picture.x * picture.y, 0x1p20);
  if (size.x * size.y > limit || !node.offscreen.has_room(size.x * size.y)) return false;

  // Room for all of the layer that this view can hold, so that panning further onto it does not allocate.
  const Vec2 most{repeats_x(layer.repeat()) ? area.width : std::min(area.width, filled.width),
                  repeats_y(layer.repeat()) ? area.height : std::min(area.height, filled.height)};
  const auto most_pixels = static_cast<std::int64_t>(confine((most.x + 4) * (most.y + 4), 0, limit));
  const Block block = node.offscreen.take({static_cast<int>(size.x), static_cast<int>(size.y)}, most_pixels);
  DisplayList& layer_list = node.offscreen.list;
  PainterPool& painters = node.offscreen.painters;
  painters.reset();
  layer_list.reset(block.size());
  const Affine to_block = Affine::from(-corner);
  const Ink unblended{node.ink.factors};
  add_tile_layer({node.engine, node.offscreen, painters, layer_list, node.scene, node.slot, to_block, unblended, false},
                 layer);
  node.offscreen.compositor.paint(node.engine, layer_list, {block, Pixel{0}});
  node.list.add_quad(
      {.texels = {block.data, block.width, block.height, block.width}, .ink = {.mix = node.ink.mix}, .linear = true},
      with_epsilon(node.to_picture * Affine::from(corner)));
  return true;
}

}  // namespace

void add_tile_layer(const NodeContext& node, const TileLayer& layer) {
  if (layer.extent().empty()) return;
  const Affine to_picture = with_epsilon(node.to_picture);
  const bool as_one = !node.scene.style(node.slot).sort_by_foot;
  const bool unscaled = TileLayerAccess::unscaled(layer);
  const bool filters = node.linear && !(unscaled && is_pixel_aligned(to_picture));
  if (as_one && filters && unscaled && add_prerendered(node, layer)) return;

  const TileEmitter emitter{node, layer};
  const Region cells = TileLayerAccess::cells_reaching(layer, node.visible_area());
  const bool plain = TileLayerAccess::plain(layer), upright = to_picture.b == 0 && to_picture.c == 0;
  // Tiles that are too many for quads are too small for any of these needs to show.
  const bool needs_quads = filters || !as_one || (!(plain && upright) && keeps_quads(node, layer));
  if (needs_quads && !has_more_than(node.most_quads(), layer, cells)) return emitter.add_as_quads(cells);

  // A world of thousands of layers has no room for their tables, and sees each so small that it has no need of them.
  const bool affords_tables = !node.painters.is_crowded() || keeps_quads(node, layer);
  const TileView view = tile_view(node, layer);
  if (plain && affords_tables && all_fit(layer, node.scene.time)) {
    if (upright) return node.add_painter<AlignedTiles>(view);
    if (view.is_near_origin()) return node.add_painter<TurnedTiles>(view);
  }
  if (plain && affords_tables && upright && area_of(cells) <= 4 * node.most_quads()) return emitter.add_aligned(cells);
  // Quads cost nothing for empty cells, and so also serve for tiles that lie far apart.
  const double few = std::min(std::max(1.0 * few_tiles, area_of(cells) / 64), node.most_quads());
  if (affords_tables && !has_more_than(few, layer, cells)) return emitter.add_as_quads(cells);
  node.add_painter<LooseTiles>(view);
}

}  // namespace diorama
