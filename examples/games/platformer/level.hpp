#pragma once

#include <map>

#include "fox.hpp"

namespace games {

/// One level of the platformer, and what lives in it. The first is level.tmx and the others are in caves.ldtk. In both,
/// an object's class says what it does.
struct Level {
  static constexpr std::string_view first = "lakeside";
  /// Groups, for masks.
  static constexpr std::uint32_t scenery = 1, touchable = 2;

  static Level open(const std::filesystem::path& assets, const std::string& name) {
    Level level{name, name == first ? *load(assets / "level.tmx") : *load(assets / "caves.ldtk", {.level = name})};
    if (name != first) level.furnish_cave(assets);
    level.wake_creatures();
    const NodeId fox = *level.scene.add(level.scene.find("creatures"), Fox::figure(assets));
    if (name != first) level.scene.set_light(fox, Light{rgb(0xb0ffc8), 360, 0.5});  // From the fireflies in its tail.
    level.bodies.insert(level.bodies.begin(), {.box = Fox::box_at(level.start()), .node = fox});
    level.scene.update();
    return level;
  }

  [[nodiscard]] Body& fox() { return bodies.front(); }
  [[nodiscard]] Vec2 start() const { return scene.position(scene.find("start")); }
  [[nodiscard]] Rect area() const { return united({0, 0, 1, 1}, scene.bounds(scene.find("ground")).value_or(Rect{})); }

  /// A bat hangs still until it sees the fox, and from then on finds its way round the rocks.
  void steer_bats(double seconds) {
    const Vec2 quarry = fox().box.center();
    for (Body& bat : std::span{bodies}.subspan(1)) {
      const Vec2 at = bat.box.center();
      const bool sees = length(quarry - at) < 420 && !cast_side_ray(scene, at, quarry, {.one_way = false});
      if (sees && scene.playing(bat.node) != "fly") scene.play(bat.node, "fly");
      if (scene.playing(bat.node) != "fly") continue;
      Chase& chase = chases[bat.node.slot];
      if (scene.time() >= chase.stale_at) {
        chase = {find_route(scene, bat, quarry, {.range = 900}).value_or(Route{}), scene.time() + 0.4};
      }
      steer(chase.route, bat, 110, seconds);
    }
  }

  struct Chase {
    Route route{};
    double stale_at = 0;
  };

  std::string name{};
  Scene scene{};
  std::vector<Body> bodies{};  ///< The fox, and then the bats.
  std::map<std::uint32_t, Chase> chases{};

 private:
  /// LDtk has no animation, and no parallax picture that repeats.
  void furnish_cave(const std::filesystem::path& assets) {
    constexpr int rock = 1, plank = 2;
    set_solid_tiles(scene, scene.find("collision"), {.solid = {rock}, .one_way = {plank}});
    const Sprite far_wall{.image = *load_texture(assets / "art/rock.png"), .repeat = Repeat::xy};
    scene.add({.parallax = Vec2{0.6, 0.6}, .layer = -1, .drawable = far_wall}).value();

    const Texture tiles = *load_texture(assets / "art/tiles.png");
    const auto dress = [&](const char* kind, const Art& clip) {
      for (const NodeId node : scene.find_class(kind)) scene.edit<Sprite>(node)->image = clip;
    };
    dress("firefly", Art::from_sheet(tiles, {64, 64}, 0.09, {24, 25, 26, 27, 28, 29, 30, 31}));
    dress("beetle", Art::from_sheet(tiles, {64, 64}, 0.06, {32, 33, 34, 35, 36, 37, 38, 39}));
    const Art flapping = Art::from_sheet(*load_texture(assets / "art/bat.png"), {64, 64}, 0.05);
    for (const NodeId bat : scene.find_class("bat")) {
      scene.set_animations(bat, {{.name = "fly", .clips = {{flapping}}}});
      const Vec2 feet = scene.position(bat);
      bodies.push_back({.box = {feet.x - 18, feet.y - 36, 36, 36}, .drop_through = true, .node = bat});
    }
    for (const NodeId kin : scene.find_class("home")) scene.set_scale(kin, {-1, 1});
  }

  void wake_creatures() {
    for (const char* kind : {"lantern", "toadstool", "firefly", "beetle", "bat", "home"}) {
      for (const NodeId node : scene.find_class(kind)) scene.set_groups(node, touchable);
    }
    for (const NodeId wheel : scene.find_all("wheel")) scene.set_groups(wheel, touchable);
    for (const char* kind : {"firefly", "bat"}) {
      for (const NodeId node : scene.find_class(kind)) scene.set_full_bright(node, true);
    }

    const Track about_turn{Channel::scale_x, {{0, 1, Easing::step}, {2, -1, Easing::step}, {4, 1}}, Loop::repeat};
    for (const NodeId beetle : scene.find_class("beetle")) {
      scene.play(beetle, {{patrol(beetle, 110, 2, Easing::linear), about_turn}});
    }
    for (const NodeId raft : scene.find_class("raft")) scene.play(raft, {{patrol(raft, 970, 4, Easing::sine)}});
  }

  /// To and fro for ever, from where `node` stands to `reach` on its right.
  [[nodiscard]] Track patrol(NodeId node, double reach, double seconds, Easing easing) const {
    const double x = scene.position(node).x;
    return {Channel::x, {{0, x, easing}, {seconds, x + reach}}, Loop::ping_pong};
  }
};

}  // namespace games
