#pragma once

#include "query/barriers.hpp"

namespace diorama {

inline constexpr double least_radius = 1e-3;

/// Less than its height, or it would step up through a floor that it touches with its head.
inline double step_of(const Walker& walker) { return std::min(walker.step, walker.height - 4 * contact_slop); }

/// The heights that decide which barriers stop a walker.
struct Stance {
  double feet = 0, step = 0, height = 0;
  double ceiling = infinity;  ///< Over its head now.
};

/// Slides a circle along barriers. Without a stance, their heights play no part, but it passes beneath other storeys.
class CircleMover {
 public:
  CircleMover(const Scene& scene, Circle body, const NodeFilter& filter, std::optional<Stance> stance = {})
      : scene_(scene),
        filter_(filter),
        stance_(stance),
        center_(body.center),
        radius_(body.radius > least_radius ? body.radius : least_radius) {}

  [[nodiscard]] Vec2 center() const { return center_; }
  /// Out of whatever it is in.
  void step_out();
  /// Looks at all that lies within the length of `wish`, so a long way is best gone in parts.
  void travel(Vec2 wish);

 private:
  struct Hit {
    double time;  // The fraction of the motion that was free.
    Vec2 normal;
  };

  static std::optional<Hit> sweep_to_point(Vec2 center, Vec2 motion, Vec2 point, double reach);
  static std::optional<Hit> sweep_to_side(Vec2 center, Vec2 motion, const Segment& segment, double reach);

  void gather(double reach);
  [[nodiscard]] bool is_stopped_by(const Barrier& barrier) const;
  [[nodiscard]] double upstairs() const;
  [[nodiscard]] bool in_wall(Vec2 point) const;
  void leave_wall_cell();
  [[nodiscard]] Vec2 deepest_push() const;
  [[nodiscard]] Vec2 open_side(const Segment& segment) const;
  [[nodiscard]] std::optional<Hit> first_hit(Vec2 motion, double radius, bool sprites) const;

  const Scene& scene_;
  NodeFilter filter_;
  std::optional<Stance> stance_;
  Vec2 center_;
  double radius_;
  std::vector<Barrier> nearby_, barriers_;  // The second are those that stop it.
};

}  // namespace diorama
