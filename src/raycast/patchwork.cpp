#include "raycast/patchwork.hpp"

#include "scene/drawables/grid.hpp"

namespace diorama {

const TextureData* Patchwork::stand_in() {
  static const Art texel{white};
  static const TextureData* const texture = texture_at(texel, 0);
  return texture;
}

/// Cuts one rectangle into smaller ones that each show one kind of cell, going from its nearest row to its farthest.
/// `Take` is called with each.
template <class Take>
class Patchwork::Cutter {
 public:
  Cutter(const Patchwork& patchwork, const Band& band, const FlatRect& rect, const Take& take)
      : of_(patchwork),
        view_(*patchwork.view_),
        band_(band),
        whole_(rect),
        take_(take),
        origin_(patchwork.cells_.origin),
        first_step_(step_of(rect.x)),
        last_step_(step_of(rect.x + rect.width - 1)),
        drop_(patchwork.endless_->drop) {}

  void cut() {
    for (Rows left = whole_.rows.within(band_.rows()); !left.empty();) {
      const int row = drop_ > 0 ? left.end - 1 : left.first;
      const double distance =
          drop_ * view_.lens.vertical_focal / (row + FirstPersonView::pixel_centre - view_.lens.horizon);
      const Vec2 from = origin_ + first_step_ * distance, to = origin_ + last_step_ * distance;
      const Point first = cell_at(from), last = cell_at(to);
      Rows done{row, row + 1};
      if (first == last) {
        const int edge = std::clamp(view_.row_at(drop_, view_.scale_at(leaving(first))), left.first, left.end);
        done = {std::min(done.first, drop_ > 0 ? edge : row), std::max(done.end, drop_ > 0 ? row : edge)};
        add(done, 0, whole_.width, kind_at(first));
      } else {
        add_row(row, from, to, first, last);
      }
      left = drop_ > 0 ? Rows{left.first, done.first} : Rows{done.end, left.end};
    }
    flush();
  }

 private:
  [[nodiscard]] Vec2 step_of(int x) const { return of_.cells_.to_repeats.turn(view_.lens.ray(x + 0.5)); }

  [[nodiscard]] Point cell_at(Vec2 point) const {
    const Size size = of_.grid_->size();
    return {static_cast<int>(confine(point.x, 0, size.width - 1)),
            static_cast<int>(confine(point.y, 0, size.height - 1))};
  }

  [[nodiscard]] std::uint32_t kind_at(Point cell) const {
    return GridAccess::kinds_by_cell(*of_.grid_)[std::ptrdiff_t{cell.y} * of_.grid_->size().width + cell.x];
  }

  /// The distance at which either of the outer rays leaves a cell.
  [[nodiscard]] double leaving(Point cell) const {
    const auto along = [](int number, double origin, double step) {
      return ((step > 0 ? number + 1 : number) - origin) / step;
    };
    return std::min({along(cell.x, origin_.x, first_step_.x), along(cell.y, origin_.y, first_step_.y),
                     along(cell.x, origin_.x, last_step_.x), along(cell.y, origin_.y, last_step_.y)});
  }

  /// Follows a row, which runs between two points, from line to line of the grid.
  void add_row(int row, Vec2 from, Vec2 to, Point cell, Point last) {
    const Point sign{last.x < cell.x ? -1 : 1, last.y < cell.y ? -1 : 1};
    const Vec2 columns_a_cell = Vec2{1 / (to.x - from.x), 1 / (to.y - from.y)} * (whole_.width - 1);
    const auto column_of_line = [](int number, int final, int way, double start, double columns) {
      return number == final ? infinity : ((way > 0 ? number + 1 : number) - start) * columns;
    };
    int x = 0;
    while (cell != last) {
      const double across = column_of_line(cell.x, last.x, sign.x, from.x, columns_a_cell.x);
      const double down = column_of_line(cell.y, last.y, sign.y, from.y, columns_a_cell.y);
      const int end = static_cast<int>(confine(std::min(across, down) + 1, x, whole_.width));
      if (x < end) add({row, row + 1}, x, end, kind_at(cell));
      x = end;
      if (cell.y == last.y || across < down) {
        cell.x += sign.x;
      } else {
        cell.y += sign.y;
      }
    }
    if (x < whole_.width) add({row, row + 1}, x, whole_.width, kind_at(last));
  }

  /// A piece waits for the next, which may carry it on.
  void add(Rows rows, int first, int end, std::uint32_t kind) {
    const int x = whole_.x + first, width = end - first;
    if (kind == kind_ && rows == piece_.rows && x == piece_.x + piece_.width) {
      piece_.width += width;
    } else if (kind == kind_ && x == piece_.x && width == piece_.width && touch(rows, piece_.rows)) {
      piece_.rows = {std::min(rows.first, piece_.rows.first), std::max(rows.end, piece_.rows.end)};
    } else {
      flush();
      piece_.rows = rows;
      piece_.x = x;
      piece_.width = width;
      piece_.paint = kind < of_.first_paints_.size() ? of_.first_paints_[kind] : of_.paint_of(kind);
      kind_ = kind;
    }
  }

  static bool touch(Rows a, Rows b) { return a.first == b.end || b.first == a.end; }

  void flush() const {
    if (kind_) take_(piece_);
  }

  const Patchwork& of_;
  const FirstPersonView& view_;
  const Band& band_;
  const FlatRect& whole_;
  const Take& take_;
  const Vec2 origin_, first_step_, last_step_;
  const double drop_;
  FlatRect piece_;
  std::optional<std::uint32_t> kind_;
};

Patchwork::Patchwork(const FirstPersonView& view, const Grid& grid, const FlatMapping& cells, const FlatLook& look,
                     EndlessFlat flat, const FlatSlice& endless)
    : view_(&view),
      grid_(&grid),
      cells_(cells),
      look_(look),
      art_(flat == EndlessFlat::floor ? &Cell::floor : &Cell::ceiling),
      endless_(&endless) {
  for (std::uint32_t kind = 0; kind < std::min(GridAccess::kinds(grid), first_paints_.size()); ++kind)
    first_paints_[kind] = paint_of(kind);
}

void Patchwork::paint(const Kernels& kernels, const Band& band, const FlatRect& rect,
                      std::span<const FlatRays> rays) const {
  const auto paint = [&](const FlatRect& piece) { kernels.paint_flat(band, piece, rays[piece.paint.rays], nullptr); };
  Cutter<decltype(paint)>{*this, band, rect, paint}.cut();
}

void Patchwork::label(const Kernels& kernels, const Band& band, const FlatRect& rect, const LabelBuffers& out) const {
  const Stencil stencil{{.ids = out.ids, .width = out.width}, {.id = look_.id}};
  const auto label = [&](const FlatRect& piece) {
    if (piece.paint.id == 0) return;
    const int height = piece.rows.end - piece.rows.first;
    kernels.fill({out.ids + out.index(piece.x, piece.rows.first), piece.width, height, out.width, &stencil}, 0);
  };
  Cutter<decltype(label)>{*this, band, rect, label}.cut();
}

FlatPaint Patchwork::paint_of(std::uint32_t kind) const {
  const Cell& cell = GridAccess::kind(*grid_, kind);
  const FlatPaint& usual = endless_->paint;
  const Art& own = cell.*art_;
  if (own) return flat_paint_of(*view_, look_, texture_at(own, view_->scene.time), cell.light, usual.reach);
  return cell.light == 1 ? usual : flat_paint_of(*view_, FlatLook{}, usual.texture, cell.light, usual.reach);
}

}  // namespace diorama
