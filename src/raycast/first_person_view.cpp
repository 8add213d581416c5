#include "raycast/first_person_view.hpp"

#include "scene/shine.hpp"
#include "trace/endless_flats.hpp"

namespace diorama {
namespace {

double highest_seen_from(const SceneData& scene, double eye) {
  const FlatSpan ceiling = endless_span(scene, EndlessFlat::ceiling);
  const bool roofed = is_opaque(ceiling.texture, ceiling.tint) && !scene.has_cell_ceilings && !scene.has_storeys;
  return roofed && eye < ceiling.height ? ceiling.height : infinity;
}

FogRamp ramp_of(const Fog& fog) {
  return {.start = narrowed(fog.start),
          .rate = narrowed(fog.color.a / std::max(fog.end - fog.start, 1e-9)),
          .most = static_cast<float>(fog.color.a),
          .color = premultiply({fog.color.r, fog.color.g, fog.color.b}) & 0x00ffffffU};
}

}  // namespace

FirstPersonView::FirstPersonView(const SceneData& seen, const FirstPersonCamera& camera, Size picture, bool filtered,
                                 bool labelled)
    : scene(seen),
      lens(camera, picture, seen),
      viewpoint{seen, lens.position, lens.forward, lens.eye, camera.marcher},
      linear(filtered),
      fisheye(camera.fisheye),
      labels(labelled),
      has_lamps(!seen.lights.empty()),
      least_distance(seen.settings.environment.unit * 0x1p-24),
      highest_seen(highest_seen_from(seen, lens.eye)),
      ambient(ambient_factors(seen)),
      fog(seen.settings.environment.fog ? ramp_of(*seen.settings.environment.fog) : FogRamp{}) {}

Band FirstPersonView::band(const Block& picture, Rows rows) const {
  const int horizon_row = floor_within(lens.horizon, 0, lens.picture.height);
  return {.block = picture.part({0, rows.first, picture.width, rows.end - rows.first}),
          .top = rows.first,
          .horizon = {horizon_row, narrowed(lens.horizon - (horizon_row + 0.5))},
          .fog = fog,
          .glow = narrowed(viewpoint.glow),
          .linear = linear,
          .ray_spacing = narrowed(1 / lens.focal)};
}

}  // namespace diorama
