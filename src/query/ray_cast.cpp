#include <diorama/ray_cast.hpp>

#include "query/first_hit.hpp"
#include "scene/letterbox.hpp"
#include "trace/lens.hpp"

namespace diorama {
namespace {

double usual_height(const Scene& scene, Vec2 point) {
  return lowest_floor(SceneData::of(scene), point) + scene.settings().environment.unit / 2;
}

/// `slant` is how far the ray goes over the ground, and how far upward, in one unit of its length.
std::optional<RayHit> first_hit_along(const Scene& scene, Vec2 from, double height, Vec2 way, Vec2 slant,
                                      RayOptions options) {
  const double run = std::max(slant.x, 0x1p-40);  // Tracers go by distance over the ground.
  const Viewpoint viewpoint{.scene = SceneData::of(scene),
                            .position = from,
                            .forward = way,
                            .eye = height,
                            .sees_billboards = options.sprites,
                            .sees_opacity = false};
  options.range *= run;
  std::optional<RayHit> hit = first_hit({.from = viewpoint, .step = way, .rise = slant.y / run, .options = options});
  if (hit) hit->distance /= run;
  return hit;
}

}  // namespace

std::optional<RayHit> cast_ray(const Scene& scene, Vec2 from, double angle, const RayOptions& options) {
  if (!(std::abs(options.pitch) <= 90)) return {};
  const double height = options.height ? *options.height : usual_height(scene, from);
  return first_hit_along(scene, from, height, direction(angle), direction(options.pitch), options);
}

bool line_of_sight(const Scene& scene, Vec2 from, Vec2 to, const RayOptions& options) {
  const double height = options.height ? *options.height : usual_height(scene, from);
  const std::optional<double> to_height = options.to_height ? options.to_height : options.height;
  const double across = length(to - from), up = (to_height ? *to_height : usual_height(scene, to)) - height;
  const double distance = std::isfinite(up) && up != 0 ? length({across, up}) : across;
  if (!(distance <= options.range)) return false;
  if (distance == 0) return true;
  RayOptions to_target = options;
  to_target.range = distance * (1 - 0x1p-30);  // A point on a wall is not hidden by that wall.
  to_target.sprites = false;
  const Vec2 way = across > 0 ? (to - from) / across : Vec2{1, 0};
  return !first_hit_along(scene, from, height, way, Vec2{across, up} / distance, to_target);
}

std::optional<Projection> project(const Scene& scene, const FirstPersonCamera& camera, Size frame, Vec2 point,
                                  double height) {
  const Letterbox box{camera, frame};
  const Lens lens{camera, box.picture, SceneData::of(scene)};
  const auto [aside, d] = lens.relative(point);
  if (!(d > 0)) return {};
  const Affine to_frame = box.to_frame();
  return Projection{to_frame * Vec2{lens.column(aside, d), lens.row(height, d)}, d, to_frame.a * lens.focal / d};
}

}  // namespace diorama
