#pragma once

#include <diorama/diorama.hpp>
#include <vector>

namespace diorama::bench {

/// One whole turn at a level's start.
inline std::vector<Camera> batch_cameras(const Scene& scene, int count) {
  std::vector<Camera> cameras;
  for (int i = 0; i < count; ++i) {
    FirstPersonCamera camera = scene.settings().first_person_camera;
    camera.angle += 360.0 * i / count;
    cameras.emplace_back(camera);
  }
  return cameras;
}

}  // namespace diorama::bench
