#pragma once

#include <diorama/diorama.hpp>
#include <random>

namespace diorama::test {

/// Seeded numbers that are the same with every standard library.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  double between(double low, double high) { return low + (high - low) * (static_cast<double>(engine_()) * 0x1p-32); }
  int below(int count) { return static_cast<int>(engine_() % static_cast<unsigned>(count)); }
  bool one_in(int count) { return below(count) == 0; }
  Vec2 in(const Rect& area) { return {between(area.x, area.right()), between(area.y, area.bottom())}; }

 private:
  std::mt19937 engine_;
};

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
