#include "core/numbers.hpp"
#include "formats/raise/raised_map.hpp"

namespace diorama::raising {
namespace {

/// The mirroring in a transform. An upright sprite cannot be turned, so a turn is dropped.
Flips flips_of(const Affine& world) {
  if (world.b == 0 && world.c == 0) return {.x = world.a < 0, .y = world.d < 0};
  return {.x = world.a * world.d < world.b * world.c};
}

void replace_node(NodeId id, Node node, RaisedMap& map) {
  if (const Result<> done = map.scene.set_node(id, std::move(node)); !done) fail(map.place, done.error().message);
}

void add_door(const MapItem& object, const Node& node, const Rect& box, RaisedMap& map) {
  Art art = color_property(node.properties);
  if (const auto* sprite = std::get_if<Sprite>(&node.drawable)) {
    art = map.art_cache.flipped(sprite->image, flips_of(map.scene.world(object.id)));
  }
  const std::string& kind = node.class_name.empty() ? node.name : node.class_name;
  const FirstPersonProperties& own = object.first_person;
  GridBuilder& grid = map.storeys.grid(own.base);
  grid.put({Role::doors, art ? art : plain_door, own, kind, node.properties, map.links.movers(own, true)},
           united(box, grid.box_of(grid.cell_at(box.center()))));
}

Point wall_or_cell_at(const GridBuilder& grid, Vec2 point, double reach) {
  for (const Vec2 aside : {Vec2{}, Vec2{reach, 0}, Vec2{-reach, 0}, Vec2{0, reach}, Vec2{0, -reach}}) {
    const Point cell = grid.cell_at(point + aside);
    if (grid.grid().at(cell).is_wall()) return cell;
  }
  return grid.cell_at(point);
}

/// A shape with a target is a tripwire or a switch. In a wall, or with no outline, it makes one of its cell, and a
/// point on the edge of a sector makes one of that edge.
void add_trigger(const MapItem& object, Node node, const Rect& box, RaisedMap& map) {
  const FirstPersonProperties& own = object.first_person;
  GridBuilder& grid = map.storeys.grid(own.base);
  const bool is_point = box.width == 0 && box.height == 0;
  // A point that is put on a wall's face lands a little to either side of it.
  const double reach = grid.box_of({}).width / 8;
  const Point cell = is_point ? wall_or_cell_at(grid, box.center(), reach) : grid.cell_at(box.center());
  const bool in_wall = grid.grid().at(cell).is_wall() && (node.shapes.empty() || node.shapes[0].points.empty());
  if (Sectors::Edge* edge = is_point && !in_wall ? map.storeys.edge_at(own.base, box.center(), reach) : nullptr) {
    edge->trigger = map.links.trigger(own, Trigger::When::used);
    return;
  }
  const bool is_switch = in_wall || names_switch(node.name, node.class_name);
  node.trigger = map.links.trigger(own, is_switch ? Trigger::When::used : Trigger::When::crossed);
  if (in_wall || is_point) return grid.put({.trigger = node.trigger}, grid.box_of(cell));
  replace_node(object.id, std::move(node), map);
}

/// Stands a picture on the middle of the ground that it covered. Its node moves there, and its shapes stay.
void stand_up(const MapItem& object, Node node, RaisedMap& map) {
  if (object.first_person.floor_to || object.first_person.ceiling_to) {
    map.context.warn(map.place,
                     "the object " + quote(node.name) + " is a sprite, which cannot be a lift; use a shape or a tile");
  }
  auto& sprite = std::get<Sprite>(node.drawable);
  const Size size = sprite.image.at(0).size();
  const Affine lying = map.scene.local(object.id);
  node.position = lying * ((Vec2{0.5, 0.5} - sprite.anchor) * to_vec(size));
  node.rotation = 0;
  node.scale = {length({lying.a, lying.b}), length({lying.c, lying.d})};
  node.elevation = object.first_person.elevation;
  node.trigger = map.links.trigger(object.first_person, Trigger::When::used);
  sprite = {.image = map.art_cache.flipped(sprite.image, flips_of(lying)),
            .full_bright = object.first_person.full_bright,
            .radius = object.first_person.radius};

  const Affine change = Affine::from(node.position, 0, node.scale).inverse().value_or(Affine{}) * lying;
  for (Shape& shape : node.shapes) {
    shape.box = change.bounds(shape.box);
    for (Vec2& point : shape.points) point = change * point;
  }
  replace_node(object.id, std::move(node), map);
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

  const FirstPersonProperties& own = object.first_person;
  map.standing.push_back({object.id, own.base, box.center()});
  if (own.elevation != 0 && !left_out && (object.role == Role::sectors || is_thin_wall(object, node)) &&
      !std::holds_alternative<Sprite>(node.drawable)) {
    note_idle_elevation(map.place, map.context, "the object " + quote(node.name));
  }

  if (object.role == Role::sectors) {
    add_sector(object, node, map);
  } else if (object.role == Role::doors ||
             (!left_out && !object.hidden && is_named_as(Role::doors, node.name, node.class_name))) {
    add_door(object, node, box, map);
  } else if (rank > 0) {
    std::optional<double> angle = find_angle(node.properties);
    if (!angle && node.rotation != 0) angle = node.rotation;
    map.offer_start({rank, box.center(), angle, own.base});
  } else if (std::holds_alternative<Sprite>(node.drawable)) {
    if (!left_out) return stand_up(object, node, map);
  } else if (is_thin_wall(object, node)) {
    add_thin_walls(object, node, map);
  } else if (!left_out && !own.targets.empty()) {
    add_trigger(object, node, box, map);
  }
  scene.set_visible(object.id, false);
}

}  // namespace diorama::raising
