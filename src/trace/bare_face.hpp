#pragma once

#include "scene/volume.hpp"
#include "trace/grid_tracer.hpp"

namespace diorama {

/// An opaque face that a ray reaches across open cells, and that hides the rest of its grid. No cell fits between two
/// rays that have the same one, so all the rays between them have it too, and need not walk the grid.
class BareFace {
 public:
  /// `highest_seen` is a height above which nothing shows.
  static std::optional<BareFace> along(const GridTracer& tracer, Vec2 step, double highest_seen) {
    if (!tracer.is_planar() || tracer.from_.marcher != Marcher::dda || tracer.rooms_above_.any()) return {};
    const Ray ray = tracer.in_cells(step);
    GridWalk walk{tracer.grid_, ray, tracer.from_.sight};
    const Cell& start = walk.contents();
    bool is_varied = false;
    if (!reaches_wall(tracer, walk, tracer.gives_patchworks_, is_varied)) return {};
    const WallSpan span = tracer.wall_span(ray, walk.distance(), {walk.contents(), walk.cell()}, walk.face(),
                                           {walk.previous_contents(), walk.previous_cell()});
    const double eye = tracer.from_.eye;
    const bool hides_the_rest =
        eye >= span.bottom && eye <= span.top && span.top >= std::min(tracer.top_, highest_seen);
    if (!hides_the_rest || tracer.has_gaps(span.texture)) return {};
    return BareFace{tracer, span, start, walk.previous_contents().light, is_varied};
  }

  /// True if another ray points at it, whatever may stand in between.
  [[nodiscard]] bool faces(Vec2 step) const {
    const Vec2 way = tracer_.in_cells(step).step;
    return (cross(way, corner_) > 0) != (cross(way, corner_ + (along_x_ ? Vec2{0, 1} : Vec2{1, 0})) > 0);
  }

  /// True if it is that ray's bare face too.
  [[nodiscard]] bool is_bare_along(Vec2 step) const {
    GridWalk walk{tracer_.grid_, tracer_.in_cells(step), tracer_.from_.sight};
    bool is_varied = false;
    return reaches_wall(tracer_, walk, is_varied_, is_varied) && walk.cell() == span_.cell && walk.face() == span_.face;
  }

  /// Gives the sink what the tracer would for such a ray, but for the face itself, which it returns. Null if the ray
  /// must be traced after all.
  template <class Sink>
  const WallSpan* approach(Vec2 step, Sink& sink) {
    const Ray ray = tracer_.in_cells(step);
    if (is_varied_ && GridTracer::runs_along_a_line(ray)) return nullptr;
    span_.distance = along_x_ ? corner_.x * (1 / ray.step.x) : corner_.y * (1 / ray.step.y);
    span_.u = GridTracer::u_on(span_.cell, span_.face, ray, span_.distance);
    span_.u_rate = tracer_.u_rate_on(span_.face, ray, span_.distance);
    span_.light = tracer_.light_on(span_.face, light_, span_.distance);
    if (has_patches_) tracer_.add_patches(start_, is_varied_, 0, span_.distance, sink);
    return &span_;
  }

 private:
  BareFace(const GridTracer& tracer, const WallSpan& span, const Cell& start, double light, bool is_varied)
      : tracer_(tracer),
        span_(span),
        start_(start),
        light_(light),
        is_varied_(is_varied),
        has_patches_(is_varied || !is_blank(start)),
        along_x_(faces_along_x(span.face)),
        corner_(to_vec(span.cell) + Vec2{span.face == Face::east ? 1.0 : 0, span.face == Face::south ? 1.0 : 0} -
                tracer.cells_.origin) {}

  static bool is_blank(const Cell& cell) { return !cell.floor && !cell.ceiling && cell.light == 1; }

  /// Sets `is_varied` if the floors and the ceilings on the way need a patchwork.
  static bool reaches_wall(const GridTracer& tracer, GridWalk& walk, bool may_vary, bool& is_varied) {
    const Cell& start = walk.contents();
    if (!tracer.grid_.contains(walk.cell()) || !is_open(start)) return false;
    const auto blends = [&, starts_blank = is_blank(start)](const Cell& cell) {
      if (!is_varied && starts_blank && is_blank(cell)) return true;
      return is_varied = may_vary && tracer.covers_alike(start, cell);
    };
    bool mixed = false;
    return walk.next_past(blends, mixed) && walk.contents().is_wall() && walk.distance() > 0;
  }

  const GridTracer& tracer_;
  WallSpan span_;
  const Cell& start_;  // The viewpoint's.
  double light_;       // Of the cell before the face.
  bool is_varied_, has_patches_, along_x_;
  Vec2 corner_;  // Its north or west end, from the viewpoint, in cells.
};

}  // namespace diorama
