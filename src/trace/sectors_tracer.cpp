#include "trace/sectors_tracer.hpp"

#include "trace/volume_flats.hpp"

namespace diorama {
namespace {

/// More than the blockmap's nudge, so that a ray at the very start of a repeat never takes the end of the last.
constexpr double u_slack = 0x1p-22;

bool has_sky(const Area* area) { return area != nullptr && area->sky_ceiling.value_or(false); }

/// A line between two such is passed over. An area with itself on both sides of its lines therefore never shows.
bool look_alike(const Area* a, const Area* b) {
  if (a == nullptr || b == nullptr) return false;
  const auto look = [](const Area& area) {
    return std::tie(area.floor_height, area.ceiling_height, area.light, area.sky_floor, area.sky_ceiling, area.floor,
                    area.ceiling);
  };
  return look(*a) == look(*b);
}

}  // namespace

double middle_top(const Sectors::Face& face, const Volume& near, const Volume& far, double base, double image_height) {
  using Anchor = Sectors::Anchor;
  if (face.anchor == Anchor::base) return base + image_height;
  const bool hangs = face.anchor == Anchor::near_ceiling || face.anchor == Anchor::far_ceiling;
  return hangs ? std::min(near.ceiling, far.ceiling) : std::max(near.floor, far.floor) + image_height;
}

/// Works out the boundary at a side that a line has.
class SectorsTracer::Surveyor {
 public:
  Surveyor(const SectorsTracer& tracer, const Crossing& at, Boundary& boundary)
      : of_(tracer),
        boundary_(boundary),
        number_(static_cast<int>(at.segment)),
        line_(tracer.sectors_.lines()[at.segment]),
        side_(*side_of(line_, at.from_front)),
        near_area_(area(side_.area)),
        far_area_(area(area_of(side_of(line_, !at.from_front)))) {}

  void survey() {
    if (!is_wall(line_) && !side_.middle.art && look_alike(near_area_, far_area_)) return;
    if (near_area_ != nullptr) near_ = of_.volumes_.of(*near_area_);
    far_ = far_area_ != nullptr ? of_.volumes_.of(*far_area_) : of_.volumes_.outside(near_);
    if (near_area_ == nullptr) near_ = of_.volumes_.outside(far_);

    boundary_.kind = Boundary::Kind::shown;
    boundary_.leads_inside = far_area_ != nullptr;
    boundary_.cuts_floor = near_.cuts_floor;
    boundary_.cuts_ceiling = near_.cuts_ceiling;
    boundary_.sky_above = boundary_.sky_below = boundary_.gap_over_floor = boundary_.gap_under_ceiling = std::nullopt;
    boundary_.flats.count = boundary_.faces.count = 0;
    boundary_.light = light();
    boundary_.run = line_.to - line_.from;
    if (near_area_ != nullptr) add_flats(*near_area_);
    boundary_.roof = std::min(near_.ceiling, far_.ceiling);
    is_wall(line_) ? add_wall() : add_opening();
  }

 private:
  using Anchor = Sectors::Anchor;

  [[nodiscard]] const Area* area(std::optional<int> number) const {
    return number ? &of_.sectors_.areas()[*number] : nullptr;
  }

  void add_flats(const Area& room) {
    const bool sky_floor = room.sky_floor.value_or(false), sky_ceiling = has_sky(&room);
    // Between two skies there is no upper face. As in DOOM, the sky comes down to the far ceiling only where that is
    // shut or the light changes.
    const bool between_skies = sky_ceiling && has_sky(far_area_) && !is_wall(line_);
    if (between_skies) near_.ceiling = far_.ceiling;
    const bool sky_goes_on =
        between_skies && far_.ceiling > std::max(near_.floor, far_.floor) && room.light == far_area_->light;
    if (sky_ceiling && !sky_goes_on && of_.under_its_sky_) boundary_.sky_above = near_.ceiling;
    if (sky_floor && of_.under_its_sky_ && near_.floor < of_.from_.eye) boundary_.sky_below = near_.floor;

    const FlatSpan common{.slot = of_.slot_, .light = room.light.value_or(1)};
    for_each_flat(of_.from_, near_, common, of_.mapping_, of_.tint_, [&](const FlatSpan& span, bool is_floor) {
      if (is_floor ? sky_floor : sky_ceiling) return;
      boundary_.flats.add() = {span, is_floor, of_.from_.is_solid(span.texture, span.tint)};
    });
  }

  void add_wall() {
    if (near_area_ == nullptr) return add_face(side_.middle, Surface::wall, far_.bottom, far_.ceiling);
    if (far_area_ == nullptr) return add_face(side_.middle, Surface::wall, near_.floor, near_.ceiling);
    add_face(side_.middle, Surface::wall, std::min(near_.floor, far_.floor), std::max(near_.ceiling, far_.ceiling));
  }

  void add_opening() {
    const bool between_areas = near_area_ != nullptr && far_area_ != nullptr;
    add_face(side_.middle, Surface::middle, std::max(near_.floor, far_.floor), boundary_.roof);
    if (far_.floor > near_.floor) {
      add_face(side_.lower, Surface::lower, near_.floor, far_.floor);
      if (!side_.lower.art && between_areas) boundary_.gap_over_floor = near_.floor;
    }
    if (far_.ceiling < near_.ceiling && far_.has_ceiling) {
      add_face(side_.upper, Surface::upper, std::max(far_.ceiling, near_.floor), near_.ceiling);
      if (!side_.upper.art && between_areas) boundary_.gap_under_ceiling = near_.ceiling;
    }
    // From outside, steps that face away show their backs.
    constexpr bool back = true;
    add_face(side_.lower, Surface::lower, far_.bottom, near_.bottom, back);
    if (near_.has_ceiling && !has_sky(near_area_)) {
      add_face(side_.upper, Surface::upper, near_.ceiling, far_.ceiling, back);
    }
  }

  void add_face(const Sectors::Face& face, Surface surface, double bottom, double top, bool is_back = false) {
    if (!face.art || !(bottom < top)) return;
    const double time = of_.from_.scene.time;
    const TextureData* texture = texture_at(face.art, time);
    if (texture == nullptr) return;
    const Vec2 size = face.size.value_or(Vec2{of_.unit_, of_.unit_}), offset = face.offset + side_.scroll * time;
    const double image_top = anchor_height(face, surface, size.y) + offset.y;
    const bool is_middle = surface == Surface::middle;
    const double toward_lower_ceiling = is_back ? -just_beyond : just_beyond;
    boundary_.faces.add() = {.span = {.slot = of_.slot_,
                                      .surface = surface,
                                      .texture = texture,
                                      .image_top = image_top,
                                      .image_height = size.y,
                                      .wraps_down = !is_middle,
                                      .tint = of_.tint_,
                                      .run = of_.world_.turn(boundary_.run),
                                      .line = number_,
                                      .area = side_.area},
                             .bottom = is_middle ? std::max(bottom, image_top - size.y) : bottom,
                             .top = is_middle ? std::min(top, image_top) : top,
                             .repeats = length(boundary_.run) / size.x,
                             .first_u = (offset.x + u_slack) / size.x,
                             .opaque = of_.from_.is_solid(texture, of_.tint_),
                             .is_back = is_back,
                             .behind = surface == Surface::upper ? toward_lower_ceiling : 0};
  }

  [[nodiscard]] double light() const {
    const double of_area = (near_area_ != nullptr ? near_area_ : far_area_)->light.value_or(1);
    if (line_.from.y == line_.to.y) return of_area - SectorsAccess::contrast(of_.sectors_);
    return line_.from.x == line_.to.x ? of_area + SectorsAccess::contrast(of_.sectors_) : of_area;
  }

  /// Of the top of one repeat of the image.
  [[nodiscard]] double anchor_height(const Sectors::Face& face, Surface surface, double image_height) const {
    if (surface == Surface::middle) return middle_top(face, near_, far_, of_.base_, image_height);
    switch (face.anchor) {
      case Anchor::automatic: break;
      case Anchor::base: return of_.base_;
      case Anchor::near_floor: return near_.floor;
      case Anchor::near_ceiling: return near_.ceiling;
      case Anchor::far_floor: return far_.floor;
      case Anchor::far_ceiling: return far_.ceiling;
    }
    if (surface == Surface::wall) return of_.base_;
    return surface == Surface::upper ? boundary_.roof : std::max(near_.floor, far_.floor);
  }

  const SectorsTracer& of_;
  Boundary& boundary_;
  const int number_;
  const Line& line_;
  const Sectors::Side& side_;
  const Area *near_area_, *far_area_;
  Volume near_, far_;
};

SectorsTracer::SectorsTracer(const Viewpoint& from, Slot slot, const Sectors& sectors)
    : from_(from),
      slot_(slot),
      sectors_(sectors),
      world_(from.scene.worlds[slot]),
      unit_(from.environment().unit),
      base_(from.scene.style(slot).base),
      bottom_(base_ + SectorsAccess::lowest(sectors)),
      top_(base_ + SectorsAccess::tallest(sectors, unit_)),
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

Footprint SectorsTracer::footprint() const {
  const Rect& box = SectorsAccess::blockmap(sectors_).bounds();
  return {
      corners_seen_from(from_, world_ * Vec2{box.x, box.y}, world_.turn({box.width, 0}), world_.turn({0, box.height})),
      bottom_, starts_inside_ ? infinity : top_};
}

void SectorsTracer::survey(const Crossing& at, Boundary& boundary) const {
  const Line& line = sectors_.lines()[at.segment];
  boundary.from_front = at.from_front;
  boundary.kind = Boundary::Kind::passed_over;
  if (!borders_an_area(line)) return;
  if (side_of(line, at.from_front)) return Surveyor{*this, at, boundary}.survey();
  boundary.kind = Boundary::Kind::entrance;
}

}  // namespace diorama
