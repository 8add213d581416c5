#pragma once

#include <diorama/diorama.hpp>

#include "support/dice.hpp"

namespace diorama::test {

inline NodeId put(Scene& scene, Node node, NodeId parent = Scene::root()) {
  const NodeId id = scene.add(parent, std::move(node)).value();
  scene.update();
  return id;
}

/// The value, or a failed test.
template <class T>
T must(const std::optional<T>& value) {
  if (!value) throw std::runtime_error{"expected a value, and there is none"};
  return *value;
}

}  // namespace diorama::test

#define EXPECT_AT(point, expected_x, expected_y) \
  EXPECT_PRED2([](Vec2 a, Vec2 b) { return length(a - b) < 1e-5; }, (point), (Vec2{expected_x, expected_y}))
