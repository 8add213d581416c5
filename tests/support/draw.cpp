#include "support/pictures.hpp"

namespace diorama::test {

Image draw(Scene& scene, const Camera& camera, Size size, const DrawOptions& options) {
  scene.update();
  Image frame{size};
  Renderer{{.threads = 1}}.draw(scene, camera, frame, options).value();
  return frame;
}

}  // namespace diorama::test
