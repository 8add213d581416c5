#include <diorama/tile_layer.hpp>

#include "core/numbers.hpp"
#include "scene/drawables/tile_layer.hpp"

namespace diorama {
namespace {

constexpr int farthest = 2 * TileLayer::max_cell - 1;

bool is_moved(const Lattice& lattice, int row_or_column) { return ((row_or_column & 1) == 0) == lattice.stagger_even; }

/// From a cell's column and row to its corner, but for the stagger.
Affine basis(const Lattice& lattice) {
  const Vec2 cell = lattice.cell;
  switch (lattice.kind) {
    case Lattice::Kind::orthogonal: break;
    case Lattice::Kind::isometric: return {cell.x / 2, cell.y / 2, -cell.x / 2, cell.y / 2};
    case Lattice::Kind::staggered_rows: return {cell.x, 0, 0, lattice.pitch};
    case Lattice::Kind::staggered_columns: return {lattice.pitch, 0, 0, cell.y};
  }
  return {cell.x, lattice.skew.y, lattice.skew.x, cell.y};
}

Vec2 stagger_of(const Lattice& lattice) {
  return {lattice.kind == Lattice::Kind::staggered_rows ? lattice.stagger : 0,
          lattice.kind == Lattice::Kind::staggered_columns ? lattice.stagger : 0};
}

}  // namespace

Vec2 Lattice::corner(Point at) const {
  const Vec2 aligned = basis(*this).turn(to_vec(at));
  return is_moved(*this, kind == Kind::staggered_rows ? at.y : at.x) ? aligned + stagger_of(*this) : aligned;
}

Point Lattice::cell_at(Vec2 point) const {
  const auto whole = [](Vec2 v) {
    return Point{floor_within(v.x, -farthest, farthest), floor_within(v.y, -farthest, farthest)};
  };
  if (kind == Kind::orthogonal && skew == Vec2{}) return whole({point.x / cell.x, point.y / cell.y});
  const Point guess = whole(basis(*this).inverse().value_or(Affine{}) * (point - cell / 2) + Vec2{0.5, 0.5});
  if (kind == Kind::orthogonal || kind == Kind::isometric) return guess;

  // Diamonds are squashed squares: unsquash them, so that the nearest centre is the diamond that holds the point.
  const bool diamonds = 2 * pitch <= (kind == Kind::staggered_rows ? cell.y : cell.x);
  const Vec2 weights = diamonds ? Vec2{cell.y, cell.x} : Vec2{1, 1};
  const auto distance = [&](Point at) { return length((corner(at) + cell / 2 - point) * weights); };
  Point nearest = guess;
  for (int y = guess.y - 1; y <= guess.y + 1; ++y) {
    for (int x = guess.x - 1; x <= guess.x + 1; ++x) {
      if (distance({x, y}) < distance(nearest)) nearest = {x, y};
    }
  }
  return nearest;
}

Region Lattice::cells_in(const Rect& area) const {
  return cells_with_corner_in(*this, {area.x - cell.x, area.y - cell.y, area.width + cell.x, area.height + cell.y});
}

Region cells_with_corner_in(const Lattice& lattice, const Rect& area) {
  const auto to_cells = basis(lattice).inverse();
  if (!to_cells) return {};
  const Vec2 stagger = stagger_of(lattice);
  const Rect cells = to_cells->bounds(united(area, {area.x - stagger.x, area.y - stagger.y, area.width, area.height}));
  constexpr double rounding = 1e-6;
  const auto first = [](double value) { return ceil_within(value - rounding, -farthest, farthest); };
  const auto end = [](double value) { return floor_within(value + rounding, -farthest, farthest) + 1; };
  return {first(cells.x), first(cells.y), end(cells.right()) - first(cells.x), end(cells.bottom()) - first(cells.y)};
}

Rect corners_of(const Lattice& lattice, Region block) {
  const Rect aligned =
      basis(lattice).bounds(rect_at(to_vec(Point{block.x, block.y}), {block.width - 1.0, block.height - 1.0}));
  const Vec2 stagger = stagger_of(lattice);
  return united(aligned, {aligned.x + stagger.x, aligned.y + stagger.y, aligned.width, aligned.height});
}

std::uint64_t paint_rank(const Lattice& lattice, Point cell) {
  std::int64_t line = cell.y, place = cell.x;
  if (lattice.kind == Lattice::Kind::isometric) line += cell.x;
  if (lattice.kind == Lattice::Kind::staggered_columns) line = 2 * line + (is_moved(lattice, cell.x) ? 1 : 0);
  if (lattice.kind == Lattice::Kind::orthogonal && lattice.bottom_to_top) line = -line;
  if (lattice.kind == Lattice::Kind::orthogonal && lattice.right_to_left) place = -place;
  constexpr std::int64_t half = 1LL << 30;
  return static_cast<std::uint64_t>(line + half) << 31 | static_cast<std::uint64_t>(place + half);
}

}  // namespace diorama
