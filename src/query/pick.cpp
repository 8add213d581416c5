#include <diorama/pick.hpp>

#include "query/lens.hpp"
#include "query/nearby.hpp"
#include "query/segment.hpp"
#include "query/sightline.hpp"
#include "scene/bounds.hpp"
#include "scene/picture.hpp"
#include "scene/side_view.hpp"

namespace diorama {
namespace {

// Finds the last thing that the side camera paints at one point of its picture. The HUD is painted so by both cameras.
class FlatPicker {
 public:
  FlatPicker(const SceneData& scene, const SideView& view, Vec2 pixel, const PickOptions& options)
      : scene_(scene), view_(view), pixel_(pixel), options_(options) {}

  std::optional<Pick> in_all() {
    scene_.search([&](const Extent& extent) { return view_.may_show(extent); }, [&](Slot slot) { test(slot); });
    return top_;
  }

  std::optional<Pick> in_hud() {
    scene_.search([](const Extent& extent) { return extent.depth >= Extent::endless; },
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
    if (const auto* ground = scene_.get<Ground>(slot)) return test_ground(*ground);

    const auto to_picture = view_.model_view(scene_.worlds[slot], style);
    const auto to_node = to_picture ? to_picture->inverse() : std::nullopt;
    if (!to_picture || !to_node) return;
    const Vec2 local = to_node->turn(pixel_ - to_picture->origin());
    point_ = scene_.worlds[slot] * local;
    if (const auto* layer = scene_.get<TileLayer>(slot)) return test_tiles(*layer, local);
    if (const auto* grid = scene_.get<Grid>(slot)) return test_grid(*grid, local / scene_.settings.environment.unit);
    if (const auto* wall = scene_.get<Wall>(slot)) return test_wall(*wall, local);

    const Picture picture = picture_of(scene_, slot);
    if (alpha_of(picture.factors) == 0) return;
    if (const auto texel = shown(picture.texture, picture.texels_to_node(), local, picture.repeat)) offer(*texel);
  }

  // The texel at `point`, unless it is clear.
  static std::optional<Point> shown(const TextureData* texture, const Affine& from_texels, Vec2 point,
                                    Repeat repeat = Repeat::none) {
    const auto to_texels = from_texels.inverse();
    if (texture == nullptr || !to_texels) return {};
    const auto texel = texel_at(texture->texels, to_texels->turn(point - from_texels.origin()), repeat);
    return texel && alpha_of(texture->texels.at(texel->x, texel->y)) != 0 ? texel : std::nullopt;
  }

  // The same for art that is stretched to fill the square from (0, 0) to (1, 1).
  [[nodiscard]] std::optional<Point> shown(const Art& art, Vec2 point, Repeat repeat) const {
    const TextureData* texture = texture_at(art, scene_.time);
    return texture != nullptr ? shown(texture, {}, point * to_vec(texture->texels.size()), repeat) : std::nullopt;
  }

  void test_ground(const Ground& ground) {
    const Affine& world = scene_.worlds[slot_];
    const TextureData* texture = texture_at(ground.image, scene_.time);
    const auto place = view_.ground_at(ground, world.origin(), pixel_);
    if (!place || texture == nullptr || !world.inverse()) return;
    point_ = world.origin() + Vec2{place->x, 0};
    const int rows = texture->texels.height;
    if (const auto texel = shown(texture, {}, {place->x, confine(place->y * rows, 0, rows - 0.5)}, Repeat::x))
      offer(*texel);
  }

  void test_tiles(const TileLayer& layer, Vec2 local) {
    const Lattice& lattice = layer.lattice();
    for_each_tile_near(layer, square_around(local, 1), [&](Point cell, TileRef ref) {
      const Tile& tile = *layer.tile(ref);
      const Frame& frame = tile.image.at(scene_.time);
      if (!frame.image || tile.opacity <= 0) return;
      const Affine in_cell = frame_in_cell(tile, frame, ref, lattice.cell);
      const auto texel = shown(TextureData::of(frame.image), in_cell, local - lattice.corner(cell));
      if (!texel) return;
      std::optional<double> foot;
      if (scene_.style(slot_).sort_by_foot)
        foot = scene_.worlds[slot_].bounds(rect_at(lattice.corner(cell), lattice.cell)).bottom();
      offer(*texel, cell, {paint_order(scene_, slot_, foot), paint_rank(lattice, cell)});
    });
  }

  void test_grid(const Grid& grid, Vec2 point) {
    const Point at = cell_under(grid, point + Vec2{texel_epsilon, texel_epsilon});
    const Cell& cell = grid.at(at);
    if (const auto texel = shown(cell.is_wall() ? (cell.top ? cell.top : cell.wall) : cell.floor, point, Repeat::xy))
      offer(*texel, at);
  }

  void test_wall(const Wall& wall, Vec2 local) {
    const double unit = scene_.settings.environment.unit, span = length(wall.to - wall.from);
    const Vec2 along = (wall.to - wall.from) / span, offset = local - wall.from;
    const Vec2 point{dot(along, offset) / unit, cross(along, offset) / (unit * panel_thickness) + 0.5};
    if (!(point.x >= 0 && point.x < span / unit)) return;
    if (const auto texel = shown(wall.image, point, Repeat::x)) offer(*texel);
  }

  void offer(Point texel, std::optional<Point> cell = {}) { offer(texel, cell, {paint_order(scene_, slot_), 0}); }
  void offer(Point texel, std::optional<Point> cell, const Order& order) {
    if ((top_ && order < top_order_) || is_under(scene_, slot_, options_.ignore)) return;
    top_ = Pick{.node = scene_.tree.id(slot_), .cell = cell, .texel = texel, .point = point_};
    top_order_ = order;
  }

  const SceneData& scene_;
  const SideView& view_;
  Vec2 pixel_;
  const PickOptions& options_;
  Slot slot_ = 0;  // The node being tested, and the point of its plane at the pixel.
  Vec2 point_;
  std::optional<Pick> top_;
  Order top_order_{};
};

std::optional<Pick> pick_in(const SceneData& scene, const SideCamera& camera, Size picture, Vec2 pixel,
                            const PickOptions& options) {
  return FlatPicker{scene, SideView{camera, picture}, pixel, options}.in_all();
}

std::optional<Pick> pick_in(const SceneData& scene, const FirstPersonCamera& camera, Size picture, Vec2 pixel,
                            const PickOptions& options) {
  if (auto on_hud = FlatPicker{scene, SideView{{}, picture}, pixel, options}.in_hud()) return on_hud;
  const Lens lens{camera, picture, scene.settings.environment.unit};
  const auto seen = first_in_sight(scene, {.ray = {lens.position, lens.ray(pixel.x)},
                                           .forward = lens.forward,
                                           .height = lens.eye,
                                           .rise = (lens.horizon - pixel.y) / lens.vertical_focal,
                                           .fisheye = camera.fisheye,
                                           .marcher = camera.marcher,
                                           .options = {.ignore = options.ignore}});
  if (!seen) return {};
  Pick picked{.node = seen->node, .texel = seen->texel, .point = seen->point, .height = seen->height};
  if (seen->node && scene.get<Grid>(seen->node.slot) != nullptr) picked.cell = seen->cell;
  return picked;
}

}  // namespace

std::optional<Pick> pick(const Scene& scene, const Camera& camera, Size frame, Point pixel,
                         const PickOptions& options) {
  return std::visit(
      [&](const auto& kind) -> std::optional<Pick> {
        const Letterbox box{kind.resolution, frame};
        const Vec2 middle = to_vec(pixel) + Vec2{0.5, 0.5} - to_vec(Point{box.place.x, box.place.y});
        if (!Rect{0, 0, 1.0 * box.place.width, 1.0 * box.place.height}.contains(middle)) return {};
        const Vec2 drawn{std::floor(middle.x * box.picture.width / box.place.width) + 0.5,
                         std::floor(middle.y * box.picture.height / box.place.height) + 0.5};
        return pick_in(SceneData::of(scene), kind, box.picture, drawn, options);
      },
      camera);
}

}  // namespace diorama
