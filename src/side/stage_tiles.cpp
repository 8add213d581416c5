#include "scene/art_facts.hpp"
#include "scene/tile_access.hpp"
#include "side/stage.hpp"

namespace diorama {
namespace {

/// Each tile as a stamp of its own: the way for those that overhang, turn or sort among sprites.
void stamp_tiles(const Stage& stage, const TileLayer& layer, Region cells) {
  struct Job {
    const Stage& stage;
    const TileLayer& layer;
    // The epsilon goes along the layer's axes, not each tile's, so a mirrored tile leaves no gap beside a plain one.
    Affine to_picture = with_epsilon(stage.to_picture);
    PaintOrder order = paint_order(stage.scene, stage.slot);
    bool by_foot = stage.scene.style(stage.slot).sort_by_foot;

    void operator()(Point cell, TileRef ref) const {
      const Tile& tile = *layer.tile(ref);
      const Frame& frame = tile.image.at(stage.scene.time);
      const TextureData* texture = TextureData::of(frame.image);
      if (texture == nullptr) return;
      const Lattice& lattice = layer.lattice();
      const Vec2 corner = lattice.corner(cell), foot = tile_foot(lattice, cell, tile);
      stage.list.set_order(
          by_foot ? paint_order(stage.scene, stage.slot, (stage.scene.worlds[stage.slot] * foot).y) : order,
          paint_rank(lattice, cell));
      Affine to_layer = frame_in_cell(tile, frame, ref, lattice.cell);
      to_layer.tx += corner.x;
      to_layer.ty += corner.y;
      stage.list.add_stamp(stage.look(*texture, faded(stage.ink.factors, tile.opacity)), to_picture * to_layer);
    }
  };
  const Job job{stage, layer};
  TileLayerAccess::for_each_shown(layer, cells, std::cref(job));  // By reference, std::function does not allocate.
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
  if (as_one && stage.linear && TileLayerAccess::unscaled(layer) && !is_pixel_aligned(to_picture) &&
      stamp_flattened(stage, layer))
    return;
  if (as_one && TileLayerAccess::plain(layer) && to_picture.b == 0 && to_picture.c == 0) {
    return stage.list.add_tiles(layer, to_picture, stage.ink, stage.scene.time);
  }
  const Region cells = TileLayerAccess::cells_reaching(layer, stage.seen());
  if (!stage.too_many(cells, layer.lattice().cell)) return stamp_tiles(stage, layer, cells);
  stage.add_sampled([&](Vec2 point) { return sample_tiles(layer, point, stage.scene.time); });
}

}  // namespace diorama
