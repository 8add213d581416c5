#include "query/barriers.hpp"

#include "core/numbers.hpp"
#include "core/overloaded.hpp"
#include "query/nearby.hpp"
#include "scene/drawables/grid.hpp"

namespace diorama {
namespace {

void add_cell(const Grid& grid, GridCell place, const Affine& to_world, std::vector<Barrier>& barriers) {
  const Cell& cell = grid.at(place.cell);
  if (cell.is_door()) {
    barriers.push_back({.segment = to_world * door_panel(grid, place.cell), .place = place, .open = cell.open >= 1});
  }
  if (!cell.is_wall()) return;
  constexpr std::array<Point, 4> outward{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  const auto corners = corners_of(rect_at(to_vec(place.cell), {1, 1}));
  for (std::size_t i = 0; i < corners.size(); ++i) {
    if (grid.at({place.cell.x + outward[i].x, place.cell.y + outward[i].y}).is_wall()) continue;
    barriers.push_back({.segment = to_world * Segment{corners[i], corners[(i + 1) % corners.size()]}, .place = place});
  }
}

void add_grid(const Scene& scene, NodeId node, const Grid& grid, const Rect& area, std::vector<Barrier>& barriers) {
  const Affine to_world = cells_to_world(scene, node);
  const auto to_cells = to_world.inverse();
  if (!to_cells) return;
  const Rect near = to_cells->bounds(grown(area, contact_slop));
  const Size size = grid.size();
  const int right = ceil_within(near.right(), 0, size.width), bottom = ceil_within(near.bottom(), 0, size.height);
  for (int y = floor_within(near.y, 0, size.height); y < bottom; ++y) {
    for (int x = floor_within(near.x, 0, size.width); x < right; ++x)
      add_cell(grid, {node, {x, y}}, to_world, barriers);
  }
}

}  // namespace

void gather_barriers(const Scene& scene, const Rect& area, NodeId ignore, std::vector<Barrier>& barriers) {
  const SceneData& data = SceneData::of(scene);
  barriers.clear();
  for_each_near(data, area, [&](Slot slot) {
    if (!stands_in_level(data, slot) || is_under(data, slot, ignore)) return;
    const NodeId node = data.tree.id(slot);
    const Affine& world = data.worlds[slot];
    const Overloaded add_kind{
        [](std::monostate) {},
        [&](const Sprite& sprite) {
          if (sprite.radius <= 0 || !square_around(world.origin(), sprite.radius).overlaps(area)) return;
          barriers.push_back({{world.origin(), world.origin()}, sprite.radius, {node}});
        },
        [](const Rectangle&) {},
        [](const Text&) {},
        [](const TileLayer&) {},
        [](const Ground&) {},
        [&](const Grid& grid) { add_grid(scene, node, grid, area, barriers); },
        [&](const Wall& wall) {
          if (world.inverse()) barriers.push_back({.segment = world * Segment{wall.from, wall.to}, .place = {node}});
        },
    };
    data.visit_drawable(slot, add_kind);
  });
}

bool is_in_wall(const Scene& scene, Vec2 point, NodeId ignore) {
  const SceneData& data = SceneData::of(scene);
  bool inside = false;
  for_each_near(data, square_around(point, 0), [&](Slot slot) {
    const Grid* grid = data.get<Grid>(slot);
    if (grid == nullptr || !stands_in_level(data, slot) || is_under(data, slot, ignore)) return;
    const auto to_cells = cells_to_world(scene, data.tree.id(slot)).inverse();
    if (to_cells && grid->at(cell_under(*grid, *to_cells * point)).is_wall()) inside = true;
  });
  return inside;
}

Affine cells_to_world(const Scene& scene, NodeId grid) {
  const double unit = scene.settings().environment.unit;
  return scene.world(grid) * Affine{.a = unit, .d = unit};
}

Segment door_panel(const Grid& grid, Point cell) {
  const Vec2 middle = to_vec(cell) + Vec2{0.5, 0.5};
  const Vec2 half = grid.door_axis(cell) == DoorAxis::west_east ? Vec2{0.5, 0} : Vec2{0, 0.5};
  return {middle - half, middle + half};
}

}  // namespace diorama
