#pragma once

#include "query/barriers.hpp"
#include "trace/locator.hpp"

namespace diorama {

/// In tree order, at least the grids and the sectors that touch `area`.
std::vector<Slot> levels_near(const SceneData& scene, const Rect& area, const NodeFilter& filter);

/// What is solid over a point or a circle, as the heights between which it lies.
class Slabs {
 public:
  /// With a radius of 0, only floors, ceilings and the walls of grids count.
  Slabs(const Scene& scene, Circle body, const NodeFilter& filter);
  /// Those of the cells and the areas over one point, in tree order.
  Slabs(const Scene& scene, std::span<const Located> levels);

  /// For one that the body touches.
  void add(const Barrier& barrier) {
    solids_.push_back({barrier.bottom, barrier.top, barrier.part, false, barrier.kind != Barrier::Kind::fence});
  }

  /// The heights on which something could stand.
  [[nodiscard]] std::vector<double> floors() const;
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

  std::vector<Solid> solids_;
};

}  // namespace diorama
