#pragma once

#include "trace/endless_flats.hpp"
#include "trace/grid_walk.hpp"

namespace diorama {

/// Traces a `Grid`: its walls' faces and tops, its doors, and the floors and ceilings of its cells.
class GridTracer {
 public:
  GridTracer(const Viewpoint& from, Slot slot, const Grid& grid)
      : from_(from),
        slot_(slot),
        grid_(grid),
        world_(from.scene.worlds[slot]),
        unit_(from.environment().unit),
        tint_(from.scene.style(slot).factors),
        top_(floor_height + GridAccess::tallest(grid, unit_)),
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
            .top = top_};
  }

  template <class Sink>
  [[gnu::flatten]] void trace(Vec2 step, Sink& sink) const {
    const Ray ray{cells_.origin, cells_.to_repeats.turn(step)};
    GridWalk walk{grid_, ray, from_.marcher == Marcher::unit_step ? 1 / length(ray.step) : 0};
    // From inside a solid wall one sees out. A wall's inner faces show only to a ray that came in through a gap.
    bool sees_inside = walk.contents().is_wall() && has_gaps(texture_of(walk.contents().wall));
    for (;;) {
      const Cell& cell = walk.contents();
      const double entered = walk.distance();
      if (cell.is_door()) add_door(ray, walk.cell(), sink);
      if (!walk.next(sink.patches_matter_from(entered))) return;

      if (entered < walk.distance()) {
        add_flat(cell.floor, cell.light, floor_, EndlessFlat::floor, entered, walk.distance(), sink);
        add_flat(cell.ceiling, cell.light, ceiling_, EndlessFlat::ceiling, entered, walk.distance(), sink);
        if (cell.is_wall()) sees_inside |= add_top(cell, entered, walk.distance(), sink);
      }
      if (cell.is_wall() || walk.contents().is_wall()) sees_inside = add_faces(ray, walk, sees_inside, sink);
      if (sink.hides_beyond(walk.distance(), top_)) return;
    }
  }

 private:
  /// A cell on one side of a grid line.
  struct Side {
    const Cell& contents;
    Point cell;
  };

  [[nodiscard]] const TextureData* texture_of(const Art& art) const { return texture_at(art, from_.scene.time); }

  [[nodiscard]] bool has_gaps(const TextureData* texture) const {
    return !is_opaque(texture, from_.sees_opacity ? tint_ : untinted);
  }

  [[nodiscard]] double height_of(const Cell& cell) const { return cell.is_wall() ? cell.height.value_or(unit_) : 0; }

  /// A wall has a face toward each neighbour that is not a wall at least as tall.
  [[nodiscard]] bool has_face(const Cell& wall, const Cell& neighbour) const {
    return wall.is_wall() && (height_of(wall) > height_of(neighbour) || (neighbour.see_through && !wall.see_through));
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
                      .light = light});
  }

  /// True if the eye looks down into the wall, through gaps in its top.
  template <class Sink>
  bool add_top(const Cell& wall, double near, double far, Sink& sink) const {
    const double height = floor_height + height_of(wall);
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
    const Art& jamb = neighbour.contents.jamb;
    WallSpan span = span_of(jamb ? jamb : wall.contents.face(face), wall, face, ray, distance);
    if (span.texture == nullptr) return false;

    // An image reads from left to right as seen from outside.
    const Vec2 in_cell = ray.at(distance) - to_vec(wall.cell);
    const double along = faces_along_x(face) ? in_cell.y : in_cell.x;
    span.u = confine(face == Face::north || face == Face::east ? 1 - along : along, 0, 1);
    span.light = (grid_.contains(neighbour.cell) ? neighbour : wall).contents.light;
    if (faces_along_x(face)) span.light *= from_.environment().shade;
    sink.add(span);
    return !has_gaps(span.texture);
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
    span.light = door.light;
    if (span.texture != nullptr) sink.add(span);
  }

  /// What faces and doors have in common.
  [[nodiscard]] WallSpan span_of(const Art& art, Side side, Face face, const Ray& ray, double distance) const {
    return {.slot = slot_,
            .distance = distance,
            .top = floor_height + side.contents.height.value_or(unit_),
            .texture = texture_of(art),
            .u_rate = sweep_ * distance / (faces_along_x(face) ? ray.step.x : ray.step.y),
            .image_top = floor_height + unit_,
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
  const double top_;
  const FlatSpan floor_, ceiling_;

  bool invertible_ = false;
  FlatMapping cells_;  // A flat's image repeats once a cell, so this also takes rays into the grid.
  double sweep_ = 0;   // The `u_rate` of a face at distance 1 that the ray crosses at 1 cell a step.
};

}  // namespace diorama
