#pragma once

#include <optional>

#include "core/ray.hpp"
#include "scene/drawables/grid.hpp"
#include "scene/volume.hpp"

namespace diorama {

/// From world offsets, taken from the grid's own origin, to cells. None if the grid is not drawn.
inline std::optional<Affine> offsets_to_cells(const Affine& world, double unit) {
  return Affine{world.a * unit, world.b * unit, world.c * unit, world.d * unit}.inverse();
}

constexpr Face opposite(Face face) { return static_cast<Face>(static_cast<int>(face) ^ 1); }

constexpr bool faces_along_x(Face face) { return face == Face::east || face == Face::west; }

/// The side of a cell that a ray meets as its x or its y rises, or falls.
constexpr Face face_met_along_x(bool rising) { return rising ? Face::west : Face::east; }
constexpr Face face_met_along_y(bool rising) { return rising ? Face::north : Face::south; }

/// Follows a ray, given in cells, through a grid: an exact digital differential analyser. It stops only where
/// something can happen: where the kind of cell changes, and on each side of a door. Beyond the grid all is open.
class GridWalk {
 public:
  /// With a `stride`, it sees only the walls that hold a multiple of it, as a fixed-step marcher would. The grid
  /// ends at the first line beyond `sight`.
  GridWalk(const Grid& grid, const Ray& ray, double sight = infinity, double stride = 0)
      : grid_(grid),
        kinds_(GridAccess::kinds_by_cell(grid)),
        sight_(sight),
        stride_(stride),
        x_(ray.origin.x, ray.step.x, grid.size().width),
        y_(ray.origin.y, ray.step.y, grid.size().height) {
    if (x_.starts_within() && y_.starts_within()) {
      x_.start_within();
      y_.start_within();
    } else if (!start_anywhere(ray)) {
      over_ = true;
      return;
    }
    index_ = std::ptrdiff_t{y_.cell} * x_.cells + x_.cell;
    if (x_.inside() && y_.inside()) kind_ = kinds_[index_];
  }

  /// Goes on to the next stop. False after the last, which is where the ray leaves the grid's last filled cell.
  /// From an open cell, it also passes over any other open cells that end before `skip_until`.
  bool next(double skip_until) {
    const std::uint32_t from = kind_;
    const bool stop_anyway = contents().is_door();
    if (!is_open(contents())) skip_until = 0;
    return go_on([&] { return (cell_end() < skip_until ? is_open(contents()) : kind_ == from) && !stop_anyway; });
  }

  /// The same from an open cell, past all the open cells that `blends(Cell)`. Sets `mixed` if any is of another kind.
  template <class Blends>
  bool next_past(const Blends& blends, bool& mixed) {
    const std::uint32_t from = kind_;
    return go_on([&] {
      if (!mixed && kind_ == from) return true;
      if (!is_open(contents()) || !blends(contents())) return false;
      return mixed = true;
    });
  }

  /// Where the ray entered `cell()`; 0 before the first stop.
  [[nodiscard]] double distance() const { return distance_; }
  [[nodiscard]] Point cell() const { return {x_.cell, y_.cell}; }
  [[nodiscard]] const Cell& contents() const { return GridAccess::kind(grid_, kind_); }
  /// False in a plain open cell, and beyond the grid.
  [[nodiscard]] bool is_filled() const { return kind_ != 0; }
  /// The side of `cell()` by which the ray came in, and the cell on that side.
  [[nodiscard]] Face face() const { return by_x_ ? face_met_along_x(x_.sign > 0) : face_met_along_y(y_.sign > 0); }
  [[nodiscard]] Point previous_cell() const {
    return by_x_ ? Point{x_.cell - x_.sign, y_.cell} : Point{x_.cell, y_.cell - y_.sign};
  }
  [[nodiscard]] const Cell& previous_contents() const { return GridAccess::kind(grid_, previous_kind_); }

 private:
  struct Axis {
    double origin, step, per_cell;
    int cells, sign;
    int cell = 0;
    double line = 0, next = infinity;  // The grid line ahead, and the distance at which it is crossed.

    Axis(double from, double by, int count)
        : origin(from), step(by), per_cell(1 / by), cells(count), sign(by < 0 ? -1 : 1) {}

    [[nodiscard]] bool moves() const { return std::abs(per_cell) < infinity; }
    [[nodiscard]] bool inside() const { return static_cast<unsigned>(cell) < static_cast<unsigned>(cells); }
    [[nodiscard]] double enter() const {
      if (!moves()) return origin >= 0 && origin <= cells ? -infinity : infinity;
      return ((sign > 0 ? 0 : cells) - origin) * per_cell;
    }
    [[nodiscard]] double leave() const {
      if (!moves()) return infinity;
      return ((sign > 0 ? cells : 0) - origin) * per_cell;
    }

    /// As most rays do, and then `start_within` does in a few steps what `start` does.
    [[nodiscard]] bool starts_within() const { return origin > 0 && origin < cells && moves() && per_cell != 0; }
    void start_within() {
      cell = static_cast<int>(origin);
      if (sign > 0 && cell == origin) --cell;
      aim();
    }

    /// A ray that starts on a line starts behind it, so that it meets a wall it is touching.
    void start(double enter, bool crosses_edge) {
      const double at = enter > 0 ? origin + enter * step : origin;
      cell = sign > 0 && moves() ? ceil_within(at, 1, cells) - 1 : floor_within(at, 0, cells - 1);
      if (enter >= 0 && crosses_edge) cell = sign > 0 ? -1 : cells;
      if (!moves()) return;
      aim();
      // Rounding must not put this axis's first crossing before the ray has entered the grid.
      if (enter >= 0 && !crosses_edge && next <= enter) next = std::nextafter(enter, infinity);
      if (enter >= 0 && crosses_edge) next = enter;
    }

    void aim() {
      line = cell + (sign > 0 ? 1 : 0);
      next = (line - origin) * per_cell;
    }
  };

  template <class Passes>
  bool go_on(const Passes& passes) {
    if (over_) return false;
    const std::uint32_t from = kind_;
    do {
      previous_kind_ = kind_;
      by_x_ = x_.next <= y_.next;  // Through a corner, one side is tried first, so no ray slips between two walls.
      if (!(by_x_ ? cross_line(x_, 1) : cross_line(y_, x_.cells)) || distance_ > sight_) {
        over_ = true;
        kind_ = 0;
        return from != 0;
      }
      kind_ = kinds_[index_];
      if (stride_ > 0 && contents().is_wall() && stepped_over()) kind_ = 0;
    } while (passes());
    return true;
  }

  /// False if the ray misses the grid.
  bool start_anywhere(const Ray& ray) {
    if (x_.cells == 0 || !is_finite(ray.origin) || !is_finite(ray.step) || ray.step == Vec2{}) return false;
    const double enter = std::max(x_.enter(), y_.enter());
    if (!(std::max(enter, 0.0) <= std::min(x_.leave(), y_.leave()) && enter < infinity)) return false;
    const bool by_x = x_.enter() >= y_.enter();
    x_.start(enter, by_x);
    y_.start(enter, !by_x);
    hug_open_side();
    return true;
  }

  /// `pitch` is how far apart the axis's cells lie in memory. False if that line was the grid's far edge.
  bool cross_line(Axis& axis, std::ptrdiff_t pitch) {
    distance_ = axis.next;
    axis.cell += axis.sign;
    axis.line += axis.sign;
    axis.next = (axis.line - axis.origin) * axis.per_cell;
    index_ += axis.sign * pitch;
    return axis.inside();
  }

  /// A ray that runs along a grid line belongs to the side that is not a wall.
  void hug_open_side() {
    if (!grid_.at(cell()).is_wall()) return;
    if (!x_.moves() && x_.origin == x_.cell && x_.cell > 0) --x_.cell;
    if (!y_.moves() && y_.origin == y_.cell && y_.cell > 0) --y_.cell;
  }

  [[nodiscard]] double cell_end() const { return std::min(x_.next, y_.next); }
  [[nodiscard]] bool stepped_over() const { return std::floor(cell_end() / stride_) < distance_ / stride_; }

  const Grid& grid_;
  const std::uint32_t* kinds_;
  double sight_, stride_;
  Axis x_, y_;
  std::ptrdiff_t index_ = 0;
  double distance_ = 0;
  std::uint32_t kind_ = 0, previous_kind_ = 0;
  bool by_x_ = true, over_ = false;
};

}  // namespace diorama
