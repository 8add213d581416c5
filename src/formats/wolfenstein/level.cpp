#include <fmt/core.h>

#include <map>

#include "core/numbers.hpp"
#include "core/segment.hpp"
#include "formats/common/first_person.hpp"
#include "formats/wolfenstein/format.hpp"
#include "formats/wolfenstein/maps.hpp"
#include "formats/wolfenstein/pages.hpp"
#include "formats/wolfenstein/palette.hpp"
#include "formats/wolfenstein/thing_types.hpp"

namespace diorama {
namespace wolfenstein {
namespace {

constexpr int last_wall = 63, first_door = 90, last_door = 101, first_floor = 106;  // Of the cells' plane.
constexpr int push_wall = 98;                                                       // Of the things' plane.
constexpr double original_fov = 72.37;

/// East and west faces have a page of their own, which follows that of the north and south faces.
Cell wall_cell(int code, Pages& pages) {
  const Art east_and_west = pages.wall(2 * code - 1);
  return {.wall = pages.wall(2 * code - 2), .east = east_and_west, .west = east_and_west, .class_name = "wall"};
}

Cell door_cell(int code, Pages& pages) {
  constexpr int plain_page = 0, jamb_page = 2, lift_page = 4, locked_page = 6;
  constexpr std::array locks{"", "gold", "silver", "third", "fourth"};
  const std::size_t kind = (code - first_door) / 2;
  const bool lift = kind == locks.size(), locked = kind > 0 && !lift;
  const bool north_south = code % 2 == 0;

  Cell cell{.axis = north_south ? DoorAxis::north_south : DoorAxis::west_east, .class_name = "door"};
  int page = plain_page;
  if (lift) page = lift_page;
  if (locked) page = locked_page;
  cell.door = pages.door(page + (north_south ? 1 : 0));
  cell.jamb = pages.door(jamb_page + (north_south ? 0 : 1));
  if (locked) cell.properties.set("lock", locks[kind]);
  if (lift) cell.properties.set("lift", true);
  return cell;
}

Cell cell_for(int code, Pages& pages, const Place& place) {
  if (code == 0 || code >= first_floor) return {};
  if (code <= last_wall) return wall_cell(code, pages);
  if (code >= first_door && code <= last_door) return door_cell(code, pages);
  return {.wall = pages.absent(place, fmt::format("wall code {} is not one of the game's", code)),
          .class_name = "wall"};
}

Grid build_grid(Size size, const MapPlane& cells, const MapPlane& things, Pages& pages) {
  Grid grid{size};
  std::map<std::pair<int, bool>, Cell> known;
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const int code = cells.at({x, y});
      const bool pushed = things.at({x, y}) == push_wall;
      const auto [entry, is_new] = known.try_emplace({code, pushed});
      Cell& cell = entry->second;
      if (is_new) {
        cell = cell_for(code, pages, cells.place);
        cell.pushable = pushed && cell.is_wall();
        cell.properties.set("code", code);
      }
      grid.set({x, y}, cell);
    }
  }
  return grid;
}

Sprite sprite_of(const ThingType& thing, int first_view, Pages& pages) {
  std::vector<Art> views(thing.views);
  for (int view = 0; view < thing.views; ++view) views[view] = pages.sprite(first_view + view);
  // Directional art stays upright on the map, however its node is turned.
  return {.image = thing.views == 1 && thing.angle == 0 ? views[0] : Art::directional(std::move(views)),
          .radius = thing.kind == ThingKind::obstacle ? page_side / 2.0 : 0};
}

Node node_for(const ThingType& thing, int code, Pages& pages) {
  Node node{.name = std::string{thing.name},
            .class_name = class_name_of(thing.kind),
            .rotation = static_cast<double>(thing.angle)};
  node.properties.set("code", code);
  if (thing.patrolling) node.properties.set("patrolling", true);
  if (thing.sprite) node.drawable = sprite_of(thing, *thing.sprite, pages);
  return node;
}

/// The game shuts an obstacle's whole cell, so a row of them is as smooth as a wall. Walls with no image do that here.
void fence_cell(NodeId obstacle, const Place& place, LoadContext& context, Scene& scene) {
  const auto corners = corners_of(square_around({}, page_side / 2.0));
  for (std::size_t i = 0; i < corners.size(); ++i) {
    context.add(scene, obstacle, {.drawable = Wall{corners[i], corners[(i + 1) % corners.size()]}}, place);
  }
}

/// Gives the player's start. Of several, the game takes the last.
std::optional<Start> add_things(const MapPlane& things, Game game, Pages& pages, LoadContext& context, Scene& scene) {
  const auto group = [&](const char* name) { return context.add(scene, Scene::root(), {.name = name}, things.place); };
  const NodeId objects = group("objects"), enemies = group("enemies"), markers = group("markers");
  std::optional<Start> start;
  std::map<int, Node> known;
  for (int index = 0; index < std::ssize(things.codes); ++index) {
    const int code = things.codes[index];
    if (code == 0 || code == push_wall) continue;
    const std::optional<ThingType> thing = find_thing_type(game, code);
    if (!thing) context.warn(things.place, fmt::format("thing code {} is not one of the game's; it is left out", code));
    if (!thing || thing->skill > context.options().skill) continue;

    if (!known.contains(code)) known[code] = node_for(*thing, code, pages);
    Node node = known[code];
    node.position = cell_center({index % things.width, index / things.width}, page_side);
    if (thing->kind == ThingKind::start) start = {node.position, node.rotation};
    NodeId parent = thing->sprite ? objects : markers;
    if (thing->kind == ThingKind::enemy) parent = enemies;
    const NodeId id = context.add(scene, parent, std::move(node), things.place);
    if (thing->kind == ThingKind::obstacle) fence_cell(id, things.place, context, scene);
  }
  return start;
}

MapHeader choose_header(const DataSet& data, LoadContext& context) {
  const std::vector<MapHeader> headers = read_headers(data);
  std::vector<std::string> names;
  names.reserve(headers.size());
  for (const MapHeader& header : headers) names.push_back(header.name);
  const MapHeader& chosen = headers[context.choose_level(std::move(names), data.gamemaps.place())];
  if (chosen.name.find("\ufffd") != std::string::npos) {
    context.warn({.place = chosen.place,
                  .message = "the level's name is not UTF-8, so such bytes are read as U+FFFD",
                  .code = Problem::Code::not_utf8});
  }
  return chosen;
}

}  // namespace
}  // namespace wolfenstein

void load_wolfenstein(const File& file, LoadContext& context, Scene& scene) {
  using namespace wolfenstein;
  const DataSet data = read_data_set(file, context);
  const MapHeader header = choose_header(data, context);
  const MapPlane cells = read_plane(data, header, 0), things = read_plane(data, header, 1);
  context.spend_cells(cells.codes.size(), header.place);
  Pages pages{data, context};

  const Grid grid = build_grid(header.size, cells, things, pages);
  context.add(scene, Scene::root(), {.name = "grid", .drawable = grid}, header.place);
  std::optional<Start> start = add_things(things, data.game, pages, context, scene);
  if (!start) {
    const auto in_a_room = [&](Point cell) { return cells.at(cell) != 0; };
    start = {cell_center(choose_start(grid, in_a_room, things.place, context), page_side)};
  }

  scene.set_name(Scene::root(), header.name);
  Settings& settings = scene.settings();
  settings.environment = {
      .unit = page_side, .floor = floor_color(data.game), .ceiling = ceiling_color(data.game, header.slot)};
  settings.background = floor_color(data.game);
  settings.first_person_camera.fov = original_fov;
  set_up_views(settings, *start, {0, 0, 1.0 * header.size.width * page_side, 1.0 * header.size.height * page_side});
}

}  // namespace diorama
