#include "free_camera.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <diorama/ray_cast.hpp>
#include <diorama/walker.hpp>

namespace diorama::app {
namespace {

bool stands_in_wall(const Scene& scene, Vec2 position) {
  const LevelPart part = storey_at(scene, position).part;
  return part.cell && scene.get<Grid>(part.node)->at(*part.cell).is_wall();
}

/// From a wall, a bare floor and ceiling are nothing to see either.
bool is_blank(const Scene& scene, FirstPersonCamera camera) {
  const bool in_wall = stands_in_wall(scene, camera.position);
  if (in_wall && camera.position == Vec2{}) return true;
  Image glimpse{128, 72};
  camera.resolution.reset();
  Renderer renderer{{.threads = 1, .limits = {.overdraw = 64}}};  // What takes more work than that is no blank.
  if (!renderer.draw(scene, camera, glimpse, {.hud = false})) return false;
  for (int y = 0; y < glimpse.height(); ++y) {
    const auto color = *glimpse.row(in_wall ? y : 0);
    if (std::count(glimpse.row(y), glimpse.row(y) + glimpse.width(), color) != glimpse.width()) return false;
  }
  return true;
}

}  // namespace

void free_camera(const Request& request, Scene& scene, LoadReport& report) {
  Settings& settings = scene.settings();
  const bool is_placed_otherwise = request.camera.at || request.to || !settings.camera_animation.empty();
  if (report.format != "scene file" || settings.view != View::first_person || is_placed_otherwise) return;
  scene.update(request.time);
  FirstPersonCamera& camera = settings.first_person_camera;
  const std::optional<FirstPersonCamera> freed = is_blank(scene, camera) ? out_of_wall(scene, camera) : std::nullopt;
  if (!freed) return;
  report.warnings.push_back(
      {{request.file.string()},
       fmt::format("the camera at {:g},{:g} is in a wall or outside the level, so it stands at {:g},{:g}",
                   camera.position.x, camera.position.y, freed->position.x, freed->position.y)});
  camera = *freed;
  camera.angle = request.camera.angle.value_or(camera.angle);
}

}  // namespace diorama::app
