#include "formats/raise/grid_builder.hpp"

#include <algorithm>
#include <array>

#include "core/numbers.hpp"
#include "scene/drawables/grid.hpp"

namespace diorama::raising {
namespace {

/// The cells whose centres lie in `box`, counted from `first`. It may be far too large for integers.
Rect cells_under(const Rect& box, const Rect& first) {
  const auto column = [&](double x) { return std::ceil((x - first.x) / first.width - 0.5); };
  const auto row = [&](double y) { return std::ceil((y - first.y) / first.height - 0.5); };
  return {column(box.x), row(box.y), column(box.right()) - column(box.x), row(box.bottom()) - row(box.y)};
}

template <class Visit>
void for_each_cell(const Grid& grid, const Visit& visit) {
  for (int y = 0; y < grid.size().height; ++y) {
    for (int x = 0; x < grid.size().width; ++x) visit(Point{x, y}, grid.at({x, y}));
  }
}

/// Works out the change once for each run of equal cells, which share one `Cell`.
template <class Change>
void change_cells(Grid& grid, Region block, const Change& change) {
  for (int y = block.y; y < block.y + block.height; ++y) {
    for (int x = block.x, end = 0; x < block.x + block.width; x = end) {
      const Cell& before = grid.at({x, y});
      for (end = x + 1; end < block.x + block.width && &grid.at({end, y}) == &before;) ++end;
      Cell cell = before;
      change(cell);
      grid.set({x, y}, cell);
      for (int same = x + 1; same < end; ++same) GridAccess::copy_cell(grid, {x, y}, {same, y});
    }
  }
}

Art* plain_surface_for(Role role, Cell& cell) {
  switch (role) {
    case Role::floor: return &cell.floor;
    case Role::ceiling: return &cell.ceiling;
    case Role::lower: return &cell.lower;
    case Role::upper: return &cell.upper;
    default: return nullptr;
  }
}

Art& face_for(Role role, Cell& cell) {
  switch (role) {
    case Role::north: return cell.north;
    case Role::south: return cell.south;
    case Role::east: return cell.east;
    case Role::west: return cell.west;
    default: return cell.wall;
  }
}

}  // namespace

GridBuilder::GridBuilder(const Rect& first_cell, const Rect& area, std::uint64_t tiles, ArtCache& art_cache,
                         const Place& place, LoadContext& context)
    : first_cell_(first_cell), art_cache_(art_cache), place_(place), context_(context) {
  const Rect cells = cells_under(area, first_cell);
  const auto side = [&](double count) {
    if (!(count <= TileLayer::max_cell)) fail(place, "the map is too wide to be one grid");
    return std::max(static_cast<int>(count), 1);
  };
  const Size size{side(cells.width), side(cells.height)};
  // Two tiles far apart take nothing to write down, and would make a grid of a gigabyte.
  constexpr std::uint64_t cost_of_a_bare_cell = 8;
  const std::uint64_t count = static_cast<std::uint64_t>(size.width) * size.height, paid = std::min(count, tiles);
  context.spend_cells(paid + (count - paid) * cost_of_a_bare_cell, place);
  grid_ = Grid{size};
  first_cell_.x += cells.x * first_cell.width;
  first_cell_.y += cells.y * first_cell.height;
}

void GridBuilder::put(const CellContent& content, const Rect& box) {
  is_bare_ = false;
  const Rect cells = cells_under(box, first_cell_);
  const auto [width, height] = grid_.size();
  const int left = floor_within(cells.x, 0, width), right = floor_within(cells.right(), 0, width);
  const int top = floor_within(cells.y, 0, height), bottom = floor_within(cells.bottom(), 0, height);
  // A file has paid for one cell a tile, but a few large ones could cover the map many times over.
  if (const std::int64_t count = std::int64_t{right - left} * (bottom - top); count > 1) {
    context_.spend_cells(count, place_);
  }
  change_cells(grid_, {left, top, right - left, bottom - top}, [&](Cell& cell) { apply(content, cell); });
}

void GridBuilder::fill(const Cell& plain) {
  if (plain != Cell{})
    change_cells(grid_, {0, 0, grid_.size().width, grid_.size().height}, [&](Cell& cell) { cell = plain; });
}

void GridBuilder::apply(const CellContent& content, Cell& cell) {
  const FirstPersonProperties& own = content.first_person;
  cell.light = own.light.value_or(cell.light);
  cell.floor_height = own.floor_height.value_or(cell.floor_height);
  if (own.ceiling_height) cell.ceiling_height = own.ceiling_height;
  for (const Mover& mover : content.movers) {
    std::erase_if(cell.movers, [&](const Mover& earlier) { return earlier.moves == mover.moves; });
    cell.movers.push_back(mover);
  }
  if (content.trigger) cell.trigger = content.trigger;
  if (!fills_cells(content.role) || !content.art) return;
  if (!content.class_name.empty()) cell.class_name = content.class_name;
  for (const auto& [key, value] : content.properties.object()) cell.properties.set(key, value);

  if (Art* surface = plain_surface_for(content.role, cell)) {
    *surface = art_cache_.stacked(*surface, content.art);
    return;
  }
  if (own.height) cell.height = own.height;
  if (builds_walls(content.role)) return build_wall(content, cell);
  cell.wall = cell.north = cell.south = cell.east = cell.west = {};
  cell.see_through = cell.pushable = false;
  if (content.role == Role::windows) return cut_window(content, cell);
  cell.door = art_cache_.stacked(cell.door, content.art);
  cell.open = own.open;
}

/// An open cell, whose floor and ceiling are the sill and the lintel.
void GridBuilder::cut_window(const CellContent& content, Cell& cell) const {
  cell.lower = cell.upper = cell.floor = cell.ceiling = content.art;
  if (!cell.height) cell.height = first_cell_.width;
}

void GridBuilder::build_wall(const CellContent& content, Cell& cell) {
  Art& face = face_for(content.role, cell);
  face = art_cache_.stacked(face ? face : cell.wall, content.art);
  if (!cell.wall) cell.wall = face;
  const std::array faces{Face::north, Face::south, Face::east, Face::west};
  cell.see_through = std::any_of(faces.begin(), faces.end(), [&](Face side) { return !is_opaque(cell.face(side)); });
  cell.pushable = cell.pushable || content.first_person.pushable;
}

void GridBuilder::wall_in_floor() {
  Image shadow{1, 1};
  shadow.set(0, 0, {0, 0, 0, 96});
  const Art veil = Texture{std::move(shadow)};
  // Corners too, so that nothing shows between two walls that only touch.
  constexpr std::array<Point, 8> around{{{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
  for_each_cell(grid_, [&](Point at, const Cell& cell) {
    if (cell.floor || cell.door) return;
    for (const Point step : around) {
      const Art& floor = grid_.at({at.x + step.x, at.y + step.y}).floor;
      if (!floor) continue;
      grid_.set(at, {.wall = floor.color() ? Art{rgb(0x909090)} : art_cache_.stacked(floor, veil)});
      return;
    }
  });
}

void GridBuilder::roof_with(const Grid& above, double height) {
  for_each_cell(grid_, [&](Point at, const Cell& cell) {
    if (cell.ceiling || cell.ceiling_height || !above.at(at).floor || (!cell.floor && cell.floor_height == 0)) return;
    Cell roofed = cell;
    roofed.ceiling = above.at(at).floor;
    roofed.ceiling_height = height;
    grid_.set(at, roofed);
  });
}

void GridBuilder::align_doors() {
  const auto support = [&](int x, int y) {
    const Cell& cell = grid_.at({x, y});
    if (cell.is_wall()) return 2;
    return cell.is_door() ? 1 : 0;
  };
  for_each_cell(grid_, [&](Point at, const Cell& cell) {
    if (!cell.is_door()) return;
    const int west_east = support(at.x - 1, at.y) + support(at.x + 1, at.y);
    const int north_south = support(at.x, at.y - 1) + support(at.x, at.y + 1);
    if (west_east == north_south) return;
    Cell door = cell;
    door.axis = west_east > north_south ? DoorAxis::west_east : DoorAxis::north_south;
    grid_.set(at, door);
  });
}

Rect GridBuilder::box_of(Point cell) const {
  const auto [x, y, width, height] = first_cell_;
  return {x + cell.x * width, y + cell.y * height, width, height};
}

Point GridBuilder::cell_at(Vec2 point) const {
  return {floor_within((point.x - first_cell_.x) / first_cell_.width + 1, 0, grid_.size().width + 1) - 1,
          floor_within((point.y - first_cell_.y) / first_cell_.height + 1, 0, grid_.size().height + 1) - 1};
}

Node GridBuilder::take_node() {
  return {.name = "grid",
          .position = {first_cell_.x, first_cell_.y},
          .scale = {1, first_cell_.height / first_cell_.width},
          .drawable = std::move(grid_)};
}

}  // namespace diorama::raising
