#include "side/side_light.hpp"

#include "scene/light_limits.hpp"

namespace diorama {

void SideLight::reset(const SceneData& scene, const SideView& view, bool world) {
  const Color color = world ? scene.settings.ambient : white;
  const auto scaled = [](int channel) { return static_cast<float>(channel * full_light) / 255; };
  ambient = {scaled(color.r), scaled(color.g), scaled(color.b)};
  discs.clear();
  if (!world) return;

  find_shines(scene, shines_);
  discs.reserve(scene.lights.size());
  for (const Shine& shine : shines_) {
    const auto to_picture = view.model_view(Affine::from(scene.worlds[shine.slot].origin()), scene.style(shine.slot));
    if (!to_picture) continue;
    const Vec2 centre = to_picture->origin();
    const double radius = shine.radius * length({to_picture->a, to_picture->b});
    constexpr double smallest = 1e-3, largest = 1e15;
    if (!(radius > smallest && radius < largest)) continue;
    if (!square_around(centre, radius).overlaps(rect_at({}, to_vec(view.picture())))) continue;
    check_lights_in_view(discs.size() + 1);
    discs.push_back({static_cast<float>(centre.x), static_cast<float>(centre.y), static_cast<float>(1 / radius),
                     shine.scaled_color(full_light)});
  }
}

}  // namespace diorama
