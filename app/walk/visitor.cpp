#include "walk/visitor.hpp"

#include <array>

namespace diorama::app {
namespace {

double feet_of(const FirstPersonCamera& camera, const Scene& scene) {
  return camera.feet ? *camera.feet : storey_at(scene, camera.position).floor;
}

}  // namespace

Walker walker_at(const FirstPersonCamera& camera, const Scene& scene) {
  const Walker usual;
  const double scale = scene.settings().environment.unit / Environment{}.unit;
  return {.position = camera.position,
          .feet = feet_of(camera, scene),
          .radius = usual.radius * scale,
          .height = usual.height * scale,
          .step = usual.step * scale,
          .gravity = usual.gravity * scale};
}

double eye_height(const FirstPersonCamera& camera, const Scene& scene) {
  return feet_of(camera, scene) + camera.eye.value_or(scene.settings().environment.unit / 2);
}

void use_what_is_ahead(const FirstPersonCamera& camera, Scene& scene, Movers& movers) {
  Walker user = walker_at(camera, scene);
  move(scene, user, 0);  // Finds what it stands on.
  if (const auto part = usable_part(scene, user, camera.angle)) movers.use(scene, *part, user.position);
}

bool advance_movers(const FirstPersonCamera& camera, Scene& scene, Movers& movers, double seconds) {
  return movers.busy() && movers.advance(scene, seconds, std::array{walker_at(camera, scene)});
}

}  // namespace diorama::app
