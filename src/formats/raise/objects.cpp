#include "formats/raise/raised_map.hpp"

namespace diorama::raising {
namespace {

/// The mirroring in a transform. An upright sprite cannot be turned, so a turn is dropped.
Flips flips_of(const Affine& world) {
  if (world.b == 0 && world.c == 0) return {.x = world.a < 0, .y = world.d < 0};
  return {.x = world.a * world.d < world.b * world.c};
}

/// A shape's corners in order, with the first again at the end if it is closed.
std::vector<Vec2> outline_of(const Shape& shape) {
  const Rect& box = shape.box;
  std::vector<Vec2> points = shape.points;
  switch (shape.form) {
    case Shape::Form::point: return {};
    case Shape::Form::polyline: return points;
    case Shape::Form::polygon: break;
    case Shape::Form::rectangle:
      points = {{box.x, box.y}, {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}};
      break;
    case Shape::Form::ellipse:
      constexpr int sides = 24;
      for (int side = 0; side < sides; ++side) {
        points.push_back(box.center() + direction(360.0 * side / sides) * Vec2{box.width / 2, box.height / 2});
      }
      break;
  }
  if (!points.empty()) points.push_back(points.front());
  return points;
}

void add_thin_walls(const MapItem& object, const Node& node, RaisedMap& map) {
  Art art = color_property(node.properties);
  if (!art) art = map.first_wall ? map.first_wall : rgb(0x909090);
  const Affine world = map.scene.world(object.id);
  for (const Shape& shape : node.shapes) {
    const std::vector<Vec2> points = outline_of(shape);
    for (std::size_t i = 1; i < points.size(); ++i) {
      if (points[i - 1] == points[i]) continue;
      map.add(object, {.name = node.name,
                       .class_name = node.class_name,
                       .drawable = Wall{world * points[i - 1], world * points[i], art, object.first_person.height}});
    }
  }
}

void add_door(const MapItem& object, const Node& node, const Rect& box, RaisedMap& map) {
  Art art = color_property(node.properties);
  if (const auto* sprite = std::get_if<Sprite>(&node.drawable)) {
    art = map.art_cache.flipped(sprite->image, flips_of(map.scene.world(object.id)));
  }
  const std::string& kind = node.class_name.empty() ? node.name : node.class_name;
  map.builder.put({Role::doors, art ? art : plain_door, object.first_person, kind, node.properties},
                  united(box, map.builder.box_of(map.builder.cell_at(box.center()))));
}

/// Stands a picture on the middle of the ground that it covered. Its node moves there, and its shapes stay.
void stand_up(const MapItem& object, Node node, RaisedMap& map) {
  auto& sprite = std::get<Sprite>(node.drawable);
  const Size size = sprite.image.at(0).size();
  const Affine lying = map.scene.local(object.id);
  node.position = lying * ((Vec2{0.5, 0.5} - sprite.anchor) * Vec2{1.0 * size.width, 1.0 * size.height});
  node.rotation = 0;
  node.scale = {length({lying.a, lying.b}), length({lying.c, lying.d})};
  node.elevation = object.first_person.elevation;
  sprite = {.image = map.art_cache.flipped(sprite.image, flips_of(lying)),
            .full_bright = object.first_person.full_bright,
            .radius = object.first_person.radius};

  const Affine change = Affine::from(node.position, 0, node.scale).inverse().value_or(Affine{}) * lying;
  for (Shape& shape : node.shapes) {
    shape.box = change.bounds(shape.box);
    for (Vec2& point : shape.points) point = change * point;
  }
  if (const Result<> done = map.scene.set_node(object.id, std::move(node)); !done) {
    fail(map.place, done.error().message);
  }
}

/// Outside a wall layer, rectangles named "wall" are a game's colliders for walls that are already there.
bool is_thin_wall(const MapItem& object, const Node& node) {
  if (object.role == Role::walls) return true;
  return object.role != Role::none && is_named_as(Role::walls, node.name, node.class_name) && !node.shapes.empty() &&
         !node.shapes[0].points.empty();
}

}  // namespace

void raise_object(const MapItem& object, RaisedMap& map) {
  Scene& scene = map.scene;
  const Node node = scene.node(object.id);
  const Affine world = scene.world(object.id);
  const Rect box = scene.bounds(object.id).value_or(Rect{world.tx, world.ty});
  const int rank =
      std::max(start_rank(node.name, node.class_name, node.properties), object.role == Role::start ? 1 : 0);
  const bool left_out = object.role == Role::none;

  if (object.role == Role::doors ||
      (!left_out && !object.hidden && is_named_as(Role::doors, node.name, node.class_name))) {
    add_door(object, node, box, map);
  } else if (rank > 0) {
    std::optional<double> angle = find_angle(node.properties);
    if (!angle && node.rotation != 0) angle = node.rotation;
    map.offer_start({rank, box.center(), angle});
  } else if (std::holds_alternative<Sprite>(node.drawable)) {
    if (!left_out) return stand_up(object, node, map);
  } else if (is_thin_wall(object, node)) {
    add_thin_walls(object, node, map);
  }
  scene.set_visible(object.id, false);
}

}  // namespace diorama::raising
