#include <diorama/pick.hpp>

#include "query/first_hit.hpp"
#include "query/side_pick.hpp"
#include "scene/letterbox.hpp"
#include "trace/lens.hpp"

namespace diorama {
namespace {

std::optional<Pick> pick_in(const SceneData& scene, const SideCamera& camera, Size picture, Vec2 pixel,
                            const PickOptions& options) {
  return pick_from_side(scene, camera, picture, pixel, options);
}

std::optional<Pick> pick_in(const SceneData& scene, const FirstPersonCamera& camera, Size picture, Vec2 pixel,
                            const PickOptions& options) {
  if (auto on_hud = pick_on_hud(scene, picture, pixel, options)) return on_hud;
  const Lens lens{camera, picture, scene};
  const auto seen = first_hit({.from = {scene, lens.position, lens.forward, lens.eye, camera.marcher},
                               .step = lens.ray(pixel.x),
                               .rise = (lens.horizon - pixel.y) / lens.vertical_focal,
                               .fisheye = camera.fisheye,
                               .options = {.ignore = options.ignore, .mask = options.mask}});
  if (!seen) return {};
  Pick picked{.node = seen->node,
              .texel = seen->texel,
              .point = seen->point,
              .height = seen->height,
              .area = seen->area,
              .line = seen->line,
              .surface = seen->surface,
              .distance = seen->distance,
              .face = seen->face,
              .normal = seen->normal,
              .normal_up = seen->normal_up};
  if (seen->node && scene.get<Grid>(seen->node.slot) != nullptr) picked.cell = seen->cell;
  return picked;
}

}  // namespace

std::optional<Pick> pick(const Scene& scene, const Camera& camera, Size frame, Point pixel,
                         const PickOptions& options) {
  return std::visit(
      [&](const auto& kind) -> std::optional<Pick> {
        const Letterbox box{kind, frame};
        const Vec2 middle = to_vec(pixel) + Vec2{0.5, 0.5} - to_vec(Point{box.place.x, box.place.y});
        if (!Rect{0, 0, 1.0 * box.place.width, 1.0 * box.place.height}.contains(middle)) return {};
        const Vec2 drawn{std::floor(middle.x * box.picture.width / box.place.width) + 0.5,
                         std::floor(middle.y * box.picture.height / box.place.height) + 0.5};
        return pick_in(SceneData::of(scene), kind, box.picture, drawn, options);
      },
      camera);
}

}  // namespace diorama
