#pragma once

#include "setup.hpp"

// What is out of play, and stays only until its animation or its particles have finished.

namespace games {

inline void let_pass(Scene& scene, NodeId node, Animation animation) {
  scene.set_class_name(node, "passing");
  scene.play(node, std::move(animation));
}

/// Sets off `sparks` now, where `node` is.
inline void add_burst(Scene& scene, Node node, Emitter sparks) {
  sparks.start = scene.time();
  sparks.seed = static_cast<int>(node.position.x + node.position.y);
  node.class_name = "passing";
  node.drawable = std::move(sparks);
  scene.add(std::move(node)).value();
}

inline void clear_passed(Scene& scene) {
  for (const NodeId node : scene.find_class("passing")) {
    if (scene.finished(node)) scene.remove(node);
  }
}

}  // namespace games
