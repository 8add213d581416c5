#include <algorithm>
#include <array>

#include "demo/art/furnishings.hpp"
#include "demo/art/landscape.hpp"
#include "demo/art/masonry.hpp"
#include "demo/art/palette.hpp"
#include "demo/demo.hpp"
#include "demo/motion.hpp"

// Places are given in cells of the plan, and heights in the world's pixels.
namespace diorama::demo {
using namespace palette;
namespace {

constexpr double unit = 64;

// Outside: . paving   ; carpet   , lawn   h hedge   = ledge   g gate   L lift   (space) the lake
// Walls:   # low stone   W with arrow slits   V with vines   o an open window   B banner   G grate
// Inside:  _ floor   : carpet   b books   D door   P push wall
const std::vector<std::string> plan{
    "          WVWWWBWWWVW   ",  //
    "          W__b_:_b__W   ",  //
    "          o__P_:_D__o   ",  //
    "          W__b_:_b__W   ",  //
    "          WbbbB:BbbbW   ",  //
    "          o_G__:__G_o   ",  //
    "          W_G__:__G_W   ",  //
    "          WoW#B:B#WoW   ",  //
    "             #BDB#      ",  //
    "              .;.       ",  //
    "              .;.       ",  //
    "     ......   .;.       ",  //
    "     ......   .;.       ",  //
    "     .......L=.;.=,,,,, ",  //
    "     ..........;..,,,,, ",  //
    "     ..........;..hh,,, ",  //
    "      ,,,,,h...;....,,, ",  //
    "      ,,,,,hh..;....,,, ",  //
    "      ,,,,,....;..hh,,, ",  //
    "      ,,,,,,...;..,,,,, ",  //
    "      ,,,,,,...;..,,,,, ",  //
    "      ,,,,,,#G#g#G#,,,, ",  //
    "          ,,,,...,,     ",  //
    "          ,,,,...,,     ",  //
};

/// The water's edge, from one gate tower round to the other.
const std::vector<Vec2> waterline{{14, 9},  {14, 13}, {11, 13}, {11, 11}, {5, 11},  {5, 16},  {6, 16},  {6, 22},
                                  {10, 22}, {10, 24}, {19, 24}, {19, 22}, {23, 22}, {23, 13}, {17, 13}, {17, 9}};

constexpr double ledge_height = 12, bridge_height = 84;
const std::vector<Vec2> lamps{{13.5, 13.5}, {17.5, 13.5}, {14.3, 9.4}, {16.7, 9.4}, {14.4, 20.7}, {16.6, 20.7},
                              {13.4, 5.4},  {17.6, 5.4},  {14.4, 1.4}, {16.6, 1.4}, {19.5, 1.5}};

std::unordered_map<char, Cell> legend() {
  const Art stone = stone_wall(), paving = flagstones(), grass = lawn(), roof = rafters(), bars = grate();
  const Art jamb = door_jamb(), rug = carpet();
  return {
      {'.', {.floor = paving}},
      {';', {.floor = rug}},
      {',', {.floor = grass}},
      {'h', {.wall = hedge(), .height = 15}},
      {'=', {.wall = stone, .top = paving, .height = ledge_height}},
      {'g', {.door = bars, .jamb = jamb, .floor = paving}},
      {'L', {.floor = mosaic(), .floor_height = bridge_height, .lower = pillar(), .movers = {{.to = 0, .wait = 3}}}},
      {'#', {.wall = stone}},
      {'o',
       {.height = 2 * unit, .floor = paving, .floor_height = 18, .ceiling_height = 50, .upper = stone, .lower = stone}},
      {'W', {.wall = stone_wall(Ornament::window), .height = 2 * unit}},
      {'V', {.wall = stone_wall(Ornament::ivy), .height = 2 * unit}},
      {'_', {.floor = paving, .ceiling = roof}},
      {':', {.floor = rug, .ceiling = roof}},
      {'b', {.wall = bookshelf()}},
      {'B', {.wall = stone_wall(Ornament::banner)}},
      {'G', {.wall = bars, .see_through = true, .floor = paving}},
      {'D', {.door = wooden_door(amber), .jamb = jamb, .floor = paving, .ceiling = roof}},
      {'P', {.wall = stone_wall(Ornament::crack), .pushable = true, .floor = paving, .ceiling = roof}},
  };
}

Grid lit_grounds() {
  constexpr int keep_rows = 8;
  Grid grid{plan, legend()};
  for (int y = 0; y < grid.size().height; ++y) {
    for (int x = 0; x < grid.size().width; ++x) {
      Cell cell = grid.at({x, y});
      if (!cell.floor && !cell.wall) continue;
      const bool indoors = y < keep_rows && cell.floor;
      if (indoors) cell.ceiling = grid.at({11, 1}).ceiling;
      cell.light = indoors ? 0.4 : 0.84;
      for (const Vec2 lamp : lamps) {
        if ((lamp.y < keep_rows) == indoors)
          cell.light += (indoors ? 0.5 : 0.16) * ease(3.4, 0, length(lamp - Vec2{x + 0.5, y + 0.5}));
      }
      cell.light = std::min(cell.light, 1.0);
      grid.set({x, y}, cell);
    }
  }
  return grid;
}

/// Thin walls from each of `corners` to the next.
void add_walls(Scene& scene, const std::string& name, std::span<const Vec2> corners, const Art& art, double height,
               double base = 0) {
  const NodeId group = *scene.add({.name = name, .base = base});
  for (std::size_t i = 1; i < corners.size(); ++i) {
    scene.add(group, {.drawable = Wall{corners[i - 1] * unit, corners[i] * unit, art, height}}).value();
  }
}

/// Stairs lead up from the east lawn to a bridge over the way to the keep, which ends at the lift.
void add_stairs_and_bridge(Scene& scene) {
  constexpr int steps = 7;
  constexpr double tread = 0.5, thickness = 8;
  const auto strip = [](double west, double east) {
    return std::vector<Vec2>{{west * unit, 0}, {east * unit, 0}, {east * unit, unit}, {west * unit, unit}};
  };
  const Art stone = stone_wall(), paving = flagstones();
  Sectors::Plan stairs{.wall = stone};
  for (int step = 0; step < steps; ++step) {
    stairs.areas.push_back({.points = strip(18, 22 - step * tread),
                            .floor_height = bridge_height * (step + 1) / steps,
                            .floor = paving,
                            .light = 0.84,
                            .walled = false});
  }
  const Sectors::Edge rail{.middle = {balustrade()}};
  const Sectors::Area deck{.points = strip(13, 18),
                           .floor_height = thickness,
                           .floor = rafters(),
                           .wall = stone,
                           .walled = false,
                           .edges = {{0, rail}, {2, rail}}};
  const NodeId row = *scene.add({.name = "walkway", .position = {0, 13 * unit}});
  scene.add(row, {.name = "stairs", .drawable = Sectors{stairs}}).value();
  scene.add(row, {.name = "bridge", .drawable = Sectors{{.areas = {deck}}}, .base = bridge_height - thickness}).value();
}

/// A ring of thin walls, each tinted by how squarely it faces the sunset, under a roof that is a sprite.
void add_towers(Scene& scene) {
  constexpr int sides = 12;
  constexpr double radius = 56;
  struct Tower {
    Vec2 at;
    double storeys, girth;
  };
  const Art plain = stone_wall(), ivy = stone_wall(Ornament::ivy), window = stone_wall(Ornament::window);
  const Cutout roof = spire(radius);
  for (const Tower tower : {Tower{{13.1, 8.3}, 3, 1},
                            {{17.9, 8.3}, 3, 1},
                            {{15.5, -1.7}, 7, 2},
                            {{21.4, 7.6}, 4, 1},
                            {{9.7, -0.3}, 4, 1.1},
                            {{21.3, -0.3}, 5, 1.1}}) {
    const NodeId node = *scene.add({.name = "tower", .position = tower.at * unit, .scale = {tower.girth, tower.girth}});
    for (int side = 0; side < sides; ++side) {
      const double facing = side * 360.0 / sides, half = 180.0 / sides;
      // Each wall is one unit long and then shrunk, so that it shows its whole image.
      const Vec2 from = direction(facing + half) * radius, to = direction(facing - half) * radius;
      const double stretch = length(to - from) / unit;
      const Art& blind = side % 6 == 4 ? ivy : plain;
      const Art& art = side % 2 == 1 ? window : blind;
      scene
          .add(node, {.scale = {stretch, stretch},
                      .tint = mix(mix(violet, cream, 0.2), white, 0.55 + 0.6 * direction(facing - 160).x),
                      .drawable = Wall{from / stretch, to / stretch, art, tower.storeys * unit}})
          .value();
    }
    scene.add(node, roof.on({.name = "roof", .elevation = tower.storeys * unit - 2}, {.full_bright = true})).value();
  }
}

/// A room that turns about its middle, because its parent does.
void add_pavilion(Scene& scene) {
  constexpr double cell_scale = 0.4, half_side = 4 * unit * cell_scale;
  const Art glass = stained_glass(), floor = mosaic(), vault = starry_vault();
  const auto pane = [&](DoorAxis axis) { return Cell{.door = glass, .axis = axis, .floor = floor, .ceiling = vault}; };
  const Grid room{{"#--..--#", "|......|", "|......|", "........", "........", "|......|", "|......|", "#--..--#"},
                  {{'#', {.wall = pillar(), .height = unit + 7}},
                   {'.', {.floor = floor, .ceiling = vault}},
                   {'-', pane(DoorAxis::west_east)},
                   {'|', pane(DoorAxis::north_south)}}};
  const NodeId pivot =
      *scene.add({.name = "pavilion", .position = Vec2{8.4, 13.5} * unit, .rotation = 38, .animation = {.spin = 9}});
  scene
      .add(pivot,
           {.name = "room", .position = {-half_side, -half_side}, .scale = {cell_scale, cell_scale}, .drawable = room})
      .value();
  scene.add(pivot, dome(92).on({.name = "dome", .elevation = unit}, {.full_bright = true})).value();
  const Animation hover{.tracks = {sway(Channel::elevation, 10, 3, 3)}};
  scene.add(pivot, crystal(teal).on({.name = "crystal", .animation = hover}, {.full_bright = true, .radius = 10}))
      .value();
}

void add_furnishings(Scene& scene) {
  const Cutout fire = brazier();
  for (const Vec2 lamp : lamps) {
    const Sprite flame{.full_bright = true, .radius = 7, .start = -lamp.x};
    const double elevation = plan[static_cast<int>(lamp.y)][static_cast<int>(lamp.x)] == '=' ? ledge_height : 0;
    scene.add(fire.on({.name = "brazier", .position = lamp * unit, .elevation = elevation}, flame)).value();
  }
  const auto plant = [&](const Cutout& tree, std::initializer_list<Vec2> places) {
    for (const Vec2 at : places) {
      scene.add(tree.on({.name = "tree", .position = at * unit}, {.radius = 8})).value();
    }
  };
  plant(blossom_tree(1).resized(0.45), {{20.4, 15.6}, {7.5, 19.5}, {11.5, 22.9}, {18, 22.9}});
  plant(pine_tree(4, 400, {spruce, mix(moss, lime, 0.3)}).resized(0.42),
        {{22.3, 15.4}, {21.6, 20.6}, {6.8, 21.2}, {9.4, 20.6}});
  const Cutout chest = treasure_chest();
  for (const Vec2 at : {Vec2{11.6, 1.5}, Vec2{19.5, 6}, Vec2{11.5, 6}}) {
    scene.add(chest.on({.name = "treasure", .position = at * unit}, {.full_bright = true, .radius = 14})).value();
  }
  scene
      .add(crystal(rose).on({.name = "crystal", .position = Vec2{15.5, 1.6} * unit, .elevation = 8},
                            {.full_bright = true}))
      .value();
}

/// Each walks in a circle, as the child of a node that turns.
void add_guards(Scene& scene) {
  const Cutout knight = guard();
  for (const Vec2 at : {Vec2{15.5, 14.6}, Vec2{15.5, 6}, Vec2{21, 17}}) {
    const NodeId beat = *scene.add({.name = "beat", .position = at * unit, .animation = {.spin = 26}});
    scene.add(beat, knight.on({.name = "guard", .position = {0.7 * unit, 0}, .rotation = 90}, {.radius = 9})).value();
  }
}

}  // namespace

Scene castle() {
  Scene scene;
  scene.set_name(Scene::root(), "castle");
  Settings& settings = scene.settings();
  settings.view = View::first_person;
  settings.first_person_camera = {
      .position = Vec2{14.9, 19.8} * unit, .angle = -107, .pitch = 10, .vertical_fov = 50.5};
  settings.side_camera = {.position = Vec2{14, 11.5} * unit, .zoom = 0.42};
  settings.background = indigo;
  settings.environment = {.unit = unit,
                          .floor = lake_water(),
                          .sky = Sky{.image = panorama().art},
                          .shade = 0.8,
                          .fog = Fog{mix(indigo, violet, 0.5), 3 * unit, 42 * unit}};

  scene.add({.name = "grounds", .drawable = lit_grounds()}).value();
  add_walls(scene, "balustrade", waterline, balustrade(), balustrade_height);
  add_walls(scene, "arcade", std::array<Vec2, 2>{{{22.9, 14}, {22.9, 21}}}, arcade(), 2 * unit);
  constexpr std::array<Vec2, 6> parapet{{{13, 8}, {10, 8}, {10, 0}, {21, 0}, {21, 8}, {18, 8}}};
  add_walls(scene, "battlements", parapet, battlement(), balustrade_height, 2 * unit);
  add_stairs_and_bridge(scene);
  add_towers(scene);
  add_pavilion(scene);
  add_furnishings(scene);
  add_guards(scene);
  scene.update(0);
  return scene;
}

}  // namespace diorama::demo
