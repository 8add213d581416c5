#pragma once

#include <optional>

#include "core/numbers.hpp"
#include "scene/drawables/grid.hpp"

namespace diorama {

/// The points origin + d · step, for d from 0.
struct Ray {
  Vec2 origin, step;
  [[nodiscard]] Vec2 at(double d) const { return origin + step * d; }
};

/// From world offsets, taken from the grid's own origin, to cells. None if the grid is not drawn.
inline std::optional<Affine> offsets_to_cells(const Affine& world, double unit) {
  return Affine{world.a * unit, world.b * unit, world.c * unit, world.d * unit}.inverse();
}

constexpr Face opposite(Face face) { return static_cast<Face>(static_cast<int>(face) ^ 1); }

/// How far along a face's image, from 0 to 1, the point `hit` is: left to right as seen from outside.
inline double along_face(Face face, Point cell, Vec2 hit) {
  const double along = face == Face::east || face == Face::west ? hit.y - cell.y : hit.x - cell.x;
  return confine(face == Face::north || face == Face::east ? 1 - along : along, 0, 1);
}

inline double wall_height(const Cell& cell, double unit) { return cell.is_wall() ? cell.height.value_or(unit) : 0; }

/// A wall has a face toward each neighbour that is not a wall at least as tall.
inline bool has_face(const Cell& wall, const Cell& neighbour, double unit) {
  return wall.is_wall() &&
         (wall_height(wall, unit) > wall_height(neighbour, unit) || (neighbour.see_through && !wall.see_through));
}

inline const Art& face_art(const Cell& wall, Face face, const Cell& neighbour) {
  return neighbour.jamb ? neighbour.jamb : wall.face(face);
}

/// Where a ray meets something thin, and how far along that thing's image.
struct PanelHit {
  double d = 0, along = 0;
};

/// `ray` is in cells.
inline std::optional<PanelHit> hit_door(const Grid& grid, Point cell, const Ray& ray) {
  const bool west_east = grid.door_axis(cell) == DoorAxis::west_east;
  const Vec2 origin = ray.origin - to_vec(cell);
  const double d = west_east ? (0.5 - origin.y) / ray.step.y : (0.5 - origin.x) / ray.step.x;
  const double along = west_east ? origin.x + d * ray.step.x : origin.y + d * ray.step.y;
  const double open = grid.at(cell).open;
  if (!(d >= 0 && along >= open && along <= 1 && open < 1)) return {};
  return PanelHit{d, along - open};
}

/// `along` runs from 0 at `from` to 1 at `to`.
inline std::optional<PanelHit> hit_segment(Vec2 from, Vec2 to, const Ray& ray) {
  // Each end is judged by its own side of the ray, so no ray slips between two segments that share an end.
  const double first = cross(ray.step, from - ray.origin), second = cross(ray.step, to - ray.origin);
  if ((first > 0) == (second > 0)) return {};
  const double d = cross(from - ray.origin, to - from) / (second - first);
  if (!(d >= 0 && d < infinity)) return {};
  return PanelHit{d, first / (first - second)};
}

/// Follows a ray, given in cells, through a grid: an exact digital differential analyser. It stops only where
/// something can happen: where the kind of cell changes, and on each side of a door. Beyond the grid all is open.
class GridWalk {
 public:
  /// With a `stride`, it sees only the walls that hold a multiple of it, as a fixed-step marcher would.
  GridWalk(const Grid& grid, const Ray& ray, double stride = 0)
      : grid_(grid),
        kinds_(GridAccess::kinds_by_cell(grid)),
        stride_(stride),
        x_(ray.origin.x, ray.step.x, grid.size().width),
        y_(ray.origin.y, ray.step.y, grid.size().height) {
    const double enter = std::max(x_.enter(), y_.enter());
    over_ = !(std::max(enter, 0.0) <= std::min(x_.leave(), y_.leave()) && enter < infinity) || grid.size().width == 0 ||
            !is_finite(ray.origin) || !is_finite(ray.step) || ray.step == Vec2{};
    if (over_) return;
    const bool by_x = x_.enter() >= y_.enter();
    x_.start(enter, by_x);
    y_.start(enter, !by_x);
    hug_open_side();
    if (grid.contains(cell())) kind_ = kinds_[index()];
  }

  /// Goes on to the next stop. False after the last, which is where the ray leaves the grid's last filled cell.
  bool next() {
    const std::uint32_t from = kind_;
    const bool stop_anyway = GridAccess::kind(grid_, from).is_door();
    while (!over_) {
      by_x_ = x_.next <= y_.next;  // Through a corner, one side is tried first, so no ray slips between two walls.
      d_ = by_x_ ? x_.advance() : y_.advance();
      over_ = !(x_.inside() && y_.inside());
      kind_ = over_ ? 0 : kinds_[index()];
      if (stride_ > 0 && contents().is_wall() && stepped_over()) kind_ = 0;
      if (kind_ != from || stop_anyway) {
        previous_kind_ = from;
        return true;
      }
    }
    return false;
  }

  /// Where the ray entered `cell()`; 0 before the first stop.
  [[nodiscard]] double d() const { return d_; }
  [[nodiscard]] Point cell() const { return {x_.cell, y_.cell}; }
  [[nodiscard]] const Cell& contents() const { return GridAccess::kind(grid_, kind_); }
  /// The side of `cell()` by which the ray came in, and the cell on that side.
  [[nodiscard]] Face face() const {
    return by_x_ ? (x_.sign > 0 ? Face::west : Face::east) : (y_.sign > 0 ? Face::north : Face::south);
  }
  [[nodiscard]] Point previous_cell() const {
    return by_x_ ? Point{x_.cell - x_.sign, y_.cell} : Point{x_.cell, y_.cell - y_.sign};
  }
  [[nodiscard]] const Cell& previous_contents() const { return GridAccess::kind(grid_, previous_kind_); }

 private:
  struct Axis {
    double origin, step, per_cell;
    int cells, sign;
    int cell = 0;
    double line = 0, next = infinity;  // The grid line ahead, and the d at which it is crossed.

    Axis(double from, double by, int count)
        : origin(from), step(by), per_cell(1 / by), cells(count), sign(by < 0 ? -1 : 1) {}

    [[nodiscard]] bool moves() const { return std::abs(per_cell) < infinity; }
    [[nodiscard]] bool inside() const { return static_cast<unsigned>(cell) < static_cast<unsigned>(cells); }
    [[nodiscard]] double enter() const {
      if (!moves()) return origin >= 0 && origin <= cells ? -infinity : infinity;
      return ((sign > 0 ? 0 : cells) - origin) * per_cell;
    }
    [[nodiscard]] double leave() const { return moves() ? ((sign > 0 ? cells : 0) - origin) * per_cell : infinity; }

    /// A ray that starts on a line starts behind it, so that it meets a wall it is touching.
    void start(double enter, bool crosses_edge) {
      const double at = enter > 0 ? origin + enter * step : origin;
      cell = sign > 0 && moves() ? ceil_within(at, 1, cells) - 1 : floor_within(at, 0, cells - 1);
      if (enter >= 0 && crosses_edge) cell = sign > 0 ? -1 : cells;
      if (!moves()) return;
      line = cell + (sign > 0 ? 1 : 0);
      next = (line - origin) * per_cell;
      // Rounding must not put this axis's first crossing before the ray has entered the grid.
      if (enter >= 0 && !crosses_edge && next <= enter) next = std::nextafter(enter, infinity);
      if (enter >= 0 && crosses_edge) next = enter;
    }

    double advance() {
      const double crossed = next;
      cell += sign;
      line += sign;
      next = (line - origin) * per_cell;
      return crossed;
    }
  };

  /// A ray that runs along a grid line belongs to the side that is not a wall.
  void hug_open_side() {
    if (!grid_.at(cell()).is_wall()) return;
    if (!x_.moves() && x_.origin == x_.cell && x_.cell > 0) --x_.cell;
    if (!y_.moves() && y_.origin == y_.cell && y_.cell > 0) --y_.cell;
  }

  [[nodiscard]] std::size_t index() const { return static_cast<std::size_t>(y_.cell) * x_.cells + x_.cell; }
  [[nodiscard]] bool stepped_over() const { return std::floor(std::min(x_.next, y_.next) / stride_) < d_ / stride_; }

  const Grid& grid_;
  const std::uint32_t* kinds_;
  double stride_;
  Axis x_, y_;
  double d_ = 0;
  std::uint32_t kind_ = 0, previous_kind_ = 0;
  bool by_x_ = true, over_ = false;
};

}  // namespace diorama
