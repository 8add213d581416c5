#include "scene/bounds.hpp"

#include "scene/grid_access.hpp"
#include "scene/picture.hpp"
#include "scene/tile_access.hpp"

namespace diorama {
namespace {

void include(std::optional<Rect>& bounds, const Rect& more) { bounds = bounds ? united(*bounds, more) : more; }

Rect around(Vec2 center, double radius) { return {center.x - radius, center.y - radius, 2 * radius, 2 * radius}; }

/// Calls `visit` with every picture that the node can ever show.
template <class Visit>
void for_each_picture(const SceneData& scene, Slot slot, const Visit& visit) {
  const auto show = [&](const Picture& picture) {
    if (picture.texture != nullptr) visit(picture);
  };
  const auto* sprite = scene.get<Sprite>(slot);
  if (sprite == nullptr) return show(picture_of(scene, slot));
  for_each_frame(sprite->image, [&](const Frame& frame) { show(picture_of(*sprite, frame, scene.style(slot))); });
}

std::optional<Rect> world_bounds(const SceneData& scene, Slot slot) {
  std::optional<Rect> bounds = drawn_bounds(scene, slot);
  for (const Shape& shape : scene.cold_data(slot).shapes) include(bounds, shape.bounds());
  if (!bounds) return {};
  return scene.worlds[slot].bounds(*bounds);
}

Repeat repeat_of(const SceneData& scene, Slot slot) {
  if (const auto* sprite = scene.get<Sprite>(slot)) return sprite->repeat;
  if (const auto* layer = scene.get<TileLayer>(slot)) return layer->repeat();
  return scene.get<Ground>(slot) != nullptr ? Repeat::xy : Repeat::none;
}

/// NaN gives an endless range.
Extent::Range outward(double low, double high) {
  const auto below = [](double value) {
    return static_cast<float>(confine(value - std::abs(value) * 0x1p-22 - 0x1p-100, -Extent::endless, Extent::endless));
  };
  return {below(low), -below(-high)};
}

}  // namespace

std::optional<Rect> drawn_bounds(const SceneData& scene, Slot slot) {
  const double unit = scene.settings.environment.unit;
  if (const auto* layer = scene.get<TileLayer>(slot)) return TileLayerAccess::bounds(*layer);
  if (const auto* grid = scene.get<Grid>(slot)) return rect_at({}, to_vec(grid->size()) * unit);
  if (const auto* wall = scene.get<Wall>(slot)) {
    return united(around(wall->from, unit * panel_thickness / 2), around(wall->to, unit * panel_thickness / 2));
  }
  std::optional<Rect> bounds;
  for_each_picture(scene, slot, [&](const Picture& picture) {
    include(bounds, picture.texels_to_node().bounds(rect_at({}, to_vec(picture.texture->texels.size()))));
  });
  return bounds;
}

Extent extent_of(const SceneData& scene, Slot slot) {
  const Affine& world = scene.worlds[slot];
  const Style& style = scene.style(slot);
  const double unit = scene.settings.environment.unit;
  Rect area = world_bounds(scene, slot).value_or(around(world.origin(), 0));

  double top = 0;
  for_each_picture(scene, slot, [&](const Picture& picture) {
    const Billboard board = billboard_of(picture, world, scene.elevation(slot));
    area = united(area, around(world.origin(), std::max(std::abs(board.left), std::abs(board.right))));
    top = std::max(top, board.bottom < 0 ? infinity : board.top);  // Walls do not hide what is under the floor.
  });
  if (const auto* sprite = scene.get<Sprite>(slot))
    area = united(area, around(world.origin(), std::abs(sprite->radius)));
  if (const auto* grid = scene.get<Grid>(slot)) top = GridAccess::tallest(*grid, unit);
  if (const auto* wall = scene.get<Wall>(slot)) top = wall->height.value_or(unit);

  const Repeat repeat = style.screen ? Repeat::xy : repeat_of(scene, slot);
  const bool endless_x = (repeats_x(repeat) && world.a != 0) || (repeats_y(repeat) && world.c != 0);
  const bool endless_y = (repeats_x(repeat) && world.b != 0) || (repeats_y(repeat) && world.d != 0);
  // A ground and a HUD follow no plane, and a dolly must not leave them behind.
  const bool planeless = style.screen || scene.get<Ground>(slot) != nullptr;
  const double depth = planeless ? infinity : style.has_parallax ? 1 : style.depth;
  const auto* layer = scene.get<TileLayer>(slot);
  const bool skewed = layer != nullptr && repeat != Repeat::none && layer->lattice().skew != Vec2{};
  const Extent::Range everywhere = outward(-infinity, infinity);
  return {.x = endless_x || skewed ? everywhere : outward(area.x, area.right()),
          .y = endless_y || skewed ? everywhere : outward(area.y, area.bottom()),
          .parallax_x = outward(style.parallax.x, style.parallax.x),
          .parallax_y = outward(style.parallax.y, style.parallax.y),
          .depth = outward(depth, depth).high,
          .top = style.screen ? Extent::endless : outward(top, top).high};
}

std::optional<Rect> Scene::bounds(NodeId id) const {
  std::optional<Rect> all;
  if (!contains(id)) return all;
  const bool hud = data_->style(id.slot).screen;
  for (Slot slot = id.slot; slot != no_slot; slot = data_->tree.next(slot, id.slot)) {
    if (data_->style(slot).screen != hud) continue;
    if (const auto one = world_bounds(*data_, slot)) include(all, *one);
  }
  return all;
}

}  // namespace diorama
