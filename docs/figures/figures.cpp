#include "figures.hpp"

#include <array>
#include <diorama/ray_cast.hpp>
#include <diorama/renderer.hpp>

#include "demo/art/palette.hpp"
#include "demo/art/plants.hpp"
#include "demo/art/props.hpp"

namespace diorama::figures {
namespace {
using namespace demo::palette;

constexpr Size panel{440, 260};
constexpr double unit = 64;

/// Panels in two columns, each with a caption.
class Figure {
 public:
  explicit Figure(int rows = 1) : image_(2 * panel.width + gap, rows * (panel.height + gap) - gap) {}

  Figure& add(Scene scene, const Camera& camera, const std::string& caption) {
    const NodeId hud = *scene.add({.screen = true, .drawable = Rectangle{{panel.width, 28}, ink}});
    scene.add(hud, {.position = {8, 4}, .scale = {2, 2}, .drawable = Text{.text = caption, .color = cream}}).value();
    scene.update();
    const Region place{count_ % 2 * (panel.width + gap), count_ / 2 * (panel.height + gap), panel.width, panel.height};
    const bool from_side = std::holds_alternative<SideCamera>(camera);
    const DrawOptions options{.filter = from_side ? Filter::linear : Filter::nearest, .background = night};
    Renderer{}.draw(scene, camera, image_.view().part(place), options).value();
    ++count_;
    return *this;
  }
  operator Image() { return std::move(image_); }

 private:
  static constexpr int gap = 8;
  Image image_;
  int count_ = 0;
};

Node stroke(Vec2 from, Vec2 to, Color color, double width) {
  return {.position = from,
          .rotation = heading(to - from),
          .drawable = Rectangle{{length(to - from), width}, color, {0, 0.5}}};
}

Node dot_at(Vec2 at, Color color, double size) {
  return {.position = at, .drawable = Rectangle{{size, size}, color, {0.5, 0.5}}};
}

/// A first-person level in flat colours, with a chequered floor to show the cells.
Scene room(const std::vector<std::string>& rows) {
  demo::Painting bricks{{0, 0, unit, unit}};
  bricks.fill(violet);
  for (int y = 0; y < unit; y += 16) bricks.fill(demo::box({1, y + 1.0, unit - 2, 14}), plum);
  Grid grid{rows, {{'#', {.wall = bricks.finish().art, .top = plum}}, {'o', {.wall = teal}}}};
  for (int y = 0; y < grid.size().height; ++y) {
    for (int x = y % 2; x < grid.size().width; x += 2) {
      if (!grid.at({x, y}).is_wall()) grid.set({x, y}, {.floor = indigo});
    }
  }
  Scene scene;
  scene.settings().environment.shade = 0.7;
  scene.add({.drawable = std::move(grid)}).value();
  scene.update();
  return scene;
}

SideCamera from_above(Size cells) {
  const double zoom = (panel.height - 28) / (cells.height * unit);
  return {.position = {cells.width * unit / 2, cells.height * unit / 2 - 14 / zoom}, .zoom = zoom};
}

void add_axes(Scene& scene, NodeId node, double size) {
  const NodeId axes = *scene.add(node, {.layer = 1});
  scene.add(axes, stroke({}, {size, 0}, amber, 3)).value();
  scene.add(axes, stroke({}, {0, size}, rose, 3)).value();
}

}  // namespace

Image parallax() {
  Scene scene;
  scene.add({.depth = 100, .parallax = Vec2{}, .drawable = Rectangle{{panel.width, panel.height}, indigo, {0.5, 0}}})
      .value();
  const demo::Cutout pine = demo::pine_tree(1, 170, {moss, lime});
  for (const int depth : {1, 2, 4}) {
    const NodeId plane = *scene.add({.position = {-150, 100}, .depth = depth});
    scene.add(plane, pine.on({})).value();
    const Text label{.text = std::to_string(depth), .color = amber, .anchor = {0.5, 0}};
    scene.add(plane, {.scale = {2.0 * depth, 2.0 * depth}, .drawable = label}).value();
  }
  return Figure{}
      .add(scene, SideCamera{}, "camera at x = 0")
      .add(scene, SideCamera{.position = {-280, 0}}, "camera at x = -280");
}

Image columns() {
  constexpr int rays = 11;
  Scene view = room({"#########", "#       #", "#     o #", "#       #", "#    #  #", "#########"});
  Scene map = view;
  const FirstPersonCamera camera{.position = {1.5 * unit, 3.2 * unit}};
  const Vec2 edge = direction(camera.fov / 2);
  const double focal = panel.width / 2.0 * edge.x / edge.y;
  for (int i = 0; i < rays; ++i) {
    const double offset = ((i + 0.5) / rays - 0.5) * panel.width;
    const RayHit hit = cast_ray(view, camera.position, heading({focal, offset})).value_or(RayHit{});
    map.add(stroke(camera.position, hit.point, amber, 2.5)).value();
    const double half = focal * unit / 2 / (hit.point.x - camera.position.x);
    const Vec2 middle{panel.width / 2.0 + offset, panel.height / 2.0};
    Node column = stroke(middle - Vec2{0, half}, middle + Vec2{0, half}, amber, 2);
    column.screen = true;
    view.add(column).value();
    view.update();
  }
  return Figure{}.add(map, from_above({9, 6}), "one ray a column").add(view, camera, "height = focal * 64 / d");
}

Image fisheye() {
  const Scene scene = room({"#########", "", "", ""});
  FirstPersonCamera camera{.position = {4.5 * unit, 2.3 * unit}, .angle = -90, .fov = 100};
  Figure figure;
  figure.add(scene, camera, "distance along the view");
  camera.fisheye = true;
  return figure.add(scene, camera, "true distance: fisheye");
}

Image marchers() {
  const Scene scene = room({"#########", "#       #", "#   o   #", "#       #", "#       #", "#########"});
  FirstPersonCamera camera{.position = {1.55 * unit, 4.3 * unit}, .angle = -30, .fov = 60};
  const double angle = -24;
  const Vec2 along = direction(angle);

  Scene exact = scene, stepped = scene;
  const RayHit hit = cast_ray(scene, camera.position, angle).value_or(RayHit{});
  exact.add(stroke(camera.position, hit.point, amber, 2.5)).value();
  for (int line = 1; line < 9; ++line) {
    for (const double distance :
         {(line * unit - camera.position.x) / along.x, (line * unit - camera.position.y) / along.y}) {
      if (distance > 0 && distance < hit.distance + 1)
        exact.add(dot_at(camera.position + along * distance, cream, 11)).value();
    }
  }
  stepped.add(stroke(camera.position, camera.position + along * (8 * unit), amber, 2.5)).value();
  for (int step = 1; step <= 8; ++step) stepped.add(dot_at(camera.position + along * (step * unit), cream, 11)).value();

  Figure figure{2};
  figure.add(exact, from_above({9, 6}), "DDA looks at each grid line");
  figure.add(stepped, from_above({9, 6}), "unit steps jump the corner");
  figure.add(scene, camera, "dda");
  camera.marcher = Marcher::unit_step;
  return figure.add(scene, camera, "unit_step");
}

Image storeys() {
  // Along the view: two steps, and then a bridge over a corridor that ends in a wall.
  struct Block {
    double near_end, far_end, bottom, top;
    Color color;
  };
  constexpr std::array<Block, 4> blocks{
      {{130, 170, 0, 14, teal}, {170, 400, 0, 28, teal}, {230, 300, 96, 112, rose}, {400, 416, 28, 170, violet}}};
  constexpr double eye = 56, half_width = 110;
  Scene view, section;
  view.settings().environment.floor = indigo;
  section.add(stroke({0, 2}, {416, 2}, indigo, 4)).value();
  for (const Block& block : blocks) {
    const Color side{static_cast<std::uint8_t>(block.color.r * 3 / 4), static_cast<std::uint8_t>(block.color.g * 3 / 4),
                     static_cast<std::uint8_t>(block.color.b * 3 / 4)};
    const Sectors::Area area{.points = {{block.near_end, -half_width},
                                        {block.far_end, -half_width},
                                        {block.far_end, half_width},
                                        {block.near_end, half_width}},
                             .floor_height = block.top - block.bottom,
                             .floor = block.color,
                             .wall = side,
                             .walled = false};
    view.add({.drawable = Sectors{{.areas = {area}}}, .base = block.bottom}).value();
    const Vec2 size{block.far_end - block.near_end, block.top - block.bottom};
    section.add({.position = {block.near_end, -block.top}, .drawable = Rectangle{size, block.color}}).value();
  }
  view.update();
  for (int pitch = -28; pitch <= 16; pitch += 4) {
    if (const auto hit = cast_ray(view, {}, 0, {.height = eye, .pitch = 1.0 * pitch}))
      section.add(stroke({0, -eye}, {hit->point.x, -hit->height}, amber, 1)).value();
  }
  Node column = stroke({panel.width / 2.0, 0}, {panel.width / 2.0, panel.height}, amber, 2);
  column.screen = true;
  view.add(column).value();
  return Figure{}
      .add(section, SideCamera{.position = {208, -100}}, "one column, from the side")
      .add(view, FirstPersonCamera{.eye = eye, .pitch = -1, .vertical_fov = 62}, "the same column on screen");
}

Image tree() {
  Scene scene;
  const NodeId chassis = *scene.add({.position = {0, 92}});
  scene.add(chassis, demo::van_body().on({})).value();
  add_axes(scene, chassis, 30);
  for (const double x : {-demo::wheel_offset, demo::wheel_offset}) {
    const NodeId hub = *scene.add(chassis, {.name = "hub", .position = {x, -demo::wheel_radius}});
    scene.add(hub, demo::van_wheel().on({})).value();
    add_axes(scene, hub, 30);
  }
  Figure figure;
  figure.add(scene, SideCamera{}, "at rest");
  scene.set_matrix(chassis, Affine::from({40, 88}, -20, {0.85, 0.85}));
  scene.set_rotation(scene.find_all("hub").back(), 65);
  return figure.add(scene, SideCamera{}, "chassis -20, front wheel +65");
}

}  // namespace diorama::figures
