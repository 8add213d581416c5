#pragma once

#include "support/random_scenes.hpp"

namespace diorama::test {

/// A closed hall, of sectors or for odd seeds of cells, with steps, pits, grates and sprites. A bridge of sectors and a
/// gallery of cells hang in it. Every node is turned and scaled.
Shot random_storeys(int seed);

/// A grid or sectors as plain polygons, found with none of the library's own geometry.
class PlainStorey {
 public:
  /// `scene` must outlive it.
  static std::vector<PlainStorey> all_of(const Scene& scene);

  /// The topmost polygon at a point of the world; null in a wall, and outside them all.
  [[nodiscard]] const Sectors::Area* at(Vec2 point) const;

  Affine world, to_node;
  double base = 0;
  Art wall;
  std::vector<Sectors::Area> areas;
};

}  // namespace diorama::test
