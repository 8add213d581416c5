#include "query/side_pick.hpp"

#include "core/numbers.hpp"
#include "core/overloaded.hpp"
#include "query/node_filter.hpp"
#include "scene/drawables/drawable.hpp"
#include "scene/side_view.hpp"

namespace diorama {
namespace {

constexpr Vec2 nowhere{infinity, infinity};

// The point that `transform` takes to `point`.
Vec2 untransformed(const Affine& transform, Vec2 point) {
  const auto inverse = transform.inverse();
  return inverse ? inverse->turn(point - transform.origin()) : nowhere;
}

// The texel at a point, unless it is clear.
std::optional<Point> visible_texel(const TextureData& texture, Vec2 point, Repeat repeat = Repeat::none) {
  const auto texel = texel_at(texture.texels, point, repeat);
  return texel && alpha_of(texture.texels.at(texel->x, texel->y)) != 0 ? texel : std::nullopt;
}

// Finds the last thing that the side camera paints at one point of its picture. The HUD is painted so by both cameras.
class SidePicker {
 public:
  SidePicker(const SceneData& scene, const SideView& view, Vec2 pixel, const PickOptions& options)
      : scene_(scene), view_(view), pixel_(pixel), options_(options) {}

  std::optional<Pick> in_all() {
    scene_.query([&](const Extent& extent) { return view_.may_show(extent); }, [&](Slot slot) { test(slot); });
    return top_;
  }

  std::optional<Pick> in_hud() {
    scene_.query([](const Extent& extent) { return extent.depth >= Extent::endless; },
                 [&](Slot slot) {
                   if (scene_.style(slot).screen) test(slot);
                 });
    return top_;
  }

 private:
  using Order = std::pair<PaintOrder, std::uint64_t>;  // The second ranks the cells of one node.

  void test(Slot slot) {
    const Style& style = scene_.style(slot);
    if (!style.shows() || (style.screen && !options_.hud)) return;
    slot_ = slot;
    const auto to_picture = view_.model_view(scene_.worlds[slot], style);
    const Vec2 local = to_picture ? untransformed(*to_picture, pixel_) : nowhere;
    point_ = scene_.worlds[slot] * local;
    depth_ = style.reported_depth();
    const double unit = scene_.settings.environment.unit;
    // Tiles and cells are nudged along their node's axes, so a mirrored one leaves no gap beside a plain one.
    const Overloaded test_kind{
        [](std::monostate) {},
        [&](const Sprite& sprite) { test_picture(picture_of(sprite, scene_, slot), local); },
        [&](const Rectangle& rectangle) { test_picture(picture_of(rectangle, scene_, slot), local); },
        [&](const Text& text) { test_picture(picture_of(text, scene_, slot), local); },
        [&](const TileLayer& layer) { test_tiles(layer, nudged(local)); },
        [&](const Ground& ground) { test_ground(ground); },
        [&](const Grid& grid) { test_grid(grid, nudged(local) / unit); },
        [&](const Wall& wall) { test_square(wall.image, wall_strip(wall, unit), nudged(local)); },
        [&](const Sectors& sectors) { test_sectors(sectors, nudged(local), unit); },
        [](const Emitter&) {},
        [](const Decal&) {},
    };
    // A ground lies on no plane, so it can show while its node's plane is behind the camera.
    if (is_finite(local) || scene_.get<Ground>(slot) != nullptr) scene_.visit_drawable(slot, test_kind);
  }

  void test_picture(const Picture& picture, Vec2 local) {
    if (picture.texture == nullptr || alpha_of(picture.factors) == 0) return;
    // The epsilon is a share of one of the node's pixels, however large a texel is.
    const Vec2 epsilon{texel_epsilon / picture.texel.x, texel_epsilon / picture.texel.y};
    const Vec2 in_texels = untransformed(picture.texels_to_node(scene_.worlds[slot_]), local) + epsilon;
    if (const auto texel = visible_texel(*picture.texture, in_texels, picture.repeat)) offer(*texel);
  }

  void test_ground(const Ground& ground) {
    const Affine& world = scene_.worlds[slot_];
    const TextureData* texture = texture_at(ground.image, scene_.time);
    const auto place = view_.ground_at(ground, world.origin(), pixel_);
    if (!place || texture == nullptr || scene_.style(slot_).screen || !world.inverse()) return;
    point_ = world.origin() + Vec2{place->x, 0};
    depth_ = depth_on(ground, *place);
    const auto in_texels = texel_on(ground, *place, texture->texels.height);
    if (!in_texels) return;
    if (const auto texel = visible_texel(*texture, *in_texels, Repeat::xy)) offer(*texel);
  }

  void test_tiles(const TileLayer& layer, Vec2 local) {
    const Lattice& lattice = layer.lattice();
    for_each_tile_near(layer, square_around(local, 0), [&](Point cell, TileRef ref) {
      const Tile& tile = *layer.tile(ref);
      const Frame& frame = tile.image.at(scene_.time);
      const TextureData* texture = TextureData::of(frame.image);
      if (texture == nullptr || alpha_of(faded(scene_.style(slot_).factors, tile.opacity)) == 0) return;
      const auto texel = visible_texel(
          *texture, untransformed(frame_in_cell(tile, frame, ref, lattice.cell), local - lattice.corner(cell)));
      if (!texel) return;
      std::optional<double> foot;
      if (scene_.style(slot_).sort_by_foot) foot = (scene_.worlds[slot_] * tile_foot(lattice, cell, tile)).y;
      offer(*texel, cell, {paint_order(scene_, slot_, foot), paint_rank(lattice, cell)});
    });
  }

  void test_grid(const Grid& grid, Vec2 point) {
    const Point at = cell_under(grid, point);
    const Cell& cell = grid.at(at);
    test_square(seen_from_above(cell), {}, point - to_vec(at), at);
    if (cell.is_door() && cell.open < 1) test_square(cell.door, door_strip(grid, at), point - to_vec(at), at);
  }

  void test_sectors(const Sectors& sectors, Vec2 local, double unit) {
    const std::optional<int> area = sectors.area_at(local);
    const Vec2 in_repeat{fractional_part(local.x / unit), fractional_part(local.y / unit)};
    if (area && test_square(seen_from_above(sectors.areas()[*area], scene_.settings.environment), {}, in_repeat))
      top_->area = area;
    for (const std::uint32_t line :
         SectorsAccess::blockmap(sectors).touching(square_around(local, unit * panel_thickness))) {
      const LineStrip strip = line_strip(sectors, sectors.lines()[line], unit);
      if (strip.art != nullptr && test_square(*strip.art, strip.place, local)) top_->line = static_cast<int>(line);
    }
  }

  // True if it is the topmost so far. `art` is stretched over the unit square that `place` moves.
  bool test_square(const Art& art, const Affine& place, Vec2 point, std::optional<Point> cell = {}) {
    const TextureData* texture = texture_at(art, scene_.time);
    if (texture == nullptr) return false;
    const auto texel = visible_texel(*texture, untransformed(place, point) * to_vec(texture->texels.size()));
    return texel && offer(*texel, cell);
  }

  bool offer(Point texel, std::optional<Point> cell = {}) {
    return offer(texel, cell, {paint_order(scene_, slot_), 0});
  }
  bool offer(Point texel, std::optional<Point> cell, const Order& order) {
    if ((top_ && order < top_order_) || !NodeFilter{options_.ignore, options_.mask}.counts(scene_, slot_)) return false;
    top_ = Pick{.node = scene_.tree.id(slot_), .cell = cell, .texel = texel, .point = point_, .distance = depth_};
    top_order_ = order;
    return true;
  }

  const SceneData& scene_;
  const SideView& view_;
  Vec2 pixel_;
  const PickOptions& options_;
  Slot slot_ = 0;  // The node being tested, and the point of its plane at the pixel.
  Vec2 point_;
  double depth_ = 0;
  std::optional<Pick> top_;
  Order top_order_{};
};

}  // namespace

std::optional<Pick> pick_from_side(const SceneData& scene, const SideCamera& camera, Size picture, Vec2 pixel,
                                   const PickOptions& options) {
  return SidePicker{scene, SideView{camera, picture}, pixel, options}.in_all();
}

std::optional<Pick> pick_on_hud(const SceneData& scene, Size picture, Vec2 pixel, const PickOptions& options) {
  return SidePicker{scene, SideView{{}, picture}, pixel, options}.in_hud();
}

}  // namespace diorama
