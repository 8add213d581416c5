#pragma once

#include "scene/drawables/sectors.hpp"
#include "scene/volume.hpp"
#include "trace/boundary.hpp"
#include "trace/opening.hpp"
#include "trace/rooms_above.hpp"

namespace diorama {

/// The height of a middle's image, before its offset. It has only one repeat, which stands or hangs in the opening.
double middle_top(const Sectors::Face& face, const Volume& near, const Volume& far, double base, double image_height);

/// Traces `Sectors`. The stretch of a ray before each line belongs to the area on that line's near side, so an area
/// need not be closed, and no tree of partitions is needed.
class SectorsTracer {
 public:
  SectorsTracer(const Viewpoint& from, Slot slot, const Sectors& sectors);

  [[nodiscard]] bool shows() const { return shows_; }
  [[nodiscard]] Footprint footprint() const;

  template <class Sink>
  void trace(Vec2 step, Sink& sink) const {
    Pass<Sink> pass{*this, sink, step};
    Boundary boundary;
    SectorsAccess::blockmap(sectors_).for_each_crossing(pass.ray, [&](const Crossing& at) {
      survey(at, boundary);
      return pass.reach(boundary, at);
    });
  }

 private:
  friend class SectorsSweep;
  class Surveyor;

  /// One ray's way through the lines.
  template <class Sink>
  class Pass {
   public:
    Pass(const SectorsTracer& tracer, Sink& sink, Vec2 step)
        : ray{tracer.origin_, tracer.to_node_.turn(step)},
          of_(tracer),
          sink_(sink),
          opening_(sink, tracer.from_.eye),
          inside_(tracer.starts_inside_) {}

    /// Goes on to the next line. False once nothing farther can show.
    bool reach(Boundary& boundary, const Crossing& at) {
      if (boundary.kind != Boundary::Kind::shown) {
        if (boundary.kind == Boundary::Kind::entrance && !std::exchange(inside_, true)) entered_ = at.distance;
        return true;
      }
      add_flats(boundary, at.distance);
      add_faces(boundary, at);
      entered_ = at.distance;
      inside_ = boundary.leads_inside;
      if (at.distance > of_.from_.sight) return false;
      if (!opening_.is_shut()) return of_.bottom_ < 0 || !sink_.hides_beyond(at.distance, of_.top_);
      sink_.hide_beyond(at.distance);
      return false;
    }

    const Ray ray;

   private:
    [[nodiscard]] bool has_gap() const { return floor_gap_ < infinity || ceiling_gap_ > -infinity; }

    void add_flats(Boundary& boundary, double distance) {
      if (boundary.cuts_floor) sink_.cut(EndlessFlat::floor, entered_, distance);
      if (boundary.cuts_ceiling) sink_.cut(EndlessFlat::ceiling, entered_, distance);
      if (boundary.sky_above) opening_.add_sky(*boundary.sky_above, distance, true);
      if (boundary.sky_below) opening_.add_sky(*boundary.sky_below, distance, false);
      for (Boundary::Flat& flat : boundary.flats) {
        if (flat.span.from_behind && has_gap()) continue;
        double spreads_to = flat.is_floor ? infinity : -infinity;
        if (!flat.span.from_behind) std::swap(spreads_to, flat.is_floor ? floor_gap_ : ceiling_gap_);
        opening_.add(flat.span, {entered_, distance}, flat.is_floor, spreads_to, flat.opaque);
      }
    }

    void add_faces(Boundary& boundary, const Crossing& at) {
      const auto slope_to = [&](double height) { return opening_.slope_to(height, at.distance); };
      if (boundary.gap_over_floor) floor_gap_ = std::min(floor_gap_, slope_to(*boundary.gap_over_floor));
      if (boundary.gap_under_ceiling) ceiling_gap_ = std::max(ceiling_gap_, slope_to(*boundary.gap_under_ceiling));
      for (Boundary::Face& face : boundary.faces) {
        if (face.is_back && has_gap()) continue;
        if (face.behind != 0 && of_.rooms_above_.any()) {
          add_below_rooms(boundary, face, at);
        } else {
          add_face(boundary, face, at, face.bottom, face.top);
        }
      }
    }

    [[gnu::noinline]] void add_below_rooms(const Boundary& boundary, Boundary::Face& face, const Crossing& at) {
      of_.rooms_above_.for_each_piece(
          of_.world_ * ray.at(at.distance + face.behind), boundary.roof, face.bottom, face.top,
          [&](double bottom, double top, const Located* /*room*/) { add_face(boundary, face, at, bottom, top); });
    }

    void add_face(const Boundary& boundary, Boundary::Face& face, const Crossing& at, double bottom, double top) {
      const Slopes covered{opening_.slope_to(bottom, at.distance), opening_.slope_to(top, at.distance)};
      if (!(bottom < top) || !opening_.shows(covered)) return;
      WallSpan& span = face.span;
      span.distance = at.distance;
      span.bottom = bottom;
      span.top = top;
      span.u = fractional_part((at.from_front ? at.along : 1 - at.along) * face.repeats + face.first_u);
      span.u_rate = face.repeats * of_.sweep_ * at.distance / cross(boundary.run, ray.step);
      span.light = of_.from_.brightness(boundary.light, at.distance);
      opening_.add(span, covered, face.opaque);
    }

    const SectorsTracer& of_;
    Sink& sink_;
    Opening<Sink> opening_;
    bool inside_;
    double entered_ = 0;
    double floor_gap_ = infinity, ceiling_gap_ = -infinity;  // The slopes at which they start.
  };

  /// Replaces `boundary` with that of the line and the side which `at` names.
  void survey(const Crossing& at, Boundary& boundary) const;

  const Viewpoint& from_;
  const Slot slot_;
  const Sectors& sectors_;
  const Affine& world_;
  const double unit_, base_, bottom_, top_;
  const Pixel tint_;
  const NodeVolumes volumes_;
  const RoomsAbove rooms_above_;

  bool shows_ = false;
  bool starts_inside_ = false;
  bool under_its_sky_ = false;  // From any other storey, its sky hides nothing.
  Affine to_node_;
  Vec2 origin_;
  FlatMapping mapping_;
  double sweep_ = 0;
};

}  // namespace diorama
