#pragma once

#include "scene/drawables/sectors.hpp"
#include "trace/opening.hpp"
#include "trace/rooms_above.hpp"
#include "trace/volume_flats.hpp"

namespace diorama {

/// The height of a middle's image, before its offset. It has only one repeat, which stands or hangs in the opening.
inline double middle_top(const Sectors::Face& face, const Volume& near, const Volume& far, double base,
                         double image_height) {
  using Anchor = Sectors::Anchor;
  if (face.anchor == Anchor::base) return base + image_height;
  const bool hangs = face.anchor == Anchor::near_ceiling || face.anchor == Anchor::far_ceiling;
  return hangs ? std::min(near.ceiling, far.ceiling) : std::max(near.floor, far.floor) + image_height;
}

/// Traces `Sectors`. The stretch of a ray before each line belongs to the area on that line's near side, so an area
/// need not be closed, and no tree of partitions is needed.
class SectorsTracer {
 public:
  SectorsTracer(const Viewpoint& from, Slot slot, const Sectors& sectors)
      : from_(from),
        slot_(slot),
        sectors_(sectors),
        world_(from.scene.worlds[slot]),
        unit_(from.environment().unit),
        base_(from.scene.style(slot).base),
        tint_(from.scene.style(slot).factors),
        volumes_(from.environment(), base_),
        rooms_above_(from.scene, base_) {
    const auto to_node = world_.inverse();
    if (!to_node || sectors.lines().empty()) return;
    to_node_ = *to_node;
    origin_ = to_node_.turn(from.position - world_.origin());
    const Vec2 forward = to_node_.turn(from.forward);
    mapping_ = {Affine{.a = 1 / unit_, .d = 1 / unit_} * to_node_, origin_ / unit_, length(forward) / unit_};
    sweep_ = cross(forward, to_node_.turn(from.right()));
    if (const std::optional<int> area = sectors.area_at(origin_)) {
      starts_inside_ = true;
      under_its_sky_ = from.eye <= volumes_.of(sectors.areas()[*area]).ceiling;
    }
    shows_ = true;
  }

  [[nodiscard]] bool shows() const { return shows_; }

  [[nodiscard]] Footprint footprint() const {
    const Rect& box = SectorsAccess::blockmap(sectors_).bounds();
    return {corners_seen_from(from_, world_ * Vec2{box.x, box.y}, world_.turn({box.width, 0}),
                              world_.turn({0, box.height})),
            bottom(), starts_inside_ ? infinity : top()};
  }

  template <class Sink>
  void trace(Vec2 step, Sink& sink) const {
    Pass<Sink> pass{*this, sink, {origin_, to_node_.turn(step)}};
    SectorsAccess::blockmap(sectors_).for_each_crossing(pass.ray,
                                                        [&](const Crossing& at) { return pass.cross_line(at); });
  }

 private:
  using Face = Sectors::Face;
  using Anchor = Sectors::Anchor;

  /// A line as a ray meets it.
  struct Met {
    const Crossing& at;
    const Line& line;
    const Sectors::Side& side;
    const Area *near_area = nullptr, *far_area = nullptr;
    Volume near{}, far{};
  };

  /// One ray's way through the lines.
  template <class Sink>
  class Pass {
   public:
    Pass(const SectorsTracer& tracer, Sink& sink, const Ray& its_ray)
        : ray(its_ray), of_(tracer), sink_(sink), opening_(sink, tracer.from_.eye), inside_(tracer.starts_inside_) {}

    /// False once nothing farther can show.
    bool cross_line(const Crossing& at) {
      const Line& line = of_.sectors_.lines()[at.segment];
      const std::optional<Sectors::Side>&side = side_of(line, at.from_front), &other = side_of(line, !at.from_front);
      if (!borders_an_area(line)) return true;
      if (!side) {
        if (!std::exchange(inside_, true)) entered_ = at.distance;
        return true;
      }
      Met met{at, line, *side, of_.area(side->area), of_.area(area_of(other))};
      if (!is_wall(line) && !side->middle.art && look_alike(met.near_area, met.far_area)) return true;
      if (met.near_area != nullptr) met.near = of_.volumes_.of(*met.near_area);
      met.far = met.far_area != nullptr ? of_.volumes_.of(*met.far_area) : of_.volumes_.outside(met.near);
      if (met.near_area == nullptr) met.near = of_.volumes_.outside(met.far);

      if (met.near_area != nullptr) add_flats(met);
      is_wall(line) ? add_wall(met) : add_opening(met);
      entered_ = at.distance;
      inside_ = met.far_area != nullptr;
      if (!opening_.is_shut()) return of_.bottom() < 0 || !sink_.hides_beyond(at.distance, of_.top());
      sink_.hide_beyond(at.distance);
      return false;
    }

    const Ray ray;

   private:
    [[nodiscard]] bool has_gap() const { return floor_gap_ < infinity || ceiling_gap_ > -infinity; }

    void add_flats(Met& met) {
      const Area& area = *met.near_area;
      const double distance = met.at.distance;
      const bool sky_floor = area.sky_floor.value_or(false), sky_ceiling = has_sky(&area);
      cut_endless_flats(met.near, entered_, distance, sink_);
      // Between two skies there is no upper face. As in DOOM, the sky comes down to the far ceiling only where that is
      // shut or the light changes.
      const bool between_skies = sky_ceiling && has_sky(met.far_area) && !is_wall(met.line);
      if (between_skies) met.near.ceiling = met.far.ceiling;
      const bool sky_goes_on = between_skies && met.far.ceiling > std::max(met.near.floor, met.far.floor) &&
                               area.light == met.far_area->light;
      if (sky_ceiling && !sky_goes_on && of_.under_its_sky_) opening_.add_sky(met.near.ceiling, distance, true);
      if (sky_floor && of_.under_its_sky_ && met.near.floor < of_.from_.eye) {
        opening_.add_sky(met.near.floor, distance, false);
      }

      const FlatSpan common{.slot = of_.slot_, .near = entered_, .far = distance, .light = area.light.value_or(1)};
      for_each_flat(of_.from_, met.near, common, of_.mapping_, of_.tint_, [&](FlatSpan span, bool is_floor) {
        if ((is_floor ? sky_floor : sky_ceiling) || (span.from_behind && has_gap())) return;
        double near_slope = opening_.slope_to(span.height, entered_);
        if (!span.from_behind) {
          near_slope = is_floor ? std::min(near_slope, std::exchange(floor_gap_, infinity))
                                : std::max(near_slope, std::exchange(ceiling_gap_, -infinity));
        }
        opening_.add(span, near_slope, of_.from_.is_solid(span.texture, span.tint));
      });
    }

    void add_wall(const Met& met) {
      const Volume &near = met.near, &far = met.far;
      if (met.near_area == nullptr) return add_face(met, met.side.middle, Surface::wall, far.bottom, far.ceiling);
      if (met.far_area == nullptr) return add_face(met, met.side.middle, Surface::wall, near.floor, near.ceiling);
      add_face(met, met.side.middle, Surface::wall, std::min(near.floor, far.floor),
               std::max(near.ceiling, far.ceiling));
    }

    void add_opening(const Met& met) {
      const Volume &near = met.near, &far = met.far;
      const Sectors::Side& side = met.side;
      const bool between_areas = met.near_area != nullptr && met.far_area != nullptr;
      const double distance = met.at.distance;
      if (side.middle.art) {
        add_face(met, side.middle, Surface::middle, std::max(near.floor, far.floor),
                 std::min(near.ceiling, far.ceiling));
      }
      // A step with no art leaves a gap, over which the next floor or ceiling spreads, as mappers for DOOM expect.
      if (far.floor > near.floor) {
        if (side.lower.art) add_face(met, side.lower, Surface::lower, near.floor, far.floor);
        if (!side.lower.art && between_areas) {
          floor_gap_ = std::min(floor_gap_, opening_.slope_to(near.floor, distance));
        }
      }
      if (far.ceiling < near.ceiling && far.has_ceiling) {
        if (side.upper.art) add_upper(met, just_beyond, std::max(far.ceiling, near.floor), near.ceiling);
        if (!side.upper.art && between_areas) {
          ceiling_gap_ = std::max(ceiling_gap_, opening_.slope_to(near.ceiling, distance));
        }
      }
      // From outside, steps that face away show their backs.
      if (has_gap()) return;
      add_face(met, side.lower, Surface::lower, far.bottom, near.bottom);
      if (near.has_ceiling && !has_sky(met.near_area)) {
        add_upper(met, -just_beyond, near.ceiling, far.ceiling);
      }
    }

    /// `behind` leads along the ray into the area whose ceiling is the lower.
    void add_upper(const Met& met, double behind, double bottom, double top) {
      const auto add = [&](double from, double to, const Located* /*room*/) {
        add_face(met, met.side.upper, Surface::upper, from, to);
      };
      if (!of_.rooms_above_.any() || !(bottom < top)) return add(bottom, top, nullptr);
      const double roof = std::min(met.near.ceiling, met.far.ceiling);
      of_.rooms_above_.for_each_piece(of_.world_ * ray.at(met.at.distance + behind), roof, bottom, top, add);
    }

    void add_face(const Met& met, const Face& face, Surface surface, double bottom, double top) {
      if (!opening_.shows(bottom, top, met.at.distance)) return;
      const Vec2 size = face.size.value_or(Vec2{of_.unit_, of_.unit_});
      const Vec2 offset = face.offset + met.side.scroll * of_.from_.scene.time;
      const double image_top = of_.anchor_height(met, face, surface, size.y) + offset.y;
      if (surface == Surface::middle) {
        bottom = std::max(bottom, image_top - size.y);
        top = std::min(top, image_top);
      }
      const TextureData* texture = texture_at(face.art, of_.from_.scene.time);
      if (texture == nullptr || !opening_.shows(bottom, top, met.at.distance)) return;

      const Vec2 run = met.line.to - met.line.from;
      const double repeats = length(run) / size.x;
      WallSpan span{.slot = of_.slot_,
                    .surface = surface,
                    .distance = met.at.distance,
                    .bottom = bottom,
                    .top = top,
                    .texture = texture,
                    .u = fractional_part((met.at.from_front ? met.at.along : 1 - met.at.along) * repeats +
                                         (offset.x + u_slack) / size.x),
                    .u_rate = repeats * of_.sweep_ * met.at.distance / cross(run, ray.step),
                    .image_top = image_top,
                    .image_height = size.y,
                    .wraps_down = surface != Surface::middle,
                    .tint = of_.tint_,
                    .light = of_.from_.brightness(of_.light_on(met), met.at.distance),
                    .run = of_.world_.turn(run),
                    .line = static_cast<int>(met.at.segment),
                    .area = met.side.area};
      opening_.add(span, of_.from_.is_solid(texture, of_.tint_));
    }

    const SectorsTracer& of_;
    Sink& sink_;
    Opening<Sink> opening_;
    bool inside_;
    double entered_ = 0;
    double floor_gap_ = infinity, ceiling_gap_ = -infinity;  // The slopes at which they start.
  };

  /// More than the blockmap's nudge, so that a ray at the very start of a repeat never takes the end of the last.
  static constexpr double u_slack = 0x1p-22;

  [[nodiscard]] double bottom() const { return base_ + SectorsAccess::lowest(sectors_); }
  [[nodiscard]] double top() const { return base_ + SectorsAccess::tallest(sectors_, unit_); }
  [[nodiscard]] const Area* area(std::optional<int> number) const {
    return number ? &sectors_.areas()[*number] : nullptr;
  }

  static bool has_sky(const Area* area) { return area != nullptr && area->sky_ceiling.value_or(false); }

  /// A line between two such is passed over. An area with itself on both sides of its lines therefore never shows.
  static bool look_alike(const Area* a, const Area* b) {
    if (a == nullptr || b == nullptr) return false;
    const auto look = [](const Area& area) {
      return std::tie(area.floor_height, area.ceiling_height, area.light, area.sky_floor, area.sky_ceiling, area.floor,
                      area.ceiling);
    };
    return look(*a) == look(*b);
  }

  [[nodiscard]] double light_on(const Met& met) const {
    const double light = (met.near_area != nullptr ? met.near_area : met.far_area)->light.value_or(1);
    if (met.line.from.y == met.line.to.y) return light - SectorsAccess::contrast(sectors_);
    return met.line.from.x == met.line.to.x ? light + SectorsAccess::contrast(sectors_) : light;
  }

  /// Of the top of one repeat of the image.
  [[nodiscard]] double anchor_height(const Met& met, const Face& face, Surface surface, double image_height) const {
    if (surface == Surface::middle) return middle_top(face, met.near, met.far, base_, image_height);
    switch (face.anchor) {
      case Anchor::automatic: break;
      case Anchor::base: return base_;
      case Anchor::near_floor: return met.near.floor;
      case Anchor::near_ceiling: return met.near.ceiling;
      case Anchor::far_floor: return met.far.floor;
      case Anchor::far_ceiling: return met.far.ceiling;
    }
    if (surface == Surface::wall) return base_;
    return surface == Surface::upper ? std::min(met.near.ceiling, met.far.ceiling)
                                     : std::max(met.near.floor, met.far.floor);
  }

  const Viewpoint& from_;
  const Slot slot_;
  const Sectors& sectors_;
  const Affine& world_;
  const double unit_, base_;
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
