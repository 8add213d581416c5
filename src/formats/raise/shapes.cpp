#include "formats/raise/raised_map.hpp"
#include "formats/raise/surroundings.hpp"

namespace diorama::raising {
namespace {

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

/// In the world. LDtk has no polygons, so there an entity's field of points stands for one.
std::vector<Vec2> corners_of(const MapItem& object, const Node& node, const Scene& scene) {
  std::vector<Vec2> points;
  const double cell = scene.properties(object.layer)["__gridSize"].number();
  for (const Value& point : property(node.properties, "points").array()) {
    const Vec2 in_layer = Vec2{point["cx"].number() + 0.5, point["cy"].number() + 0.5} * cell;
    if (cell > 0) points.push_back(scene.world(object.layer) * in_layer);
  }
  if (points.empty() && !node.shapes.empty()) {
    for (const Vec2 point : outline_of(node.shapes[0])) points.push_back(scene.world(object.id) * point);
  }
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() > 1 && points.front() == points.back()) points.pop_back();
  return points;
}

}  // namespace

void add_thin_walls(const MapItem& object, const Node& node, RaisedMap& map) {
  Art art = color_property(node.properties);
  if (!art) art = map.usual_wall();
  const Affine world = map.scene.world(object.id);
  const std::optional<Trigger> trigger = map.links.trigger(object.first_person, Trigger::When::used);
  for (const Shape& shape : node.shapes) {
    const std::vector<Vec2> points = outline_of(shape);
    for (std::size_t i = 1; i < points.size(); ++i) {
      if (points[i - 1] == points[i]) continue;
      const Wall wall{world * points[i - 1], world * points[i], art, object.first_person.height};
      const NodeId added =
          map.add(object, {.name = node.name, .class_name = node.class_name, .drawable = wall, .trigger = trigger});
      map.standing.push_back({added, object.first_person.base, (wall.from + wall.to) / 2});
    }
  }
}

void add_sector(const MapItem& object, const Node& node, RaisedMap& map) {
  const FirstPersonProperties& own = object.first_person;
  const auto art = [&](const std::string& text) { return art_named(text, map.place, map.context); };
  const auto is_sky = [](const std::string& text) {
    return text.empty() ? std::nullopt : std::optional{text == "sky"};
  };
  Sectors::Area area{.name = node.name,
                     .points = corners_of(object, node, map.scene),
                     .floor_height = own.floor_height,
                     .ceiling_height = own.ceiling_height,
                     .floor = art(own.floor),
                     .ceiling = art(own.ceiling),
                     .wall = art(own.wall),
                     .upper = art(own.upper),
                     .lower = art(own.lower),
                     .light = own.light,
                     .sky_floor = is_sky(own.floor),
                     .sky_ceiling = is_sky(own.ceiling),
                     .walled = own.walled,
                     .movers = map.links.movers(own, false),
                     .class_name = node.class_name,
                     .properties = node.properties};
  if (area.points.size() < 3) {
    map.context.warn(map.place, "the sector " + quote(node.name) + " has fewer than three corners, and is left out");
    return;
  }
  if (!property(node.properties, "height").is_null() && !own.shapes_floor() && !own.shapes_ceiling()) {
    map.context.warn(map.place,
                     "the sector " + quote(node.name) + R"( has a "height"; use "floor_height" or "ceiling_height")");
  }
  const Trigger::When usual = names_switch(node.name, node.class_name) ? Trigger::When::used : Trigger::When::crossed;
  if (const std::optional<Trigger> trigger = map.links.trigger(own, usual)) {
    for (int edge = 0; edge < std::ssize(area.points); ++edge) area.edges[edge].trigger = trigger;
  }
  map.storeys.add_area(own.base, std::move(area));
}

}  // namespace diorama::raising
