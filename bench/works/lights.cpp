#include "works/lights.hpp"

#include "works/props.hpp"
#include "works/works.hpp"

namespace diorama::bench {
namespace {

constexpr double hall_radius = 640;

std::vector<Vec2> polygon(Vec2 middle, double radius, int sides) {
  std::vector<Vec2> points(sides);
  for (int i = 0; i < sides; ++i) points[i] = middle + direction(360.0 * (i + 0.5) / sides) * radius;
  return points;
}

/// A round hall with a ring of pillars, and steps up to a dais under a dome.
Scene hall_scene() {
  Sectors::Plan plan{.wall = bricks(rgb(0xb09050))};
  plan.areas.push_back({.points = polygon({}, hall_radius, 24), .ceiling_height = 128});
  for (int step = 1; step <= 3; ++step) {
    plan.areas.push_back(
        {.points = polygon({}, 200 - 40 * step, 8), .floor_height = 8.0 * step, .ceiling_height = 128 + 16 * step});
  }
  for (int i = 0; i < 12; ++i) {
    plan.areas.push_back({.points = polygon(direction(30 * i) * 340, 28, 6), .floor_height = 128});
  }
  Scene scene;
  scene.settings().environment = {
      .floor = bricks(rgb(0x707860)), .ceiling = bricks(rgb(0x806858)), .fog = Fog{rgb(0x182028), 256, 2048}};
  scene.add({.drawable = Sectors{std::move(plan)}}).value();
  return scene;
}

FirstPersonCamera hall_camera(int frame) {
  return {.position = direction(0.7 * frame) * 500, .angle = 0.7 * frame + 180 + 40 * direction(1.9 * frame).y};
}

}  // namespace

std::vector<NodeId> add_lights(Scene& scene, double least, double greatest) {
  constexpr std::array colors{rgb(0xffb060), rgb(0x60a0ff), rgb(0x80ff90), rgb(0xff6080)};
  scene.settings().ambient = rgb(0x404050);
  std::vector<NodeId> lights(light_count);
  for (int i = 0; i < light_count; ++i) {
    const Light light{colors[i % colors.size()], std::lerp(least, greatest, i / (light_count - 1.0)), 0.3};
    lights[i] = scene.add({.elevation = 36, .light = light}).value();
  }
  return lights;
}

void keep_in_view(Scene& scene, const std::vector<NodeId>& lights, const FirstPersonCamera& camera, int frame,
                  const std::function<double(Vec2 way)>& distance_to_wall) {
  for (std::uint32_t i = 0; i < lights.size(); ++i) {
    const Vec2 swing = direction(noise(i) % 360 + (1 + 0.1 * i) * frame);
    const Vec2 way = direction(camera.angle + 0.45 * camera.fov * swing.x);
    scene.set_position(lights[i], camera.position + way * distance_to_wall(way) * (0.55 + 0.4 * swing.y));
  }
}

Race lit_hall(const Setup& setup) {
  Scene scene = hall_scene();
  const std::vector<NodeId> lights = add_lights(scene, 128, 256);
  Race race = diorama_race(std::move(scene), setup, [lights](Scene& lit, int frame) {
    const FirstPersonCamera camera = hall_camera(frame);
    keep_in_view(lit, lights, camera, frame, [&](Vec2 way) {
      const double ahead = -dot(camera.position, way), aside = cross(camera.position, way);
      return ahead + std::sqrt(hall_radius * hall_radius - aside * aside);
    });
    return camera;
  });
  if (!setup.rivals) return race;
  const auto camera = [](Scene&, int frame) { return hall_camera(frame); };
  race.rivals = {as_rival(diorama_race(hall_scene(), setup, camera), "unlit", false)};
  return race;
}

}  // namespace diorama::bench
