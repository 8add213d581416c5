#include <array>

#include "demo/art/landscape.hpp"
#include "demo/art/palette.hpp"
#include "demo/art/props.hpp"
#include "demo/art/surfaces.hpp"
#include "demo/demo.hpp"
#include "demo/motion.hpp"

// The lake and the shore lie at y = 0, and everything stands on them at its own depth.
namespace diorama::demo {
using namespace palette;
namespace {

constexpr double speed = 150;  // The van's, in pixels a second.
constexpr double camera_height = 250;
constexpr double sky_depth = 1000;
constexpr double endless = 1e6;

/// Where scenery stands. Lengths are as they look on the screen, whatever the depth.
struct SceneryPlace {
  double depth = 1;
  Vec2 at{};
  double period = 0;  ///< How often it comes round; its own width unless set.
};

/// Adds `cutout` again and again along the road, as the one tile of a repeating layer.
NodeId scatter(Scene& scene, NodeId parent, std::string name, const Cutout& cutout, const SceneryPlace& spot,
               Animation animation = {}) {
  const Rect& area = cutout.area;
  const Tile tile{.image = cutout.art, .offset = {area.x, area.y}, .size = Vec2{area.width, area.height}};
  TileLayer row{{.cell = {spot.period > 0 ? spot.period : area.width, area.height}},
                std::make_shared<const std::vector<Tile>>(1, tile)};
  row.set({0, 0}, {.tile = 1});
  row.set_repeat(Repeat::x, {0, 0, 1, 1});
  return *scene.add(parent, {.name = std::move(name),
                             .position = spot.at * spot.depth,
                             .scale = {spot.depth, spot.depth},
                             .depth = spot.depth,
                             .drawable = std::move(row),
                             .animation = std::move(animation)});
}

/// Adds an unbroken strip of scenery.
void backdrop(Scene& scene, NodeId parent, const Cutout& cutout, Node node) {
  scene.add(parent, cutout.on(std::move(node), {.repeat = Repeat::x, .keep_size = true})).value();
}

void add_sky(Scene& scene, NodeId parent) {
  const NodeId far = *scene.add(parent, {.name = "sky", .depth = sky_depth, .parallax = Vec2{}});
  scene.add(far, sky().on({.name = "dusk"}, {.repeat = Repeat::x})).value();
  scene.add(far, stars().on({.name = "stars"}, {.repeat = Repeat::x})).value();
  scene.add(far, sun().on({.name = "sun", .position = {-250, -165}})).value();
  backdrop(scene, parent, clouds(), {.name = "clouds", .depth = 90, .animation = {.velocity = {-300, 0}}});
}

/// All that the lake reflects.
NodeId add_vista(Scene& scene) {
  const NodeId vista = *scene.add({.name = "vista"});
  add_sky(scene, vista);
  backdrop(scene, vista, high_peaks(), {.name = "high peaks", .depth = 48});
  backdrop(scene, vista, low_peaks(), {.name = "low peaks", .depth = 24});
  backdrop(scene, vista, forest(), {.name = "forest", .depth = 12});
  scatter(scene, vista, "far balloon", balloon(teal).resized(0.5), {18, {110, 0}, 1900},
          {.tracks = {sway(Channel::y, -4300, 150, 11)}});
  scatter(scene, vista, "balloon", balloon(ember), {9, {490, 0}, 1700}, {.tracks = {sway(Channel::y, -1900, 110, 8)}});
  scatter(scene, vista, "birds", birds(), {8, {-380, -225}, 1800}, {.velocity = {speed * 2.2, 0}});
  scatter(scene, vista, "castle", castle_island(), {6, {290, 0}, 1750});
  scatter(scene, vista, "sailboat", sailboat(), {4, {-300, 0}, 1300}, {.velocity = {speed * 0.55, 0}});
  scatter(scene, vista, "islet", islet(3, 300), {3, {-640, 0}, 1500});
  scatter(scene, vista, "rock", islet(8, 150), {2.2, {1250, 0}, 2300});
  return vista;
}

/// The vista upside down, under sheets of ripples. A `Ground` sorts at its far edge, so there is one between each two
/// planes: it then covers the reflections behind it, and not the scenery in front.
void add_lake(Scene& scene, NodeId vista) {
  const NodeId lake = *scene.add({.name = "lake"});
  const NodeId mirror = *scene.add(lake, {.name = "reflection", .scale = {1, -1}, .layer = -1});
  scene.clone(vista, mirror).value();
  const Art water = ripples().art;
  constexpr std::array edges{shore_far, 2.2, 3.0, 4.0, 6.0, 12.0, 48.0};
  for (std::size_t i = 1; i < edges.size(); ++i) {
    const double drift = i % 2 == 0 ? 14 : -9;
    scene
        .add(lake, {.name = "ripples",
                    .position = {700.0 * i, 0},
                    .drawable = Ground{water, edges[i - 1], edges[i]},
                    .animation = {.velocity = {drift * edges[i], 0}}})
        .value();
  }
}

void add_shore(Scene& scene) {
  const NodeId land = *scene.add({.name = "shore", .layer = 1});
  scene.add(land, {.name = "road", .drawable = Ground{shore().art, shore_near, shore_far}}).value();
  backdrop(scene, land, thicket(), {.name = "thicket", .position = {0, 3}, .depth = shore_far - 0.01});
  const Tones needles{mix(spruce, night, 0.5), mix(moss, amber, 0.12)};
  scatter(scene, land, "young pine", pine_tree(2, 280, needles), {1.44, {-500, 0}, 1930});
  scatter(scene, land, "pine", pine_tree(1, 440, needles), {1.36, {-610, 0}, 2040});
  scatter(scene, land, "blossom tree", blossom_tree(1), {1.33, {640, 0}, 1570});
  backdrop(scene, land, fence(), {.name = "fence", .position = {180, 0}, .depth = 1.22});

  backdrop(scene, land, meadow(1, 44, {spruce, mix(moss, lime, 0.6)}, {plum, amber}), {.name = "verge", .depth = 0.84});
  backdrop(scene, land, meadow(2, 84, {mix(spruce, ink, 0.3), moss}, {violet, rose}),
           {.name = "meadow", .depth = 0.74});
  backdrop(scene, land, meadow(5, 170, {ink, spruce}, {indigo, plum}), {.name = "long grass", .depth = 0.63});

  const NodeId edge = *scene.add(land, {.name = "edge", .depth = shore_near});
  scene.add(edge, {.scale = {1, endless}, .drawable = Sprite{.image = ink, .anchor = {}, .repeat = Repeat::x}}).value();
  backdrop(scene, edge, soil(), {.name = "soil"});
}

void add_fireflies(Scene& scene) {
  const NodeId swarm = *scene.add({.name = "fireflies", .layer = 1});
  const Cutout firefly = spark(mix(amber, lime, 0.3)).resized(0.4);
  Random random{3};
  for (int i = 0; i < 26; ++i) {
    const SceneryPlace spot{random.between(0.65, 1.4), {random.between(0, 1400), 0}, random.between(1100, 1700)};
    const double height = random.between(25, 95), beat = random.between(2, 5);
    scatter(scene, swarm, "firefly", firefly, spot,
            {.tracks = {sway(Channel::y, -height, 12, beat * 1.7), sway(Channel::opacity, 0.6, -0.4, beat)},
             .velocity = {random.between(-15, 40), 0}});
  }
}

void add_dust(Scene& scene, NodeId chassis) {
  const Cutout puff = spark(mix(sand, plum, 0.3));
  for (const double seconds : {0.9, 1.1, 1.3, 1.7}) {
    const std::vector<Track> tracks{cycle(Channel::x, {-90, -90 - speed * seconds * 0.7}, seconds),
                                    cycle(Channel::y, {-5, -30}, seconds), cycle(Channel::scale_x, {0.4, 1.6}, seconds),
                                    cycle(Channel::scale_y, {0.3, 1.1}, seconds),
                                    cycle(Channel::opacity, {0, 0.45, 0.25, 0.1, 0}, seconds)};
    scene.add(chassis, puff.on({.name = "dust", .animation = {.tracks = tracks}})).value();
  }
}

/// Only the chassis is told to move. The body rides on its springs, and the wheels turn, in the chassis's space.
void add_van(Scene& scene) {
  const NodeId chassis = *scene.add({.name = "chassis", .position = {-110, 0}, .animation = {.velocity = {speed, 0}}});
  scene.add(chassis, van_shadow().on({.name = "shadow"})).value();
  add_dust(scene, chassis);
  const Animation springs{.tracks = {sway(Channel::y, 0, 1.1, 0.62), sway(Channel::rotation, 0, 0.5, 1.7)}};
  const NodeId body = *scene.add(chassis, {.name = "body", .animation = springs});
  scene.add(body, van_body().on({.name = "shell"})).value();
  scene.add(body, headlight_beam().on({.name = "beam", .position = {119, -58}})).value();
  const Cutout wheel = van_wheel();
  for (const double x : {-wheel_offset, wheel_offset}) {
    const Animation rolling{.spin = speed / wheel_radius * degrees_per_radian};
    scene.add(chassis, wheel.on({.name = "wheel", .position = {x, -wheel_radius}, .animation = rolling})).value();
  }
}

}  // namespace

Scene stage() {
  Scene scene;
  scene.set_name(Scene::root(), "stage");
  Settings& settings = scene.settings();
  settings.background = night;
  settings.side_camera.position = {0, -camera_height};
  settings.camera_animation.velocity = {speed, 0};

  add_lake(scene, add_vista(scene));
  add_shore(scene);
  add_van(scene);
  add_fireflies(scene);
  scene.update(0);
  return scene;
}

}  // namespace diorama::demo
