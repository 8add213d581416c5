#pragma once

#include <diorama/renderer.hpp>

#include "raycast/first_person_renderer.hpp"
#include "side/side_renderer.hpp"

namespace diorama {

/// What is wrong with some pixels as a place to draw, or with the buffers that go with them.
Result<> check_memory(const ImageView& frame, const DrawOptions& options);

/// Draws one frame at a time, under either camera, on threads of its own.
class FrameDrawer {
 public:
  FrameDrawer(const Kernels& kernels, int threads, const Limits& limits)
      : engine{kernels, Workers{threads}}, limits_(limits) {}

  Result<> draw(const Scene& scene, const Camera& camera, ImageView frame, const DrawOptions& options);
  [[nodiscard]] const Limits& limits() const { return limits_; }

  Engine engine;

 private:
  void draw_picture(const SceneData& scene, const Camera& camera, const Target& target, const DrawOptions& options);
  void draw_letterboxed(const SceneData& scene, const Camera& camera, const Letterbox& box, const Target& target,
                        const DrawOptions& options);
  void enlarge(const Image& picture, const Letterbox& box, Ink::Mix mix, const Target& target);

  Limits limits_;
  SideRenderer side_;
  FirstPersonRenderer first_person_;
  Image small_picture_, small_ids_, small_depth_;
  DisplayList enlargement_;
  Compositor compositor_;
};

}  // namespace diorama
