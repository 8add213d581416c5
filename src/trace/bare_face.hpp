#pragma once

#include "trace/grid_tracer.hpp"

namespace diorama {

/// An opaque face that is all that a ray meets in a grid, on the floor and the ceiling too. No cell fits between two
/// rays that have the same one, so all the rays between them have it, and need not walk the grid.
class BareFace {
 public:
  /// `highest_seen` is a height above which nothing shows.
  static std::optional<BareFace> along(const GridTracer& tracer, Vec2 step, double highest_seen) {
    if (!tracer.is_planar() || tracer.from_.marcher != Marcher::dda || tracer.rooms_above_.any()) return {};
    const Ray ray = tracer.in_cells(step);
    GridWalk walk{tracer.grid_, ray, tracer.from_.sight};
    if (!reaches_wall(tracer, walk)) return {};
    const WallSpan span = tracer.wall_span(ray, walk.distance(), {walk.contents(), walk.cell()}, walk.face(),
                                           {walk.previous_contents(), walk.previous_cell()});
    const double eye = tracer.from_.eye;
    const bool hides_the_rest =
        eye >= span.bottom && eye <= span.top && span.top >= std::min(tracer.top_, highest_seen);
    if (!hides_the_rest || tracer.has_gaps(span.texture)) return {};
    return BareFace{tracer, span};
  }

  /// True if another ray points at it, whatever may stand in between.
  [[nodiscard]] bool faces(Vec2 step) const {
    const Vec2 way = tracer_.in_cells(step).step;
    return (cross(way, start_) > 0) != (cross(way, start_ + (along_x_ ? Vec2{0, 1} : Vec2{1, 0})) > 0);
  }

  /// True if it is that ray's bare face too.
  [[nodiscard]] bool is_bare_along(Vec2 step) const {
    GridWalk walk{tracer_.grid_, tracer_.in_cells(step), tracer_.from_.sight};
    return reaches_wall(tracer_, walk) && walk.cell() == span_.cell && walk.face() == span_.face;
  }

  /// Just what the tracer gives for such a ray.
  const WallSpan& span_along(Vec2 step) {
    const Ray ray = tracer_.in_cells(step);
    span_.distance = along_x_ ? start_.x * (1 / ray.step.x) : start_.y * (1 / ray.step.y);
    span_.u = GridTracer::u_on(span_.cell, span_.face, ray, span_.distance);
    span_.u_rate = tracer_.u_rate_on(span_.face, ray, span_.distance);
    span_.light = tracer_.light_on(span_.face, 1, span_.distance);
    return span_;
  }

 private:
  BareFace(const GridTracer& tracer, const WallSpan& span)
      : tracer_(tracer),
        span_(span),
        along_x_(faces_along_x(span.face)),
        start_(to_vec(span.cell) + Vec2{span.face == Face::east ? 1.0 : 0, span.face == Face::south ? 1.0 : 0} -
               tracer.cells_.origin) {}

  static bool reaches_wall(const GridTracer& tracer, GridWalk& walk) {
    const auto is_blank = [](const Cell& cell) { return !cell.floor && !cell.ceiling && cell.light == 1; };
    bool mixed = false;
    return tracer.grid_.contains(walk.cell()) && GridWalk::is_open(walk.contents()) && is_blank(walk.contents()) &&
           walk.next_past(is_blank, mixed) && walk.contents().is_wall() && walk.distance() > 0;
  }

  const GridTracer& tracer_;
  WallSpan span_;
  bool along_x_;
  Vec2 start_;  // Its north or west end, from the viewpoint, in cells.
};

}  // namespace diorama
