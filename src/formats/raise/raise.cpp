#include "formats/raise/raise.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/raise/lamps.hpp"
#include "formats/raise/raised_map.hpp"
#include "formats/raise/surroundings.hpp"
#include "scene/drawables/tile_layer.hpp"

namespace diorama {
namespace raising {
namespace {

/// Layers that slide apart in the side view lie on one another in first person.
void stack_layers(Scene& scene) {
  const Color background = scene.settings().background;
  Node root = scene.node(Scene::root());
  root.flat_matrix.reset();  // It only makes a whole picture round as the editor's does.
  scene.set_node(Scene::root(), std::move(root)).value();
  static_cast<void>(lay_flat(scene));  // A map too large for one frame is no obstacle.
  scene.settings().background = background;
}

void require_square_lattices(const Scene& scene, const MapItems& items, const Place& place) {
  for (const MapItem& layer : items.tile_layers) {
    const Lattice& lattice = scene.get<TileLayer>(layer.id)->lattice();
    if (lattice.kind == Lattice::Kind::orthogonal && lattice.skew == Vec2{}) continue;
    fail(place, fmt::format("only an orthogonal map can be seen in first person, and layer {} is not orthogonal",
                            quote(scene.name(layer.layer))));
  }
}

/// A cell of the layer that the grid follows: the first of walls, or failing that the first that builds anything.
Rect first_cell_of(const Scene& scene, const MapItems& items) {
  const auto rank = [](const MapItem& layer) {
    if (layer.role == Role::walls) return 0;
    return fills_cells(layer.role) ? 1 : 2;
  };
  const auto base = std::min_element(items.tile_layers.begin(), items.tile_layers.end(),
                                     [&](const MapItem& a, const MapItem& b) { return rank(a) < rank(b); });
  if (base == items.tile_layers.end()) return {0, 0, Environment{}.unit, Environment{}.unit};
  const Vec2 cell = scene.get<TileLayer>(base->id)->lattice().cell;
  return scene.world(base->id).bounds({0, 0, cell.x, cell.y});
}

/// The map, and all that its tiles build outside it.
Rect area_of(const Scene& scene, const MapItems& items, const Rect& first_cell) {
  const std::optional<Canvas>& canvas = scene.settings().canvas;
  Rect area = canvas && canvas->area.width > 0 && canvas->area.height > 0 ? canvas->area : first_cell;
  for (const MapItem& layer : items.tile_layers) {
    const TileLayer& tiles = *scene.get<TileLayer>(layer.id);
    const Region cells = tiles.extent();
    if (!fills_cells(layer.role) || cells.empty()) continue;
    const Vec2 side = tiles.lattice().cell;
    Rect box =
        scene.world(layer.id).bounds({cells.x * side.x, cells.y * side.y, cells.width * side.x, cells.height * side.y});
    if (layer.role == Role::floor && !items.has_walls) {
      box = {box.x - first_cell.width, box.y - first_cell.height, box.width + 2 * first_cell.width,
             box.height + 2 * first_cell.height};
    }
    area = united(area, box);
  }
  return area;
}

std::uint64_t count_tiles(const Scene& scene, const MapItems& items) {
  double count = 0;
  for (const MapItem& layer : items.tile_layers) {
    const TileLayer& tiles = *scene.get<TileLayer>(layer.id);
    count += TileLayerAccess::count_filled(tiles, tiles.extent(), infinity);
  }
  return static_cast<std::uint64_t>(count);
}

void raise_image_layer(const MapItem& layer, Scene& scene) {
  scene.set_visible(layer.id, false);
  if (layer.role != Role::sky) return;
  scene.settings().environment.sky = sky_of(scene.get<Sprite>(layer.id)->image);
}

/// East, unless a wall is right there: then the way with the longest view.
double open_heading(const Grid& grid, Point from) {
  const auto view = [&](double angle) {
    const Vec2 way = direction(angle);
    const Point step{static_cast<int>(way.x), static_cast<int>(way.y)};
    int cells = 0;
    for (Point at{from.x + step.x, from.y + step.y}; grid.contains(at) && !grid.at(at).is_wall(); ++cells) {
      at = {at.x + step.x, at.y + step.y};
    }
    return cells;
  };
  if (!grid.at({from.x + 1, from.y}).is_wall()) return 0;
  return std::max({0.0, 90.0, 180.0, 270.0}, [&](double a, double b) { return view(a) < view(b); });
}

Start start_of(RaisedMap& map, const MapItems& items) {
  const GridBuilder& builder = map.storeys.grid(map.start.base);
  const Grid& grid = builder.grid();
  Vec2 position = map.start.position;
  if (map.start.rank == 0) {
    const std::optional<Vec2> in_sector = map.storeys.point_in_a_sector();
    if (in_sector && !items.has_walls && !items.has_floor) {
      map.context.warn(map.place, "the level marks no start, so the camera stands in the first sector");
      position = *in_sector;
    } else {
      const auto inside = [&](Point cell) { return !items.has_floor || grid.at(cell).floor; };
      position = builder.box_of(choose_start(grid, inside, map.place, map.context)).center();
    }
  }
  return {position, map.start.angle.value_or(open_heading(grid, builder.cell_at(position)))};
}

/// Each cell, before any tile changes it.
Cell plain_cell(const Value& map_properties) {
  const FirstPersonProperties own = FirstPersonProperties{}.with(map_properties, "");
  return {.light = own.light.value_or(1), .ceiling_height = own.ceiling_height};
}

void raise_items(MapItems& items, RaisedMap& map) {
  // Single faces go over their walls, and doors and windows replace both.
  std::ranges::stable_sort(items.tile_layers, {}, &MapItem::role);
  for (const MapItem& layer : items.tile_layers) raise_tiles(layer, map);
  for (const MapItem& object : items.objects) raise_object(object, map);
  for (const MapItem& layer : items.image_layers) raise_image_layer(layer, map.scene);
  map.links.report_idle_targets(map.place, map.context);

  // Among tiles, a sector is a step or a pit in a room that is already there.
  map.storeys.build_areas(map.usual_wall(), !items.has_walls && !items.has_floor);
  for (const Standing& one : map.standing) {
    map.scene.set_base(one.node, map.storeys.floor_at(one.base, one.point));
    if (one.base != 0) map.scene.set_layer(one.node, one.base);
  }
}

}  // namespace
}  // namespace raising

void raise_if_first_person(Scene& scene, const MapNodeKinds& kinds, const Place& place, LoadContext& context) {
  using namespace raising;
  scene.update(0);
  const bool is_raised = context.options().view == View::first_person;
  if (is_raised) stack_layers(scene);
  const std::vector<Lamp> lamps = read_lighting(scene, kinds, place, context);
  if (!is_raised) return light_flat_map(lamps, scene, place, context);

  MapItems items = assign_roles(scene, kinds, place, context);
  require_square_lattices(scene, items, place);
  const Rect first_cell = first_cell_of(scene, items), area = area_of(scene, items, first_cell);
  const bool walls_in_floor = items.has_floor && !items.has_walls;
  const Value properties = scene.properties(Scene::root());
  Environment& environment = scene.settings().environment;
  environment = {
      .unit = first_cell.width, .floor = items.has_floor ? Art{} : rgb(0x404040), .shade = walls_in_floor ? 0.75 : 1};
  read_surroundings(properties, place, context, environment);

  ArtCache art_cache{place, context};
  Storeys storeys{first_cell, area, count_tiles(scene, items), plain_cell(properties), art_cache, place, context};
  GridBuilder& ground = storeys.grid(0);
  Links links{scene, items, environment.unit};
  RaisedMap map{scene, place, context, art_cache, storeys, links};
  raise_items(items, map);
  if (walls_in_floor) {
    ground.wall_in_floor();
    context.note("no layer has walls, so they stand around the floor");
  }
  if (!items.has_walls && !items.has_floor && !items.has_sectors && !items.has_raised_floor) {
    context.warn(place, R"(no layer has walls or a floor; name one "walls", or give it that role)");
  }

  const Start start = start_of(map, items);
  set_up_views(scene.settings(), start, area);
  if (map.start.base != 0 || storeys.has_cellar()) {
    scene.settings().first_person_camera.feet = storeys.floor_at(map.start.base, start.position);
  }
  light_raised_map(lamps, map);
  storeys.add_nodes(scene);
}

}  // namespace diorama
