#include "scene/bounds.hpp"

#include "scene/drawables/drawable.hpp"

namespace diorama {
namespace {

/// `local` is the drawable's, to which this adds the node's shapes.
std::optional<Rect> world_bounds(const SceneData& scene, Slot slot, std::optional<Rect> local) {
  for (const Shape& shape : scene.cold_data(slot).shapes) include(local, shape.bounds());
  if (!local) return {};
  return scene.worlds[slot].bounds(*local);
}

/// NaN gives an endless range.
Extent::Range outward(double low, double high) {
  const auto below = [](double value) {
    return static_cast<float>(confine(value - std::abs(value) * 0x1p-22 - 0x1p-100, -Extent::endless, Extent::endless));
  };
  return {below(low), -below(-high)};
}

}  // namespace

Extent extent_of(const SceneData& scene, Slot slot) {
  const Affine& world = scene.worlds[slot];
  const Style& style = scene.style(slot);
  const DrawableBounds drawn = drawable_bounds(scene, slot);
  Rect area = world_bounds(scene, slot, drawn.local).value_or(square_around(world.origin(), 0));
  if (drawn.radius) area = united(area, square_around(world.origin(), *drawn.radius));

  const Repeat repeat = style.screen ? Repeat::xy : drawn.repeat;
  const bool endless_x = (repeats_x(repeat) && world.a != 0) || (repeats_y(repeat) && world.c != 0);
  const bool endless_y = (repeats_x(repeat) && world.b != 0) || (repeats_y(repeat) && world.d != 0);
  const Extent::Range everywhere = outward(-infinity, infinity);

  double depth = style.has_parallax ? 1 : style.depth;
  if (style.screen || !drawn.on_a_plane) depth = infinity;  // So that no dolly leaves it behind.

  // No wall hides what is under the floor.
  const double top = style.screen || style.base + drawn.bottom < 0 ? infinity : style.base + drawn.top;

  return {.x = endless_x ? everywhere : outward(area.x, area.right()),
          .y = endless_y ? everywhere : outward(area.y, area.bottom()),
          .parallax_x = outward(style.parallax.x, style.parallax.x),
          .parallax_y = outward(style.parallax.y, style.parallax.y),
          .depth = outward(depth, depth).high,
          .top = outward(top, top).high};
}

std::optional<Rect> Scene::bounds(NodeId id) const {
  std::optional<Rect> all;
  if (!contains(id)) return all;
  const bool hud = data_->style(id.slot).screen;
  for (Slot slot = id.slot; slot != no_slot; slot = data_->tree.next(slot, id.slot)) {
    if (data_->style(slot).screen != hud) continue;
    if (const auto one = world_bounds(*data_, slot, drawable_bounds(*data_, slot).local)) include(all, *one);
  }
  return all;
}

}  // namespace diorama
