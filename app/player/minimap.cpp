#include <algorithm>
#include <diorama/ray_cast.hpp>

#include "player/widgets.hpp"
#include "walk/visitor.hpp"

namespace diorama::app {
namespace {

constexpr int map_side = 112;  // In pixels of the font.
constexpr double cells_across = 16;
constexpr int rays = 33;
constexpr Color map_background = rgb(0x14131f), ray_color{255, 197, 102, 120};

/// In the top right corner.
Region place_for(Size frame, int scale, bool wide) {
  const Rect page = Overlay{frame, scale}.page();
  const int width = std::min(frame.width / 3, map_side * scale * (wide ? 3 : 2) / 2),
            height = wide ? width * 9 / 16 : width;
  return {static_cast<int>(page.right()) - width, static_cast<int>(page.y), width, height};
}

/// The tangent of half the angle that the frame shows from side to side.
double half_view(const Scene& scene, const FirstPersonCamera& camera, Size frame) {
  const Size drawn = camera.resolution.value_or(frame);
  FirstPersonCamera plain = camera;
  plain.resolution.reset();
  const auto ahead = project(scene, plain, drawn, camera.position + direction(camera.angle));
  return ahead ? drawn.width / 2.0 / (ahead->scale * ahead->distance) : 1;
}

/// Shows all of a map that is not too large beside `view`, and else the surroundings of `view`.
SideCamera overview(const std::optional<Canvas>& canvas, const Rect& view, Size size) {
  const auto zoom_for = [&](const Rect& area) { return std::min(size.width / area.width, size.height / area.height); };
  if (canvas) {
    const Rect all = united(canvas->area, view);
    if (zoom_for(all) > zoom_for(view) / 16) return {.position = all.center(), .zoom = 0.94 * zoom_for(all)};
  }
  return {.position = view.center(), .zoom = zoom_for(view) / 3};
}

}  // namespace

void add_rays(Overlay& overlay, const SideCamera& map, const Scene& scene, const FirstPersonCamera& camera,
              Size frame) {
  const auto on_map = [&](Vec2 point) { return project(map, overlay.frame(), point).value_or(Vec2{}); };
  const double range = cells_across * scene.settings().environment.unit, spread = half_view(scene, camera, frame);
  const Vec2 eye = on_map(camera.position);
  const RayOptions level{.range = range, .height = eye_height(camera, scene), .sprites = false};
  for (int ray = 0; ray < rays; ++ray) {
    const double angle = camera.angle + heading({1, spread * (2.0 * ray / (rays - 1) - 1)});
    const auto hit = cast_ray(scene, camera.position, angle, level);
    overlay.line(eye, on_map(hit ? hit->point : camera.position + direction(angle) * range), ray_color,
                 overlay.scale() / 2.0 + 0.5);
  }
  const double pixel = overlay.scale();
  overlay.fill({eye.x - 2.5 * pixel, eye.y - 2.5 * pixel, 5 * pixel, 5 * pixel}, map_background);
  overlay.fill({eye.x - 1.5 * pixel, eye.y - 1.5 * pixel, 3 * pixel, 3 * pixel}, ui_color::text);
}

Result<> draw_minimap(Renderer& renderer, Image& frame, int scale, const Scene& scene, const Camera& camera) {
  const auto* side = std::get_if<SideCamera>(&camera);
  const ImageView part = frame.view().part(place_for(frame.size(), scale, side != nullptr));
  if (part.size.width <= 0 || part.size.height <= 0) return {};

  Overlay marks{part.size, scale};
  SideCamera map;
  if (side != nullptr) {
    const Rect view = visible_rect(*side, frame.size()).value_or(Rect{side->position.x, side->position.y, 1, 1});
    map = overview(scene.settings().canvas, view, part.size);
    marks.outline(view_transform(map, part.size).value_or(Affine{}).bounds(view), ui_color::accent);
  } else {
    const auto& eye = std::get<FirstPersonCamera>(camera);
    map = {.position = eye.position, .zoom = part.size.width / (cells_across * scene.settings().environment.unit)};
    add_rays(marks, map, scene, eye, frame.size());
  }
  marks.outline({0, 0, 1.0 * part.size.width, 1.0 * part.size.height}, ui_color::faint);

  const DrawOptions options{.filter = Filter::linear, .background = map_background, .hud = false};
  const Result<> drawn = renderer.draw(scene, map, part, options);
  return drawn ? marks.draw(renderer, part) : drawn;
}

}  // namespace diorama::app
