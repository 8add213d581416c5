#pragma once

#include "scene/volume.hpp"
#include "trace/endless_flats.hpp"
#include "trace/grid_walk.hpp"
#include "trace/rooms_above.hpp"
#include "trace/volume_flats.hpp"

namespace diorama {

/// Traces a `Grid`: its walls' faces and tops, its doors, and the floors, ceilings and steps of its cells.
class GridTracer {
 public:
  GridTracer(const Viewpoint& from, Slot slot, const Grid& grid)
      : from_(from),
        slot_(slot),
        grid_(grid),
        world_(from.scene.worlds[slot]),
        unit_(from.environment().unit),
        tint_(from.scene.style(slot).factors),
        base_(from.scene.style(slot).base),
        bottom_(base_ + GridAccess::lowest(grid)),
        top_(base_ + GridAccess::tallest(grid, unit_)),
        volumes_(from.environment(), base_),
        rooms_above_(from.scene, base_),
        floor_(endless_span(from.scene, EndlessFlat::floor)),
        ceiling_(endless_span(from.scene, EndlessFlat::ceiling)) {
    const auto to_cells = offsets_to_cells(world_, unit_);
    if (!to_cells) return;
    const Vec2 forward = to_cells->turn(from.forward);
    cells_ = {*to_cells, to_cells->turn(from.position - world_.origin()), length(forward)};
    sweep_ = cross(forward, to_cells->turn(from.right()));
    invertible_ = true;
  }

  [[nodiscard]] bool shows() const { return invertible_; }

  [[nodiscard]] Footprint footprint() const {
    const Vec2 size = to_vec(grid_.size()) * unit_;
    return {.corners = corners_seen_from(from_, world_.origin(), world_.turn({size.x, 0}), world_.turn({0, size.y})),
            .bottom = bottom_,
            .top = top_};
  }

  template <class Sink>
  void trace(Vec2 step, Sink& sink) const {
    is_planar() ? follow<false>(in_cells(step), sink) : follow<true>(in_cells(step), sink);
  }

 private:
  friend class BareFace;

  /// A cell on one side of a grid line.
  struct Side {
    const Cell& contents;
    Point cell;
  };

  /// What a face rises from: the solid over the height `roof`, in the cell into which `behind` leads along the ray.
  struct Rise {
    double behind, roof;
  };

  [[nodiscard]] Ray in_cells(Vec2 step) const { return {cells_.origin, cells_.to_repeats.turn(step)}; }

  /// True if every floor and every ceiling lies in the environment's own plane. If not, it is `Stepped`.
  [[nodiscard]] bool is_planar() const { return base_ == 0 && !GridAccess::stepped(grid_); }

  template <bool Stepped, class Sink>
  [[gnu::flatten]] void follow(const Ray& ray, Sink& sink) const {
    GridWalk walk{grid_, ray, from_.sight, from_.marcher == Marcher::unit_step ? 1 / length(ray.step) : 0};
    // From inside a solid wall one sees out. A wall's inner faces show only to a ray that came in through a gap.
    bool sees_inside = walk.contents().is_wall() && has_gaps(texture_of(walk.contents().wall));
    // No wall hides what is below the ground's level, so that can show unless a floor has covered all the way there.
    bool sees_under = bottom_ < ground_level && (base_ != 0 || from_.eye < ground_level);
    for (;;) {
      const Cell& cell = walk.contents();
      const double entered = walk.distance();
      if (cell.is_door()) add_door(ray, walk.cell(), sink);
      bool mixed = false;
      if (!Stepped && starts_patchwork(ray, walk)) {
        if (!walk.next_past([&](const Cell& other) { return covers_alike(cell, other); }, mixed)) return;
      } else if (!walk.next(Stepped ? 0 : sink.patches_matter_from(entered))) {
        return;
      }

      const Volume volume = Stepped ? volumes_.of(cell) : Volume{};
      if (entered < walk.distance()) {
        if constexpr (Stepped) {
          add_volume(cell, volume, entered, walk.distance(), sink);
          sees_under |= bottom_ < ground_level && !cell.is_wall() && has_gaps(volume.floor_art);
        } else {
          add_patches(cell, mixed, entered, walk.distance(), sink);
        }
        if (cell.is_wall()) sees_inside |= add_top(cell, entered, walk.distance(), sink);
      }
      if (cell.is_wall() || walk.contents().is_wall()) sees_inside = add_faces(ray, walk, sees_inside, sink);
      if constexpr (Stepped) {
        add_steps(ray, walk, volume, volumes_.of(walk.contents()), sink);
        if (sees_under || (cell.floor_height < 0 && walk.contents().floor_height < 0)) continue;
      }
      if (sink.hides_beyond(walk.distance(), top_)) return;
    }
  }

  [[nodiscard]] const TextureData* texture_of(const Art& art) const { return texture_at(art, from_.scene.time); }

  [[nodiscard]] bool has_gaps(const TextureData* texture) const { return !from_.is_solid(texture, tint_); }

  [[nodiscard]] bool has_gaps(const Art* art) const { return art == nullptr || has_gaps(texture_of(*art)); }

  [[nodiscard]] double height_of(const Cell& cell) const { return cell.floor_height + cell.height.value_or(unit_); }

  /// A wall has a face toward each neighbour that is not a wall at least as tall.
  [[nodiscard]] bool has_face(const Cell& wall, const Cell& neighbour) const {
    return wall.is_wall() && (!neighbour.is_wall() || height_of(wall) > height_of(neighbour) ||
                              (neighbour.see_through && !wall.see_through));
  }

  /// Which cells such a ray has is a matter of rounding, so it gets no patchwork.
  static bool runs_along_a_line(const Ray& ray) {
    const double x = std::abs(ray.step.x), y = std::abs(ray.step.y);
    return !(std::min(x, y) > std::max(x, y) * 0x1p-16);
  }

  [[nodiscard]] bool starts_patchwork(const Ray& ray, const GridWalk& walk) const {
    return gives_patchworks_ && walk.is_filled() && is_open(walk.contents()) && !runs_along_a_line(ray);
  }

  /// Where the environment has no floor, or no ceiling, a patchwork must have one in every cell or in none.
  [[nodiscard]] bool covers_alike(const Cell& a, const Cell& b) const {
    return (floor_.texture != nullptr || !a.floor == !b.floor) &&
           (ceiling_.texture != nullptr || !a.ceiling == !b.ceiling);
  }

  /// The floors and the ceilings of a stretch that starts in the cell `first`. If it is not varied, all are like that.
  template <class Sink>
  void add_patches(const Cell& first, bool is_varied, double near, double far, Sink& sink) const {
    if (is_varied) return add_patchworks(first, near, far, sink);
    add_flat(first.floor, first.light, floor_, EndlessFlat::floor, near, far, sink);
    add_flat(first.ceiling, first.light, ceiling_, EndlessFlat::ceiling, near, far, sink);
  }

  template <class Sink>
  void add_patchworks(const Cell& first, double near, double far, Sink& sink) const {
    const auto add = [&](const Art& own, bool some_have_art, const FlatSpan& endless, EndlessFlat which) {
      if (endless.texture != nullptr ? !some_have_art && !GridAccess::dimmed(grid_) : !own) return;
      sink.add(FlatSpan{.slot = slot_,
                        .near = near,
                        .far = far,
                        .height = endless.height,
                        .replaces = which,
                        .mapping = &cells_,
                        .tint = tint_,
                        .patchwork = &grid_});
    };
    add(first.floor, GridAccess::floored(grid_), floor_, EndlessFlat::floor);
    add(first.ceiling, GridAccess::roofed(grid_), ceiling_, EndlessFlat::ceiling);
  }

  /// The cell's own floor or ceiling, or the environment's in the cell's light.
  template <class Sink>
  void add_flat(const Art& own, double light, const FlatSpan& endless, EndlessFlat which, double near, double far,
                Sink& sink) const {
    if (!own && (light == 1 || endless.texture == nullptr)) return;
    sink.add(FlatSpan{.slot = slot_,
                      .near = near,
                      .far = far,
                      .height = endless.height,
                      .replaces = which,
                      .texture = own ? texture_of(own) : endless.texture,
                      .mapping = own ? &cells_ : nullptr,
                      .tint = own ? tint_ : untinted,
                      .light = light,
                      .from_behind = which == EndlessFlat::ceiling && over_storeys_});
  }

  /// The floor and the ceiling of a cell that may have them at any height, and the underside of its wall.
  template <class Sink>
  void add_volume(const Cell& cell, const Volume& volume, double near, double far, Sink& sink) const {
    const bool patches_floor = volume.has_floor && volume.floor == floor_.height && !volume.cuts_floor;
    const bool patches_ceiling =
        volume.has_ceiling && volume.ceiling == ceiling_.height && volume.top == volume.ceiling;
    if (patches_floor) add_flat(cell.floor, cell.light, floor_, EndlessFlat::floor, near, far, sink);
    if (patches_ceiling) add_flat(cell.ceiling, cell.light, ceiling_, EndlessFlat::ceiling, near, far, sink);
    cut_endless_flats(volume, near, far, sink);

    Volume solid = volume;
    if (cell.is_wall() && from_.eye < volume.bottom && base_ != 0) solid.floor_art = &seen_from_above(cell);
    const FlatSpan common{.slot = slot_, .near = near, .far = far, .light = cell.light};
    for_each_flat(from_, solid, common, cells_, tint_, [&](const FlatSpan& span, bool is_floor) {
      if (!(is_floor ? patches_floor && span.height == floor_.height : patches_ceiling)) sink.add(span);
    });
  }

  /// The faces between two floors, and between two ceilings, on the line that the walk has just crossed.
  template <class Sink>
  void add_steps(const Ray& ray, const GridWalk& walk, const Volume& near, const Volume& far, Sink& sink) const {
    const Side behind{walk.previous_contents(), walk.previous_cell()}, ahead{walk.contents(), walk.cell()};
    if (ahead.contents.is_wall()) return;
    const auto add = [&](Surface surface, const Art* art, double bottom, double top, double anchor,
                         std::optional<Rise> rise = {}) {
      if (!(bottom < top) || art == nullptr) return;
      WallSpan span = face_span(*art, ray, walk.distance(), ahead, walk.face(), behind);
      span.surface = surface;
      span.bottom = bottom;
      span.top = top;
      span.image_top = anchor;
      span.wraps_down = true;
      if (span.texture == nullptr) return;
      if (!rise || !rooms_above_.any()) return sink.add(span);
      add_below_rooms(span, ray, *rise, sink);
    };
    if (behind.contents.is_wall()) {  // Where it rises to meet a high ceiling, it is seen from outside too.
      return add(Surface::wall, &behind.contents.face(opposite(walk.face())), base_ + height_of(behind.contents),
                 volumes_.top_of(behind.contents, ahead.contents), base_,
                 Rise{-just_beyond, volumes_.top_of(behind.contents, behind.contents)});
    }
    // A step shows the art of the cell that stands proud, or else that of the other, or else that of its flat.
    const auto art_of = [&](Art Cell::*step, bool ahead_is_proud, const Art* Volume::*flat) {
      const Art &own = (ahead_is_proud ? ahead : behind).contents.*step,
                &other = (ahead_is_proud ? behind : ahead).contents.*step;
      if (own || other) return own ? &own : &other;
      return (ahead_is_proud ? far : near).*flat;
    };
    add(Surface::lower, art_of(&Cell::lower, true, &Volume::floor_art), near.floor, far.floor, far.floor);
    add(Surface::upper, art_of(&Cell::upper, true, &Volume::ceiling_art), std::max(far.ceiling, near.floor),
        far.has_ceiling ? std::max(near.ceiling, far.top) : far.ceiling, far.ceiling, Rise{just_beyond, far.ceiling});
    // From outside, steps that face away show their backs.
    if (from_.eye < near.bottom || has_gaps(near.floor_art)) {
      add(Surface::lower, art_of(&Cell::lower, false, &Volume::floor_art), far.bottom, near.bottom, near.floor);
    }
    if (near.has_ceiling && (from_.eye > near.top || has_gaps(near.ceiling_art))) {
      add(Surface::upper, art_of(&Cell::upper, false, &Volume::ceiling_art), near.top, far.ceiling, near.ceiling,
          Rise{-just_beyond, near.ceiling});
    } else if (!near.has_ceiling && far.has_ceiling) {
      add(Surface::upper, art_of(&Cell::upper, true, &Volume::ceiling_art), near.ceiling, far.ceiling, near.ceiling,
          Rise{just_beyond, near.ceiling});
    }
  }

  /// True if the eye looks down into the wall, through gaps in its top.
  template <class Sink>
  bool add_top(const Cell& wall, double near, double far, Sink& sink) const {
    const double height = base_ + height_of(wall);
    if (!(height < from_.eye)) return false;
    const TextureData* texture = texture_of(seen_from_above(wall));
    if (texture == nullptr) return true;
    sink.add(FlatSpan{.slot = slot_,
                      .near = near,
                      .far = far,
                      .height = height,
                      .texture = texture,
                      .mapping = &cells_,
                      .tint = tint_,
                      .light = wall.light});
    return has_gaps(texture);
  }

  /// The faces on the line that the walk has just crossed. Returns whether the ray sees inside the cell beyond it.
  template <class Sink>
  bool add_faces(const Ray& ray, const GridWalk& walk, bool sees_inside, Sink& sink) const {
    const Side behind{walk.previous_contents(), walk.previous_cell()}, ahead{walk.contents(), walk.cell()};
    if (sees_inside && has_face(behind.contents, ahead.contents)) {
      add_face(ray, walk.distance(), behind, opposite(walk.face()), ahead, sink);
    }
    if (!has_face(ahead.contents, behind.contents)) return sees_inside && ahead.contents.is_wall();
    const bool opaque = add_face(ray, walk.distance(), ahead, walk.face(), behind, sink);
    return !opaque || (sees_inside && !ahead.contents.see_through && !behind.contents.see_through);
  }

  /// True if the face is opaque.
  template <class Sink>
  bool add_face(const Ray& ray, double distance, Side wall, Face face, Side neighbour, Sink& sink) const {
    const WallSpan span = wall_span(ray, distance, wall, face, neighbour);
    if (span.texture == nullptr) return false;
    if (rooms_above_.any()) {
      add_below_rooms(span, ray, {just_beyond, volumes_.top_of(wall.contents, wall.contents)}, sink);
    } else {
      sink.add(span);
    }
    return !has_gaps(span.texture);
  }

  [[nodiscard]] WallSpan wall_span(const Ray& ray, double distance, Side wall, Face face, Side neighbour) const {
    const Art& jamb = neighbour.contents.jamb;
    WallSpan span = face_span(jamb ? jamb : wall.contents.face(face), ray, distance, wall, face, neighbour);
    span.bottom = volumes_.foot_of(wall.contents, neighbour.contents);
    span.top = volumes_.top_of(wall.contents, neighbour.contents);
    return span;
  }

  /// Adds what higher storeys leave of a face.
  template <class Sink>
  [[gnu::noinline]] void add_below_rooms(WallSpan span, const Ray& ray, Rise rise, Sink& sink) const {
    if (span.top <= rise.roof) return sink.add(span);
    const Vec2 point = world_ * (ray.at(span.distance + rise.behind) * unit_);
    rooms_above_.for_each_piece(point, rise.roof, span.bottom, span.top,
                                [&](double bottom, double top, const Located* /*room*/) {
                                  span.bottom = bottom;
                                  span.top = top;
                                  sink.add(span);
                                });
  }

  /// All but the heights of something on the face of a cell.
  [[nodiscard]] WallSpan face_span(const Art& art, const Ray& ray, double distance, Side wall, Face face,
                                   Side neighbour) const {
    WallSpan span = span_of(art, wall, face, ray, distance);
    span.u = u_on(wall.cell, face, ray, distance);
    span.light = light_on(face, (grid_.contains(neighbour.cell) ? neighbour : wall).contents.light, distance);
    return span;
  }

  /// An image reads from left to right as seen from outside.
  static double u_on(Point cell, Face face, const Ray& ray, double distance) {
    const Vec2 in_cell = ray.at(distance) - to_vec(cell);
    const double along = faces_along_x(face) ? in_cell.y : in_cell.x;
    return confine(face == Face::north || face == Face::east ? 1 - along : along, 0, 1);
  }

  [[nodiscard]] double u_rate_on(Face face, const Ray& ray, double distance) const {
    return sweep_ * distance / (faces_along_x(face) ? ray.step.x : ray.step.y);
  }

  [[nodiscard]] double light_on(Face face, double cell_light, double distance) const {
    return from_.brightness(cell_light, distance) * (faces_along_x(face) ? from_.environment().shade : 1);
  }

  template <class Sink>
  void add_door(const Ray& ray, Point cell, Sink& sink) const {
    const Cell& door = grid_.at(cell);
    const bool west_east = grid_.door_axis(cell) == DoorAxis::west_east;
    const Vec2 origin = ray.origin - to_vec(cell);
    const double distance = west_east ? (0.5 - origin.y) / ray.step.y : (0.5 - origin.x) / ray.step.x;
    const double along = west_east ? origin.x + distance * ray.step.x : origin.y + distance * ray.step.y;
    if (!(distance >= 0 && along >= door.open && along <= 1 && door.open < 1)) return;

    const Face face = west_east ? face_met_along_y(ray.step.y > 0) : face_met_along_x(ray.step.x > 0);
    WallSpan span = span_of(door.door, {door, cell}, face, ray, distance);
    span.surface = Surface::door;
    span.u = along - door.open;
    span.bottom = base_ + door.floor_height;
    span.top = volumes_.top_of(door, door);
    span.light = from_.brightness(door.light, distance);
    if (span.texture != nullptr) sink.add(span);
  }

  /// What faces and doors have in common.
  [[nodiscard]] WallSpan span_of(const Art& art, Side side, Face face, const Ray& ray, double distance) const {
    return {.slot = slot_,
            .distance = distance,
            .texture = texture_of(art),
            .u_rate = u_rate_on(face, ray, distance),
            .image_top = base_ + side.contents.floor_height + unit_,
            .image_height = unit_,
            .tint = tint_,
            .run = faces_along_x(face) ? Vec2{world_.c, world_.d} : Vec2{world_.a, world_.b},
            .cell = side.cell,
            .face = face};
  }

  const Viewpoint& from_;
  const Slot slot_;
  const Grid& grid_;
  const Affine& world_;
  const double unit_;
  const Pixel tint_;
  const double base_, bottom_, top_;
  const NodeVolumes volumes_;
  const RoomsAbove rooms_above_;
  const FlatSpan floor_, ceiling_;

  const bool over_storeys_ = from_.scene.has_storeys && from_.eye > unit_;  // Ceilings then give way to floors.

  const bool gives_patchworks_ =
      from_.takes_patchworks && from_.marcher == Marcher::dda && !GridAccess::holed(grid_) && alpha_of(tint_) == 255;

  bool invertible_ = false;
  FlatMapping cells_;  // A flat's image repeats once a cell, so this also takes rays into the grid.
  double sweep_ = 0;   // The `u_rate` of a face at distance 1 that the ray crosses at 1 cell a step.
};

}  // namespace diorama
