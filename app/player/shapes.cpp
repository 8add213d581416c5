#include <algorithm>
#include <diorama/collision.hpp>
#include <diorama/ray_cast.hpp>

#include "player/widgets.hpp"
#include "visit_drawable.hpp"
#include "walk/visitor.hpp"

namespace diorama::app {
namespace {

constexpr std::size_t most_outlines = 5000;
constexpr double widest_search = 8192;    // Far out, a large map would cost millions of tiles a frame.
constexpr double first_person_reach = 8;  // Cells.

struct ShapeOutline {
  NodeId node{};
  std::vector<Vec2> points{};  // In the world. A closed one ends where it starts, and a marker has one point.
  Color color{};
};

std::vector<Vec2> corners_of(const Rect& box) {
  return {{box.x, box.y}, {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}, {box.x, box.y}};
}

std::vector<Vec2> ellipse_in(const Rect& box) {
  std::vector<Vec2> points;
  for (int degrees = 0; degrees <= 360; degrees += 15) {
    points.push_back(box.center() + direction(degrees) * Vec2{box.width, box.height} / 2);
  }
  return points;
}

std::vector<Vec2> points_of(const Shape& shape) {
  std::vector<Vec2> points = shape.points;
  switch (shape.form) {
    case Shape::Form::rectangle: return corners_of(shape.box);
    case Shape::Form::ellipse: return ellipse_in(shape.box);
    case Shape::Form::point: return {{shape.box.x, shape.box.y}};
    case Shape::Form::polygon:
      if (!points.empty()) points.push_back(shape.points.front());
      break;
    case Shape::Form::polyline: break;
  }
  return points;
}

ShapeOutline placed(NodeId node, std::vector<Vec2> points, const Affine& transform, Color color) {
  for (Vec2& point : points) point = transform * point;
  return {node, std::move(points), color};
}

Vec2 box_of(const Tile& tile, const TileLayer& layer) {
  const Size image = tile.image.at(0).size();
  return tile.size.value_or(tile.image ? Vec2{1.0 * image.width, 1.0 * image.height} : layer.lattice().cell);
}

/// One with no points for a mere picture.
ShapeOutline outline_of(const Scene& scene, const Overlap& found) {
  const bool solid = scene.inherited(found.node).solid;
  const auto* layer = found.tile != nullptr ? scene.get<TileLayer>(found.node) : nullptr;
  Affine transform = scene.world(found.node);
  if (layer != nullptr) transform = transform * layer->placement(found.cell, layer->at(found.cell));

  if (found.shape != nullptr) {
    const Color if_solid = found.shape->one_way ? ui_color::accent : ui_color::solid;
    return placed(found.node, points_of(*found.shape), transform, solid ? if_solid : ui_color::marker);
  }
  const auto if_solid = [&](Vec2 corner, Vec2 size) {
    return solid ? placed(found.node, corners_of({corner.x, corner.y, size.x, size.y}), transform, ui_color::solid)
                 : ShapeOutline{};
  };
  const auto pillar = [&](double radius) {
    const Rect box{-radius, -radius, 2 * radius, 2 * radius};
    return placed(found.node, ellipse_in(box), Affine::from(transform.origin()), ui_color::solid);
  };
  const Overloaded outline{
      [](std::monostate) { return ShapeOutline{}; },
      [&](const Sprite& sprite) { return sprite.radius > 0 ? pillar(sprite.radius) : ShapeOutline{}; },
      [&](const Rectangle& box) { return if_solid(-box.anchor * box.size, box.size); },
      [](const Text&) { return ShapeOutline{}; },
      [&](const TileLayer& tiles) { return if_solid({}, box_of(*found.tile, tiles)); },
      [](const Ground&) { return ShapeOutline{}; },
      [](const Grid&) { return ShapeOutline{}; },
      [](const Wall&) { return ShapeOutline{}; },
      [](const Sectors&) { return ShapeOutline{}; },
      [](const Emitter&) { return ShapeOutline{}; },
      [](const Decal&) { return ShapeOutline{}; },
  };
  return visit_drawable(scene, found.node, outline);
}

/// A solid line, in pieces, so that first person can show the part of it that is in sight.
ShapeOutline barrier(NodeId node, Vec2 from, Vec2 to, const Affine& transform) {
  constexpr int pieces = 4;
  std::vector<Vec2> points;
  for (int i = 0; i <= pieces; ++i) points.push_back(from + (to - from) * i / pieces);
  return placed(node, std::move(points), transform, ui_color::solid);
}

/// The faces of a wall that a walker can meet, or a door that is not wholly open. `to_world` takes cells there.
void outline_cell(NodeId node, const Grid& grid, Point at, const Affine& to_world,
                  std::vector<ShapeOutline>& outlines) {
  const Cell& cell = grid.at(at);
  const Vec2 middle{at.x + 0.5, at.y + 0.5};
  const auto add = [&](Vec2 center, Vec2 along) {
    outlines.push_back(barrier(node, center - along / 2, center + along / 2, to_world));
  };
  if (cell.is_door() && cell.open < 1) add(middle, grid.door_axis(at) == DoorAxis::west_east ? Vec2{1, 0} : Vec2{0, 1});
  if (!cell.is_wall()) return;
  for (const Point side : {Point{0, -1}, Point{0, 1}, Point{1, 0}, Point{-1, 0}}) {
    const Vec2 outward{1.0 * side.x, 1.0 * side.y};
    if (!grid.at({at.x + side.x, at.y + side.y}).is_wall()) add(middle + outward / 2, {outward.y, outward.x});
  }
}

void outline_grid(NodeId node, const Grid& grid, const Affine& to_world, const Rect& area,
                  std::vector<ShapeOutline>& outlines) {
  const std::optional<Affine> to_cells = to_world.inverse();
  if (!to_cells) return;
  const Rect cells = to_cells->bounds(area);
  const auto within = [](double index, int count) {
    return index > 0 ? static_cast<int>(std::min<double>(index, count)) : 0;
  };
  const auto [width, height] = grid.size();
  for (int y = within(cells.y, height); y < within(cells.bottom() + 1, height); ++y) {
    for (int x = within(cells.x, width); x < within(cells.right() + 1, width); ++x) {
      if (outlines.size() >= most_outlines) return;
      outline_cell(node, grid, {x, y}, to_world, outlines);
    }
  }
}

/// What stops a first-person walker, of which `overlaps` knows nothing.
void outline_walls(const Scene& scene, const Rect& area, std::vector<ShapeOutline>& outlines) {
  const double unit = scene.settings().environment.unit;
  scene.walk([&](NodeId node, const Affine& world, int /*level*/) {
    const auto shows = [&] { return scene.inherited(node).visible && outlines.size() < most_outlines; };
    const auto add_line = [&](Vec2 own_from, Vec2 own_to) {
      const Vec2 from = world * own_from, to = world * own_to;
      const Rect around = united({from.x, from.y, 1, 1}, {to.x, to.y, 1, 1});
      if (around.overlaps(area) && shows()) outlines.push_back(barrier(node, from, to, {}));
    };
    const Overloaded outline{
        [](std::monostate) {},
        [](const Sprite&) {},
        [](const Rectangle&) {},
        [](const Text&) {},
        [](const TileLayer&) {},
        [](const Ground&) {},
        [&](const Grid& grid) {
          if (shows()) outline_grid(node, grid, world * Affine{unit, 0, 0, unit}, area, outlines);
        },
        [&](const Wall& wall) { add_line(wall.from, wall.to); },
        [](const Emitter&) {},
        [](const Decal&) {},
        [&](const Sectors& sectors) {
          for (const Sectors::Line& line : sectors.lines()) {
            if (line.walled || line.blocks || !line.front || !line.back) add_line(line.from, line.to);
          }
        },
    };
    visit_drawable(scene, node, outline);
  });
}

std::vector<ShapeOutline> outlines_in(const Scene& scene, const Rect& area) {
  std::vector<ShapeOutline> outlines;
  for (const Overlap& found : overlaps(scene, area)) {
    if (ShapeOutline outline = outline_of(scene, found); !outline.points.empty())
      outlines.push_back(std::move(outline));
    if (outlines.size() == most_outlines) break;
  }
  outline_walls(scene, area, outlines);
  return outlines;
}

/// `to_pixel` gives none for a point that is not shown.
template <class ToPixel>
void trace(Overlay& overlay, const ShapeOutline& outline, const ToPixel& to_pixel) {
  const double width = overlay.scale();
  std::optional<Vec2> last;
  for (const Vec2 point : outline.points) {
    const std::optional<Vec2> pixel = to_pixel(point);
    if (last && pixel) overlay.line(*last, *pixel, outline.color, width);
    last = pixel;
  }
  if (outline.points.size() == 1 && last) {
    overlay.fill({last->x - 2 * width, last->y - 2 * width, 4 * width, 4 * width}, outline.color);
  }
}

void trace_from_side(Overlay& overlay, const Scene& scene, const SideCamera& camera) {
  const std::optional<Rect> seen = visible_rect(camera, overlay.frame());
  if (!seen) return;
  const Vec2 size{std::min(seen->width, widest_search), std::min(seen->height, widest_search)};
  const Vec2 corner = seen->center() - size / 2;
  for (const ShapeOutline& outline : outlines_in(scene, {corner.x, corner.y, size.x, size.y})) {
    const Inherited inherited = scene.inherited(outline.node);
    const Plane plane{inherited.depth, inherited.parallax};
    trace(overlay, outline, [&](Vec2 point) { return project(camera, overlay.frame(), point, plane); });
  }
}

void trace_on_floor(Overlay& overlay, const Scene& scene, const FirstPersonCamera& camera) {
  const double reach = first_person_reach * scene.settings().environment.unit;
  const double eye = eye_height(camera, scene);
  const auto to_pixel = [&](Vec2 point) -> std::optional<Vec2> {
    const Vec2 just_before = point + (camera.position - point) / 256;  // Or a wall would hide its own foot.
    const double floor = storey_at(scene, just_before, eye).floor;
    const std::optional<Projection> seen = project(scene, camera, overlay.frame(), point, floor);
    const RayOptions sight{.height = eye, .to_height = floor + 1};
    if (!seen || !line_of_sight(scene, camera.position, just_before, sight)) return std::nullopt;
    return seen->pixel;
  };
  const Rect area{camera.position.x - reach, camera.position.y - reach, 2 * reach, 2 * reach};
  for (const ShapeOutline& outline : outlines_in(scene, area)) trace(overlay, outline, to_pixel);
}

}  // namespace

void add_shapes(Overlay& overlay, const Scene& scene, const Camera& camera) {
  if (const auto* side = std::get_if<SideCamera>(&camera)) {
    trace_from_side(overlay, scene, *side);
  } else {
    trace_on_floor(overlay, scene, std::get<FirstPersonCamera>(camera));
  }
}

}  // namespace diorama::app
