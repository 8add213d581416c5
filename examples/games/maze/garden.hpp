#pragma once

#include <algorithm>

#include "../jukebox.hpp"
#include "../passing.hpp"

namespace games {

/// The shooter's level, level.tmx, and all who walk in it. Each object's class there says what it does.
class Garden {
 public:
  /// Groups, for masks.
  static constexpr std::uint32_t scenery = 1, ghosts = 2, player = 4;

  explicit Garden(const std::filesystem::path& file) : scene(*load(file, {.view = View::first_person})) {
    // An arrow for the map, which carries the wand's light. The first-person camera stands on it, and never sees it.
    const NodeId arrow = *scene.add({.scale = {6, 6},
                                     .layer = 1,
                                     .elevation = 30,
                                     .drawable = Text{.text = ">", .anchor = {0.5, 0.5}},
                                     .light = Light{rgb(0x70c8d0), 240, 0.5},
                                     .full_bright = true,
                                     .groups = player});
    walkers.push_back({.position = scene.settings().first_person_camera.position, .node = arrow});
    for (const NodeId ghost : scene.find_class("ghost")) {
      scene.set_groups(ghost, ghosts);
      walkers.push_back(
          {.position = scene.position(ghost), .feet = scene.base(ghost), .radius = 14, .mask = scenery, .node = ghost});
      minds_.emplace_back();
    }
    for (const NodeId torch : scene.find_class("torch")) kindle(torch);
    scene.update();
  }

  explicit Garden(SavedGame saved)
      : scene(std::move(saved.scene)), movers(saved.state.movers), walkers(saved.state.walkers) {
    for (const Value& mind : saved.state.data["ghosts"].array())
      minds_.push_back({mind[0].boolean(), mind[1].boolean()});
  }

  /// With the game's own `data`.
  [[nodiscard]] Result<> save(Value data, const std::filesystem::path& file) const {
    Value::Array minds;
    for (const Mind& mind : minds_) minds.emplace_back(Value::Array{mind.awake, mind.wounded});
    data.set("ghosts", minds);
    return save_game(scene, {.movers = movers, .walkers = walkers, .data = data}, file);
  }

  [[nodiscard]] Walker& hero() { return walkers.front(); }
  [[nodiscard]] std::size_t ghosts_left() const { return minds_.size(); }

  /// The name of the key that a door needs; empty if none.
  [[nodiscard]] std::string key_for(const LevelPart& part) const {
    return std::string{part.cell ? scene.get<Grid>(part.node)->at(*part.cell).properties["key"].string() : ""};
  }

  /// A ghost that has seen the hero follows for ever: round corners, up stairs and through any door that has no lock.
  /// True if one is near enough to do harm.
  bool haunt(double seconds, Jukebox& jukebox) {
    bool touches = false;
    for (std::size_t number = 0; number < minds_.size(); ++number) {
      Walker& ghost = walkers[number + 1];
      Mind& mind = minds_[number];
      if (!mind.awake && sees_hero(ghost)) {
        mind.awake = true;
        jukebox.play("wail", {.pitch = 0.9 + 0.04 * static_cast<double>(number), .position = ghost.position});
      }
      const bool arrived = length(hero().position - ghost.position) < 48 && std::abs(hero().feet - ghost.feet) < 40;
      ghost.velocity = {};
      if (mind.awake && !arrived) chase(ghost, mind, seconds);
      touches |= arrived;
    }
    return touches;
  }

  /// The first hit wounds a ghost, and the second banishes it. True if it did that.
  bool hit_ghost(NodeId ghost) {
    const auto walker = std::ranges::find(walkers, ghost, &Walker::node);
    const auto mind = minds_.begin() + (walker - walkers.begin() - 1);
    const Track flash{Channel::flash_a, {{0, 255}, {0.25, 0}}};
    mind->awake = true;
    if (!mind->wounded) {
      mind->wounded = true;
      scene.play(ghost, {{flash}});
      return false;
    }
    minds_.erase(mind);
    walkers.erase(walker);
    scene.set_groups(ghost, 0);
    let_pass(scene, ghost,
             {{flash, {Channel::elevation, {{0, 0, Easing::out}, {0.6, 50}}}, {Channel::opacity, {{0, 1}, {0.6, 0}}}}});
    return true;
  }

  Scene scene;
  Movers movers;
  std::vector<Walker> walkers;  ///< The hero, and then the ghosts.

 private:
  struct Mind {
    bool awake = false, wounded = false;
    Route route{};
    double stale_at = 0;
  };

  void kindle(NodeId torch) {
    const auto seed = static_cast<int>(torch.slot);
    const Emitter embers{.rate = 7,
                         .seed = seed,
                         .life = {0.8, 1.6},
                         .speed = {4, 24},
                         .rise = {16, 30},
                         .scale = {2, 3},
                         .growth = 0.3,
                         .colors = {rgb(0xfff3d6), rgb(0xff9040), {232, 86, 63, 0}}};
    scene.add(torch, {.elevation = 32, .drawable = embers, .full_bright = true}).value();
    const Track flicker{.channel = Channel::light_intensity,
                        .keys = {{0, 0.9}, {0.1, 0.8}, {0.25, 1}, {0.3, 0.85}, {0.5, 0.9}},
                        .loop = Loop::repeat,
                        .target = "light"};
    scene.play(torch, {.tracks = {flicker}, .speed = 0.8 + 0.07 * (seed % 7)});
  }

  [[nodiscard]] bool sees_hero(const Walker& ghost) const {
    const Walker& hero = walkers.front();
    return length(hero.position - ghost.position) < 450 &&
           line_of_sight(scene, ghost.position, hero.position,
                         {.height = ghost.feet + 36, .to_height = hero.feet + 32});
  }

  void chase(Walker& ghost, Mind& mind, double seconds) {
    if (scene.time() >= mind.stale_at) {
      const auto locked = [&](const LevelPart& door) { return !key_for(door).empty(); };
      mind.route =
          find_route(scene, ghost, hero().position, {.to_height = hero().feet, .range = 1600, .locked = locked})
              .value_or(Route{});
      mind.stale_at = scene.time() + 0.5;
    }
    if (!steer(mind.route, ghost, 85, seconds)) return;
    if (const auto& door = mind.route.points.front().door) movers.open(scene, *door);
  }

  std::vector<Mind> minds_;  // One for each ghost.
};

}  // namespace games
