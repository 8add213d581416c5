#include "support/random_storeys.hpp"

namespace diorama::test {
namespace {

constexpr double unit = 64;

class StoreyDice : public Dice {
 public:
  explicit StoreyDice(int seed) : Dice(seed) {}

  std::vector<Vec2> polygon(Vec2 middle, double radius) {
    std::vector<Vec2> points;
    const int corners = from_to(4, 7);
    const double turn = one_in(2) ? 360 : -360;
    points.reserve(corners);
    for (int i = 0; i < corners; ++i) {
      const Vec2 way = direction(turn * (i + between(0, 0.5)) / corners);
      points.push_back(middle + way * (radius * between(0.7, 1)));
    }
    return points;
  }

  Sectors::Area room(std::vector<Vec2> points) {
    return {.points = std::move(points),
            .floor_height = between(-30, 40),
            .ceiling_height = between(one_in(4) ? 60 : 170, 240),
            .floor = among(solid),
            .ceiling = among(solid),
            .upper = among(solid),
            .lower = among(solid),
            .light = between(0.2, 1)};
  }

  Sectors hall() {
    Sectors::Plan plan{.wall = among(solid), .areas = {room(polygon({}, 700))}};
    plan.areas[0].ceiling_height = 200;
    for (int i = 0; i < 7; ++i) {
      const Vec2 middle = within(110);
      plan.areas.push_back(room(polygon(middle, between(40, 110))));
    }
    plan.areas.back().edges[1].middle.art = holed;
    return Sectors{plan};
  }

  Grid cells(Size size, bool closed) {
    Grid grid{size};
    const Art wall = among(solid);
    for (int i = 0; i < size.width * size.height; ++i) {
      const Point at{i % size.width, i / size.width};
      const Sectors::Area area = room({});
      Cell cell{.floor = area.floor, .light = *area.light, .floor_height = 4.0 * below(4), .lower = area.lower};
      if (closed) {
        cell.floor_height = one_in(2) ? 0 : *area.floor_height;
        cell.ceiling_height = area.ceiling_height;
        cell.ceiling = area.ceiling;
        cell.upper = area.upper;
        if (at.x % (size.width - 1) == 0 || at.y % (size.height - 1) == 0) cell = {.wall = wall};
      }
      grid.set(at, cell);
    }
    return grid;
  }

  Node placed(Node node) {
    node.position = within(60);
    node.rotation = between(0, 360);
    node.scale = {between(0.8, 1.2), between(0.8, 1.2)};
    return node;
  }

  std::vector<Texture> solid{patchwork(*this, {8, 8}, false), patchwork(*this, {13, 21}, false),
                             patchwork(*this, {1, 1}, false)};
  Texture holed = patchwork(*this, {20, 12});
};

bool holds(const std::vector<Vec2>& polygon, Vec2 point) {
  bool inside = false;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const Vec2 a = polygon[i], b = polygon[(i + 1) % polygon.size()];
    if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y)) {
      inside = !inside;
    }
  }
  return inside;
}

void add_cells(const Grid& grid, PlainStorey& storey) {
  for (int i = 0; i < grid.size().width * grid.size().height; ++i) {
    const Point at{i % grid.size().width, i / grid.size().width};
    const Cell& cell = grid.at(at);
    const double x = at.x * unit, y = at.y * unit;
    if (cell.is_wall()) {
      storey.wall = cell.wall;
      continue;
    }
    storey.areas.push_back({.points = {{x, y}, {x + unit, y}, {x + unit, y + unit}, {x, y + unit}},
                            .floor_height = cell.floor_height,
                            .ceiling_height = cell.ceiling_height,
                            .floor = cell.floor,
                            .ceiling = cell.ceiling,
                            .upper = cell.upper,
                            .lower = cell.lower,
                            .light = cell.light});
  }
}

}  // namespace

Shot random_storeys(int seed) {
  StoreyDice dice{seed};
  Scene scene;
  scene.settings().environment.glow = seed % 3 == 0 ? 30 : 0;
  if (seed % 2 == 0) {
    scene.add(dice.placed({.drawable = dice.hall()})).value();
  } else {
    const NodeId pivot = scene.add(dice.placed({})).value();
    scene.add(pivot, {.position = Vec2{-4, -4} * unit, .drawable = dice.cells({8, 8}, true)}).value();
  }

  const NodeId upstairs = scene.add({.base = 50}).value();
  const Sectors bridge{{.areas = {{.points = {{-150, -20}, {150, -25}, {140, 20}, {-150, 20}},
                                   .floor_height = 6,
                                   .floor = dice.among(dice.solid),
                                   .lower = dice.among(dice.solid),
                                   .light = 0.8,
                                   .walled = false}}}};
  scene.add(upstairs, dice.placed({.drawable = bridge, .base = 30})).value();
  scene.add(upstairs, dice.placed({.drawable = dice.cells({2, 2}, false), .base = 45})).value();
  for (int i = 0; i < 12; ++i) {
    const Sprite sprite{.image = dice.holed, .full_bright = true, .offset = dice.within(5)};
    scene.add({.position = dice.within(200), .elevation = 3, .drawable = sprite, .base = dice.between(0, 120)}).value();
  }
  scene.update();

  const Vec2 position = dice.within(60);
  const Sectors::Area ground = *PlainStorey::all_of(scene)[0].at(position);
  const bool aloft = dice.one_in(3) && ground.ceiling_height > 160;
  FirstPersonCamera camera{position, dice.between(0, 360), dice.between(50, 110), dice.between(5, 19),
                           dice.between(-20, 20)};
  camera.feet = aloft ? 130 : ground.floor_height;
  return {std::move(scene), camera};
}

std::vector<PlainStorey> PlainStorey::all_of(const Scene& scene) {
  std::vector<PlainStorey> storeys;
  scene.walk([&](NodeId id, const Affine& world, int) {
    PlainStorey storey{world, world.inverse().value(), scene.inherited(id).base, {}, {}};
    if (const auto* grid = scene.get<Grid>(id)) add_cells(*grid, storey);
    if (const auto* sectors = scene.get<Sectors>(id)) {
      storey.areas = sectors->plan().areas;
      storey.wall = sectors->plan().wall;
    }
    if (!storey.areas.empty()) storeys.push_back(std::move(storey));
  });
  return storeys;
}

const Sectors::Area* PlainStorey::at(Vec2 point) const {
  const Vec2 local = to_node * point;
  for (std::size_t i = areas.size(); i-- > 0;) {
    if (holds(areas[i].points, local)) return &areas[i];
  }
  return nullptr;
}

}  // namespace diorama::test
