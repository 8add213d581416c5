#pragma once

#include <diorama/walker.hpp>
#include <vector>

#include "scene/volume.hpp"

namespace diorama {

/// The floor, the ceiling or the door of one cell or area, as the number that a mover changes.
class MovingPart {
 public:
  MovingPart(const Scene& scene, const LevelPart& part, Mover::Moves moves);

  /// False if the scene no longer has it. The rest need it to.
  [[nodiscard]] bool exists() const { return cell_ != nullptr || area_ != nullptr; }
  [[nodiscard]] double value() const;
  /// The nearest to `number` that it can be.
  [[nodiscard]] double within_range(double number) const;
  /// True if going to `number` would leave `walker` too little room.
  [[nodiscard]] bool would_crush(const Walker& walker, double number) const;
  /// The sprites, rectangles and texts that stand on a floor, without any that another of them carries.
  [[nodiscard]] std::vector<NodeId> riders() const;
  /// `scene` is the one that it was made from. Nothing else may be asked of it afterwards.
  void set(Scene& scene, double number) const;

 private:
  [[nodiscard]] bool is_under(Vec2 point, double radius) const;

  const Scene& scene_;
  LevelPart part_;
  Mover::Moves moves_;
  const Cell* cell_ = nullptr;
  const Sectors::Area* area_ = nullptr;
  double base_ = 0;
  Volume volume_;
};

}  // namespace diorama
