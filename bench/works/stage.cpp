#include "works/stage.hpp"

#include <algorithm>

#include "support/pictures.hpp"
#include "works/lights.hpp"
#include "works/works.hpp"

namespace diorama::bench {
namespace {

constexpr int ridges = 7;

Stage::Layer sky(Size size) {
  return {Texture{test::paint(size, [&](int x, int y) {
    return mottled({static_cast<std::uint8_t>(90 + 140 * y / size.height), 170, 240}, x, y);
  })}};
}

/// From 1, the farthest and highest, to `ridges`.
Stage::Layer ridge(Size size, int number, double opacity) {
  const double scale = size.height / 1080.0, softness = 12 * scale;
  std::vector<double> skyline(size.width);
  for (int x = 0; x < size.width; ++x) {
    const auto wave = [&](double degrees_per_pixel) {
      return direction(x / scale * degrees_per_pixel + 77 * number).y;
    };
    skyline[x] = (250 + 95 * number + 60 * wave(0.2 + 0.03 * number) + 25 * wave(0.9) + 8 * wave(3.1)) * scale;
  }
  const Color color = rgb(0x90b0d0 - 0x101418 * number);
  Image image = test::paint(size, [&](int x, int y) {
    Color texel = mottled(color, x, y);
    texel.a = static_cast<std::uint8_t>(255 * opacity * std::clamp((y - skyline[x]) / softness, 0.0, 1.0));
    return texel;
  });
  return {.image = Texture{std::move(image)},
          .top = static_cast<int>(*std::min_element(skyline.begin(), skyline.end()))};
}

/// More layers than there are ridges show each ridge several times, at different rates.
Stage make_stage(Size frame, int layers, double zoom, Filter filter, double opacity = 1) {
  const Size size{2 * frame.width, frame.height};
  Stage stage{frame, zoom, filter, {sky(size)}};
  int last = 0;
  for (int i = 1; i < layers; ++i) {
    const int number = (i * ridges + layers - 2) / (layers - 1);
    stage.layers.push_back(std::exchange(last, number) == number ? stage.layers.back() : ridge(size, number, opacity));
  }
  for (int i = 0; i < layers; ++i) stage.layers[i].parallax = (i + 1.0) / layers;
  return stage;
}

Scene stage_scene(const Stage& stage) {
  Scene scene;
  for (const Stage::Layer& layer : stage.layers) {
    scene.add({.parallax = Vec2{layer.parallax, 1}, .drawable = Sprite{layer.image}}).value();
  }
  return scene;
}

Race pan_stage(const Setup& setup, const Stage& stage) {
  const auto camera = [stage](Scene&, int frame) {
    return SideCamera{.position = {stage.camera_x(frame), 0}, .zoom = stage.zoom};
  };
  Race race = diorama_race(stage_scene(stage), setup, camera, stage.filter);
  if (setup.rivals && stage.zoom == 1)
    race.rivals.push_back(in_columns(setup, std::bind_front(sdl_run_length_stage, stage)));
  if (setup.rivals) race.rivals.push_back(in_columns(setup, std::bind_front(pixman_stage, stage)));
  if (stage.zoom != 1) race.likeness = Likeness::resampled;
  return race;
}

}  // namespace

Race parallax(const Setup& setup, int layers, double zoom, Filter filter) {
  return pan_stage(setup, make_stage(setup.size, layers, zoom, filter));
}

Race half_clear_parallax(const Setup& setup) {
  return pan_stage(setup, make_stage(setup.size, 8, 1, Filter::nearest, 0.5));
}

Race lit_parallax(const Setup& setup, bool bright_sky) {
  const Stage stage = make_stage(setup.size, 8, 1, Filter::nearest);
  Scene scene = stage_scene(stage);
  scene.set_full_bright(scene.children(Scene::root()).front(), bright_sky);
  const std::vector<NodeId> lights = add_lights(scene, 200, 400);
  Race race = diorama_race(std::move(scene), setup, [stage, lights](Scene& lit, int frame) {
    const SideCamera camera{.position = {stage.camera_x(frame), 0}};
    for (std::uint32_t i = 0; i < lights.size(); ++i) {
      const Vec2 swing{direction(noise(i, 1) % 360 + 0.9 * frame).x, direction(noise(i, 2) % 360 + 1.3 * frame).x};
      lit.set_position(lights[i], camera.position + swing * Vec2{0.4 * stage.frame.width, 0.3 * stage.frame.height});
    }
    return camera;
  });
  if (setup.rivals) race.rivals = {as_rival(parallax(setup.alone(), 8, 1, Filter::nearest), "unlit", false)};
  return race;
}

}  // namespace diorama::bench
