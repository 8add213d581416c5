#pragma once

#include "query/barriers.hpp"

namespace diorama {

/// What is solid over a point or a circle, as the heights between which it lies.
class Slabs {
 public:
  /// With a radius of 0, only floors, ceilings and the walls of grids count.
  Slabs(const Scene& scene, Circle body, NodeId ignore);

  /// The storey of something at `feet` that can step up by `step`.
  [[nodiscard]] Storey storey(double feet, double step) const;
  /// Where something at `feet` ends up, now that the `ground` on which it stood may have moved.
  [[nodiscard]] double ride(const LevelPart& ground, double feet) const;

 private:
  struct Solid {
    double bottom = 0, top = 0;
    LevelPart part{};
    bool is_floor = false;  // Beneath the middle of the body, which it lifts from any depth.
    bool is_step = false;
    std::optional<double> ceiling{};  // A floor's own.
  };

  void add_levels(const Scene& scene, Vec2 point, NodeId ignore);

  std::vector<Solid> solids_;
};

}  // namespace diorama
