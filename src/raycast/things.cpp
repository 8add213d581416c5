#include "raycast/things.hpp"

#include "query/grid_walk.hpp"
#include "scene/picture.hpp"

namespace diorama {
namespace {

std::array<Vec2, 4> corners_of(const Lens& lens, Vec2 corner, Vec2 across, Vec2 down) {
  return {lens.relative(corner), lens.relative(corner + across), lens.relative(corner + across + down),
          lens.relative(corner + down)};
}

/// With no columns for a node that does not show, or whose `near` is not in (`from`, `to`].
Thing thing_of(const Sight& sight, Slot slot, double from, double to) {
  const SceneData& scene = sight.scene;
  const Lens& lens = sight.lens;
  const Affine& world = scene.worlds[slot];
  const double unit = sight.environment.unit;
  const auto wanted = [&](double near) { return near > from && near <= to; };
  if (!scene.style(slot).shows() || scene.style(slot).screen) return {};

  Thing thing;
  if (const auto* grid = scene.get<Grid>(slot)) {
    const Vec2 size = to_vec(grid->size()) * unit;
    thing = outline(lens, corners_of(lens, world.origin(), world.turn({size.x, 0}), world.turn({0, size.y})));
    thing.height = GridAccess::tallest(*grid, unit) - lens.eye;
  } else if (const auto* wall = scene.get<Wall>(slot)) {
    thing = outline(lens, std::array{lens.relative(world * wall->from), lens.relative(world * wall->to)});
    thing.height = wall->height.value_or(unit) - lens.eye;
  } else if (const Vec2 place = lens.relative(world.origin()); place.y > 0 && wanted(place.y)) {
    const Picture picture = picture_seen_from(scene, slot, lens.position);
    if (picture.texture == nullptr) return {};
    const Billboard board = billboard_of(picture, world, scene.elevation(slot));
    thing = outline(lens, std::array{place + Vec2{board.left, 0}, place + Vec2{board.right, 0}});
    thing.height = board.bottom < 0 ? infinity : board.top - lens.eye;
  }
  thing.slot = slot;
  return wanted(thing.near) ? thing : Thing{};
}

/// The least that all of some columns hide.
Cover weakest_cover(std::span<const Column> columns) {
  double farthest = 0;
  const Cover* flattest = &columns.front().cover;
  for (const Column& column : columns) {
    if (column.cover.d == infinity) return {};
    farthest = std::max(farthest, column.cover.d);
    if (flattest->steeper_than(column.cover)) flattest = &column.cover;
  }
  constexpr double rounding = 1 - 1e-9;
  return {farthest, flattest->rise / flattest->d * farthest * rounding};
}

}  // namespace

Thing outline(const Lens& lens, std::span<const Vec2> corners) {
  double near = infinity, left = infinity, right = -infinity;
  Vec2 last = corners.back();
  for (const Vec2 corner : corners) {
    near = std::min(near, corner.y);
    if (corner.y > 0) {
      left = std::min(left, corner.x / corner.y);
      right = std::max(right, corner.x / corner.y);
    }
    // An edge that passes beside the eye runs off that side of the picture.
    if ((corner.y > 0) != (last.y > 0)) {
      const double side = corner.y > 0 ? cross(last, corner) : cross(corner, last);
      if (!(side > 0)) left = -infinity;
      if (!(side < 0)) right = infinity;
    }
    last = corner;
  }
  return {.first_column = floor_within(lens.column(left, 1) - 1, 0, lens.picture.width),
          .end_column = ceil_within(lens.column(right, 1) + 1, 0, lens.picture.width),
          .near = near};
}

Thing outline(const Lens& lens, const Extent& extent) {
  const Vec2 corner{extent.x.low, extent.y.low}, size = Vec2{extent.x.high, extent.y.high} - corner;
  if (std::max(size.x, size.y) >= Extent::endless)
    return {.end_column = lens.picture.width, .near = -infinity, .height = infinity};
  Thing thing = outline(lens, corners_of(lens, corner, {size.x, 0}, {0, size.y}));
  thing.height = extent.top >= Extent::endless ? infinity : extent.top - lens.eye;
  return thing;
}

void Survey::begin(const Sight& sight) {
  const SceneData& scene = sight.scene;
  loose_.clear();
  loose_.reserve(scene.unindexed.size());
  loose_grids_.clear();
  scene.search([](const Extent& /*indexed*/) { return false; },
               [&](Slot slot) {
                 const Thing thing = thing_of(sight, slot, -infinity, infinity);
                 if (thing.first_column < thing.end_column) loose_.push_back(thing);
                 if (scene.get<Grid>(slot) != nullptr) loose_grids_.push_back(slot);
               });
}

void Survey::find(const Sight& sight, std::span<const Column> columns, int first_column, double from, double to,
                  std::vector<Thing>& found) const {
  const SceneData& scene = sight.scene;
  const int end_column = first_column + static_cast<int>(columns.size());
  const Cover cover = sight.camera.fisheye ? Cover{} : weakest_cover(columns);
  const auto may_show = [&](const Thing& thing, double near) {
    return thing.first_column < end_column && thing.end_column > first_column && near <= to &&
           !cover.hides(near, thing.height);
  };
  const auto consider = [&](const Thing& thing) {
    if (thing.near > from && may_show(thing, thing.near)) found.push_back(thing);
  };

  found.clear();
  std::for_each(loose_.begin(), loose_.end(), consider);
  scene.index.search(
      [&](const Extent& extent) {
        const Thing group = outline(sight.lens, extent);
        return may_show(group, std::max(group.near, from));
      },
      [&](Slot slot) {
        if (scene.has(slot, SceneData::indexed)) consider(thing_of(sight, slot, from, to));
      });
  std::sort(found.begin(), found.end(), [&](const Thing& a, const Thing& b) {
    return a.near != b.near ? a.near < b.near : scene.tree.rank(a.slot) < scene.tree.rank(b.slot);
  });
}

double Survey::light_at(const Sight& sight, Vec2 point) const {
  const SceneData& scene = sight.scene;
  if (!scene.has_cell_lights) return 1;
  double light = 1;
  std::uint64_t latest = 0;
  const auto consider = [&](Slot slot) {
    const auto* grid = scene.get<Grid>(slot);
    if (grid == nullptr || scene.tree.rank(slot) < latest || !scene.style(slot).shows() || scene.style(slot).screen)
      return;
    const auto to_cells = offsets_to_cells(scene.worlds[slot], sight.environment.unit);
    if (!to_cells) return;
    const Vec2 place = to_cells->turn(point - scene.worlds[slot].origin());
    const Point cell{floor_within(place.x, -1, grid->size().width), floor_within(place.y, -1, grid->size().height)};
    if (!grid->contains(cell)) return;
    light = grid->at(cell).light;
    latest = scene.tree.rank(slot);
  };
  std::for_each(loose_grids_.begin(), loose_grids_.end(), consider);
  scene.index.search([&](const Extent& extent) { return extent.touches(rect_at(point, {})); }, consider);
  return light;
}

}  // namespace diorama
