#include <diorama/ray_cast.hpp>

#include "player/widgets.hpp"

namespace diorama::app {
namespace {

constexpr int most_relatives = 200;

std::optional<Vec2> origin_in_frame(const Scene& scene, const Camera& camera, Size frame, NodeId node) {
  if (const auto* side = std::get_if<SideCamera>(&camera)) {
    const std::optional<Affine> to_frame = scene.model_view(node, *side, frame);
    return to_frame ? std::optional{to_frame->origin()} : std::nullopt;
  }
  const auto& eye = std::get<FirstPersonCamera>(camera);
  const std::optional<Projection> seen = project(scene, eye, frame, scene.world(node).origin(), scene.elevation(node));
  return seen ? std::optional{seen->pixel} : std::nullopt;
}

void add_dot(Overlay& overlay, Vec2 centre, double radius, Color color) {
  const double edge = radius + overlay.scale();
  overlay.fill({centre.x - edge, centre.y - edge, 2 * edge, 2 * edge}, ui_color::panel);
  overlay.fill({centre.x - radius, centre.y - radius, 2 * radius, 2 * radius}, color);
}

}  // namespace

void add_family(Overlay& overlay, const Scene& scene, const Camera& camera, NodeId node) {
  const auto origin_of = [&](NodeId id) { return origin_in_frame(scene, camera, overlay.frame(), id); };
  int relatives = 0;
  const auto add_relative = [&](NodeId id, const Affine& /*world*/, int level) {
    if (level == 0 || ++relatives > most_relatives) return;
    const std::optional<Vec2> own = origin_of(id), parents = origin_of(scene.parent(id));
    if (own && parents) overlay.line(*parents, *own, ui_color::marker, overlay.scale());
    if (own) add_dot(overlay, *own, 1.5 * overlay.scale(), ui_color::marker);
  };
  scene.walk(add_relative, node);
  if (const std::optional<Vec2> own = origin_of(node)) add_dot(overlay, *own, 3 * overlay.scale(), ui_color::accent);
}

}  // namespace diorama::app
