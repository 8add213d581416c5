#include "core/numbers.hpp"
#include "scene/drawables/drawable.hpp"

namespace diorama {
namespace {

/// The whole pixels around all that shows.
std::optional<Rect> shown_area(const SceneData& scene) {
  std::optional<Rect> area;
  for (Slot slot = 0; slot != no_slot; slot = scene.tree.next(slot, 0)) {
    const auto bounds = drawable_bounds(scene, slot).local;
    if (!bounds || !scene.style(slot).shows() || scene.style(slot).screen || !scene.worlds[slot].inverse()) continue;
    include(area, scene.worlds[slot].bounds(*bounds));
  }
  if (!area) return {};
  constexpr double sliver = 1.0 / 1024;  // Too thin to be worth a row or a column.
  const Vec2 corner{std::floor(area->x + sliver), std::floor(area->y + sliver)};
  return rect_at(corner, Vec2{std::ceil(area->right() - sliver), std::ceil(area->bottom() - sliver)} - corner);
}

}  // namespace

Result<WholeView> lay_flat(Scene& scene) {
  const SceneData& data = SceneData::of(scene);
  scene.update();
  scene.walk([&](NodeId id, const Affine& /*world*/, int /*level*/) {
    if (const auto flat = data.cold_data(id.slot).flat_matrix) scene.set_matrix(id, *flat);
    const Style& own = data.own_style(id.slot);
    if (own.overrides(Style::own_depth) || own.overrides(Style::own_parallax)) scene.set_parallax(id, Vec2{1, 1});
  });
  scene.update();

  Settings& settings = scene.settings();
  if (settings.canvas) settings.background = settings.canvas->background;
  const auto area = settings.canvas ? settings.canvas->area : shown_area(data);
  if (!area || !(area->width > 0 && area->height > 0)) return Problem{.message = "there is nothing to draw whole"};
  constexpr int longest_side = 1 << 30;
  if (std::max(area->width, area->height) > longest_side)
    return Problem{.message = "the map is too large to draw whole"};
  const Size size{ceil_within(area->width, 1, longest_side), ceil_within(area->height, 1, longest_side)};
  return WholeView{{.position = Vec2{area->x, area->y} + to_vec(size) / 2}, size};
}

}  // namespace diorama
