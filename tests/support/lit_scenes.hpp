#pragma once

#include "support/random_scenes.hpp"

namespace diorama::test {

/// Dims a scene, adds lights round the origin, and makes some of its nodes flash and some full-bright.
inline Shot with_lights(Shot shot, int seed, int count = 8) {
  Dice dice(seed + 1000);
  Scene& scene = shot.scene;
  scene.settings().ambient = seed % 3 == 2 ? white : dice.color();
  for (const NodeId node : scene.children(Scene::root())) {
    Color flash = dice.color();
    flash.a = dice.one_in(4) ? dice.from_to(0, 255) : 0;
    scene.set_flash(node, flash);
    scene.set_full_bright(node, dice.one_in(8));
  }
  for (int i = 0; i < count; ++i) {
    scene
        .add({.position = dice.within(160),
              .depth = dice.between(0.8, 2),
              .elevation = dice.between(0, 120),
              .light = Light{dice.color(), dice.between(10, 300), dice.between(0, 3)}})
        .value();
  }
  scene.update();
  return shot;
}

}  // namespace diorama::test
