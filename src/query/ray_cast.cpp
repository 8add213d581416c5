#include <diorama/ray_cast.hpp>

#include "query/first_hit.hpp"
#include "scene/letterbox.hpp"
#include "trace/lens.hpp"

namespace diorama {
namespace {

std::optional<SightlineHit> first_level_hit(const Scene& scene, Vec2 from, Vec2 way, const RayOptions& options) {
  const double height = options.height.value_or(scene.settings().environment.unit / 2);
  const Viewpoint viewpoint{.scene = SceneData::of(scene),
                            .position = from,
                            .forward = way,
                            .eye = height,
                            .sees_billboards = options.sprites,
                            .sees_opacity = false};
  return first_hit({.from = viewpoint, .step = way, .options = options});
}

}  // namespace

std::optional<RayHit> cast_ray(const Scene& scene, Vec2 from, double angle, const RayOptions& options) {
  return first_level_hit(scene, from, direction(angle), options);
}

bool line_of_sight(const Scene& scene, Vec2 from, Vec2 to, const RayOptions& options) {
  const double distance = length(to - from);
  if (!(distance <= options.range)) return false;
  if (distance == 0) return true;
  RayOptions to_target = options;
  to_target.range = distance * (1 - 0x1p-30);  // A point on a wall is not hidden by that wall.
  to_target.sprites = false;
  return !first_level_hit(scene, from, (to - from) / distance, to_target);
}

std::optional<Projection> project(const Scene& scene, const FirstPersonCamera& camera, Size frame, Vec2 point,
                                  double height) {
  const Letterbox box{camera.resolution, frame};
  const Lens lens{camera, box.picture, scene.settings().environment.unit};
  const auto [aside, d] = lens.relative(point);
  if (!(d > 0)) return {};
  const Affine to_frame = box.to_frame();
  return Projection{to_frame * Vec2{lens.column(aside, d), lens.row(height, d)}, d, to_frame.a * lens.focal / d};
}

}  // namespace diorama
