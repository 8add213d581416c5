#include <algorithm>
#include <diorama/doors.hpp>

#include "core/numbers.hpp"
#include "core/ray.hpp"
#include "query/barriers.hpp"
#include "query/stamp.hpp"
#include "scene/drawables/grid.hpp"

namespace diorama {
namespace {

/// The class of a wall's node while it slides. Its properties say where it is going, so that the scene alone is enough.
constexpr std::string_view sliding_wall = "sliding_wall";

Point beside(Point cell, Point step) { return {cell.x + step.x, cell.y + step.y}; }

// True for an open cell of the grid with no solid sprite in it.
bool has_room(const Scene& scene, const Grid& grid, GridCell place) {
  const Cell& cell = grid.at(place.cell);
  if (!grid.contains(place.cell) || cell.is_wall() || cell.is_door()) return false;
  const Affine to_world = cells_to_world(scene, place.node);
  const Rect area = shifted({0, 0, 1, 1}, to_vec(place.cell));
  std::vector<Barrier> barriers;
  gather_barriers(scene, to_world.bounds(area), {}, Ledges::without, barriers);
  return std::ranges::none_of(barriers, [&](const Barrier& barrier) {
    return barrier.radius > 0 && stands_in({barrier.segment.from, 0}, to_world, area);
  });
}

// `cell` with the floor, the ceiling and the light of `place`.
Cell standing_in(Cell cell, const Cell& place) {
  cell.floor = place.floor;
  cell.ceiling = place.ceiling;
  cell.light = place.light;
  cell.floor_height = place.floor_height;
  cell.ceiling_height = place.ceiling_height;
  return cell;
}

// What a wall uncovers: its own floor and ceiling, or else those of the cell it was pushed from.
Cell uncovered(const Cell& wall, const Cell& pushed_from) {
  Cell cell = standing_in({}, pushed_from);
  cell.floor_height = wall.floor_height;
  if (wall.floor) cell.floor = wall.floor;
  if (wall.ceiling) cell.ceiling = wall.ceiling;
  return cell;
}

// How much of a job that takes `duration` gets done in `seconds`.
double share_done(double seconds, double duration) { return duration > 0 ? seconds / duration : 1e9; }

}  // namespace

std::optional<GridCell> usable_cell(const Scene& scene, Vec2 position, double angle, double reach) {
  const Vec2 arm = direction(angle) * (reach * scene.settings().environment.unit);
  if (!std::isfinite(length(position + arm)) || reach <= 0) return {};
  std::vector<Barrier> barriers;
  gather_barriers(scene, united(square_around(position, 1), square_around(position + arm, 1)), {}, Ledges::without,
                  barriers);

  GridCell first;
  double nearest = 1;
  for (const Barrier& barrier : barriers) {
    const auto hit = hit_segment(barrier.segment.from, barrier.segment.to, {position, arm});
    if (!hit || hit->distance > nearest) continue;
    nearest = hit->distance;
    first = {barrier.part.node, barrier.part.cell.value_or(Point{})};
  }
  const Grid* grid = scene.get<Grid>(first.node);
  if (grid == nullptr) return {};
  const Cell& cell = grid->at(first.cell);
  if (cell.is_door() || (cell.is_wall() && cell.pushable)) return first;
  return {};
}

void Doors::attach(const Scene& scene) {
  const bool is_new = is_blank(stamp_) || is_stale(stamp_, scene);
  stamp_ = stamp_of(scene);
  if (!is_new) return;
  // One that is ajar here too carries on, or it would stay so for good.
  std::erase_if(doors_, [&](const Door& door) {
    const Grid* grid = scene.get<Grid>(door.place.node);
    return grid == nullptr || grid->at(door.place.cell).open == 0;
  });
  walls_.clear();
  const SceneData& data = SceneData::of(scene);
  for (const Slot slot : data.levels) {
    if (data.cold_data(slot).class_name == sliding_wall) adopt(scene, data.tree.id(slot));
  }
}

void Doors::adopt(const Scene& scene, NodeId block) {
  const Grid* grid = scene.get<Grid>(scene.parent(block));
  const Value& course = scene.properties(block);
  const Vec2 step{course["step"][0].number(), course["step"][1].number()};
  const Vec2 from{course["from"][0].number(), course["from"][1].number()};
  const double gone = std::max(dot(scene.position(block) / scene.settings().environment.unit - from, step), 0.0);
  if (grid == nullptr || std::abs(step.x) + std::abs(step.y) != 1 || step.x * step.y != 0) return;
  const Point cell = cell_under(*grid, from + step * std::floor(gone));
  if (!grid->contains(cell)) return;
  walls_.push_back({.place = {scene.parent(block), cell},
                    .block = block,
                    .step = {static_cast<int>(step.x), static_cast<int>(step.y)},
                    .cells_left = ceil_within(course["cells"].number() - gone, 1, std::numeric_limits<int>::max()),
                    .progress = fractional_part(gone)});
}

bool Doors::open(Scene& scene, GridCell target) {
  attach(scene);
  const Grid* grid = scene.get<Grid>(target.node);
  if (grid == nullptr || !grid->at(target.cell).is_door()) return false;
  const auto known = std::ranges::find(doors_, target, &Door::place);
  const bool is_open = known != doors_.end() ? known->opening : grid->at(target.cell).open >= 1;
  return !is_open && use(scene, target, {});
}

bool Doors::use(Scene& scene, GridCell target, Vec2 from) {
  attach(scene);
  const Grid* grid = scene.get<Grid>(target.node);
  if (grid == nullptr) return false;
  const Cell& cell = grid->at(target.cell);
  if (!cell.is_door()) return cell.is_wall() && cell.pushable && push(scene, target, from);

  const auto known = std::find_if(doors_.begin(), doors_.end(), [&](const Door& door) { return door.place == target; });
  if (known == doors_.end()) {
    doors_.push_back({.place = target, .opening = cell.open < 1});
  } else {
    *known = {.place = target, .opening = !known->opening};
  }
  return true;
}

bool Doors::push(Scene& scene, GridCell target, Vec2 from) {
  const Grid& grid = *scene.get<Grid>(target.node);
  const auto to_cells = cells_to_world(scene, target.node).inverse();
  if (!to_cells) return false;
  const Vec2 away = to_vec(target.cell) + Vec2{0.5, 0.5} - *to_cells * from;
  const Point signs{away.x < 0 ? -1 : 1, away.y < 0 ? -1 : 1};
  const Point step = std::abs(away.x) >= std::abs(away.y) ? Point{signs.x, 0} : Point{0, signs.y};
  PushedWall wall{.place = target, .step = step, .cells_left = options_.push_cells};
  if (!can_go_on(scene, wall)) return false;

  Cell cell = grid.at(target.cell);
  const Cell left_behind = uncovered(cell, grid.at(beside(target.cell, {-step.x, -step.y})));
  cell.pushable = false;
  cell.light = left_behind.light;  // With no neighbours to light its faces, it carries their light.
  Grid block{Size{1, 1}};
  block.set({0, 0}, cell);
  const Vec2 corner = to_vec(target.cell) * scene.settings().environment.unit;
  const Value::Object course{{"from", Value::Array{target.cell.x, target.cell.y}},
                             {"step", Value::Array{step.x, step.y}},
                             {"cells", wall.cells_left}};
  const auto added = scene.add(target.node, {.class_name = std::string{sliding_wall},
                                             .properties = course,
                                             .position = corner,
                                             .drawable = std::move(block)});
  if (!added) return false;
  scene.edit<Grid>(target.node)->set(target.cell, left_behind);
  wall.block = *added;
  walls_.push_back(wall);
  return true;
}

bool Doors::can_go_on(const Scene& scene, const PushedWall& wall) const {
  const GridCell next{wall.place.node, beside(wall.place.cell, wall.step)};
  const bool claimed = std::any_of(walls_.begin(), walls_.end(), [&](const PushedWall& other) {
    if (!other.block || other.block == wall.block || other.place.node != next.node) return false;
    return other.place.cell == next.cell || beside(other.place.cell, other.step) == next.cell;
  });
  const Grid& grid = *scene.get<Grid>(next.node);
  const bool is_level = grid.at(next.cell).floor_height == grid.at(wall.place.cell).floor_height;
  return wall.cells_left > 0 && !claimed && is_level && has_room(scene, grid, next);
}

bool Doors::advance(Scene& scene, double seconds, std::span<const Circle> bodies) {
  attach(scene);
  if (!(seconds > 0)) return false;
  bool changed = false;
  for (Door& door : doors_) changed |= advance_door(scene, door, seconds, bodies);
  for (PushedWall& wall : walls_) changed |= advance_wall(scene, wall, seconds, bodies);
  std::erase_if(doors_, [](const Door& door) { return !door.place.node; });
  std::erase_if(walls_, [](const PushedWall& wall) { return !wall.block; });
  return changed;
}

bool Doors::advance_door(Scene& scene, Door& door, double seconds, std::span<const Circle> bodies) const {
  const auto [node, cell] = door.place;
  const Grid* grid = scene.get<Grid>(node);
  if (grid == nullptr || !grid->at(cell).is_door()) {
    door = {};
    return false;
  }
  const Segment panel = cells_to_world(scene, node) * door_panel(*grid, cell);
  const bool blocked = std::ranges::any_of(bodies, [&](const Circle& body) { return stands_on(body, panel); });
  const double was = grid->at(cell).open;
  if (blocked && !door.opening) door = {.place = door.place};

  double open = was;
  if (door.opening) {
    // Time that one stage leaves over goes to the next, so a door keeps the same hours at any frame rate.
    open = std::min(was + share_done(seconds, options_.slide_seconds), 1.0);
    door.waited += std::max(seconds - (1 - was) * options_.slide_seconds, 0.0);
    door.opening = blocked || door.waited <= options_.wait_seconds;
    seconds = std::min(seconds, door.waited - options_.wait_seconds);
  }
  if (!door.opening) open = std::max(open - share_done(seconds, options_.slide_seconds), 0.0);
  if (!door.opening && open == 0) door = {};
  return open != was && scene.edit<Grid>(node)->set_open(cell, open);
}

bool Doors::advance_wall(Scene& scene, PushedWall& wall, double seconds, std::span<const Circle> bodies) const {
  const Grid* block = scene.get<Grid>(wall.block);
  if (block == nullptr || scene.get<Grid>(wall.place.node) == nullptr) {
    wall = {};
    return false;
  }
  const Affine to_world = cells_to_world(scene, wall.place.node);
  bool changed = false;
  for (double cells = share_done(seconds, options_.push_seconds); cells > 0; changed = true) {
    const double stride = std::min(cells, 1 - wall.progress);
    const Vec2 corner = to_vec(wall.place.cell) + to_vec(wall.step) * (wall.progress + stride);
    const auto in_the_way = [&](const Circle& body) {
      return stands_in(body, to_world, shifted({0, 0, 1, 1}, corner));
    };
    if (std::ranges::any_of(bodies, in_the_way)) break;
    cells -= stride;
    wall.progress = stride == 1 - wall.progress ? 1 : wall.progress + stride;
    scene.set_position(wall.block, corner * scene.settings().environment.unit);
    if (wall.progress < 1) continue;

    wall.place.cell = beside(wall.place.cell, wall.step);
    wall.progress = 0;
    --wall.cells_left;
    if (can_go_on(scene, wall)) continue;
    const Cell cell = scene.get<Grid>(wall.block)->at({0, 0});
    Grid& grid = *scene.edit<Grid>(wall.place.node);
    grid.set(wall.place.cell, standing_in(cell, grid.at(wall.place.cell)));
    scene.remove(wall.block);
    wall = {};
    return true;
  }
  return changed;
}

}  // namespace diorama
