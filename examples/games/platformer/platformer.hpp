#pragma once

#include "../jukebox.hpp"
#include "../passing.hpp"
#include "dialogue.hpp"
#include "level.hpp"

namespace games {

/// A fox runs for its ride home, goes through the hill to its den, and catches fireflies on the way. Each lantern saves
/// the game, which goes on from there when it is next started.
class Platformer {
 public:
  enum class State { playing, riding, won, lost };

  explicit Platformer(const Setup& setup)
      : assets_(setup.assets), save_file_(setup.saves / "fox.json"), jukebox_(setup), hud_(setup) {
    if (!resume()) enter(std::string{Level::first});
  }

  /// Plays one frame, and lays the picture out for a frame of the given size.
  void update(const Input& input, Size frame) {
    if (state_ == State::playing) {
      play(input);
    } else {
      level_.scene.advance(input.seconds);
      wait(input);
    }
    clear_passed(level_.scene);
    level_.scene.update();

    camera_.zoom = std::max(frame.height / 720.0, frame.width / 1920.0);
    const FollowOptions trailing{.dead_zone = {60, 70}, .half_life = 0.12, .limits = level_.area()};
    camera_ = follow(camera_, frame, fox().feet() + Vec2{fox_.facing() * 110, -50}, input.seconds, trailing);
    jukebox_.mixer().set_listener(camera_);

    if (dialogue_.update(hud_.scene, speech(), input.pressed(Key::e, Key::pad_x))) jukebox_.play("hoot");
    hud_.show(input.seconds, status(), banner());
  }

  Result<> draw(Renderer& renderer, ImageView frame) const {
    const SideCamera jolted = shake(camera_, 40 * std::max(0.0, hurt_at_ + 0.3 - clock_), clock_);
    if (auto drawn = renderer.draw(level_.scene, jolted, frame, {.filter = Filter::linear}); !drawn) return drawn;
    return hud_.draw(renderer, frame);
  }

  [[nodiscard]] Wishes wishes() const { return {.typing = state_ == State::won && !signed_, .restart = restart_}; }
  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] const Level& level() const { return level_; }
  [[nodiscard]] const Scene& hud() const { return hud_.scene; }
  [[nodiscard]] const Body& fox() const { return level_.bodies.front(); }
  [[nodiscard]] int fireflies() const { return caught_; }
  [[nodiscard]] int lives() const { return lives_; }

 private:
  void enter(const std::string& name) { enter(Level::open(assets_, name)); }

  void enter(Level level) {
    level_ = std::move(level);
    state_ = State::playing;
    checkpoint_ = level_.start();
    camera_.position = fox().feet();
    jukebox_.play_music(level_.scene.properties(Scene::root())["music"].string());
    hud_.fade_from(Hud::ink, 0.5);
  }

  void save() {
    const Value::Object data{{"level", level_.name},
                             {"lives", lives_},
                             {"caught", caught_},
                             {"clock", clock_},
                             {"checkpoint", Value::Array{checkpoint_.x, checkpoint_.y}}};
    const Result<> saved = save_game(level_.scene, {.bodies = level_.bodies, .data = data}, save_file_);
    tell(saved ? "Saved" : "Not saved: " + saved.error().message);
  }

  bool resume() {
    if (!std::filesystem::exists(save_file_)) return false;
    Result<SavedGame> saved = load_game(save_file_);
    tell(saved ? "Welcome back" : "The saved game cannot be read, so this is a new one");
    if (!saved) return false;
    const Value& data = saved->state.data;
    enter(Level{std::string{data["level"].string()}, std::move(saved->scene), saved->state.bodies});
    lives_ = static_cast<int>(data["lives"].integer());
    caught_ = static_cast<int>(data["caught"].integer());
    told_at_ = clock_ = data["clock"].number();
    checkpoint_ = {data["checkpoint"][0].number(), data["checkpoint"][1].number()};
    return true;
  }

  void play(const Input& input) {
    clock_ += input.seconds;
    if (fox_.run(level_.fox(), input)) jukebox_.play("jump", {.volume = 0.5});
    level_.steer_bats(input.seconds);
    advance(level_.scene, level_.bodies, input.seconds);
    fox_.settle(level_.scene, level_.fox(), input.seconds);

    for (const Overlap& touched : overlaps(level_.scene, fox().box, Scene::root(), Level::touchable))
      touch(touched.node);

    const Rect area = level_.area();
    level_.fox().box.x = std::clamp(fox().box.x, area.x, area.right() - fox().box.width);
    if (fox().box.y > area.bottom() && !fall_into_neighbour()) {
      lose_life();
      level_.fox().box = Fox::box_at(checkpoint_);
      level_.fox().velocity = {};
    }
  }

  bool fall_into_neighbour() {
    const auto here = std::ranges::find(caves_, level_.name, &LevelInfo::name);
    if (here == caves_.end()) return false;
    const Vec2 in_world = fox().feet() + Vec2{here->area.x, here->area.y};
    for (const LevelInfo::Neighbour& neighbour : here->neighbours) {
      const LevelInfo& there = caves_[neighbour.level];
      if (!there.area.contains(in_world)) continue;
      Level next = Level::open(assets_, there.name);
      next.fox().box = Fox::box_at(in_world - Vec2{there.area.x, there.area.y});
      next.fox().velocity = fox().velocity;
      enter(std::move(next));
      return true;
    }
    return false;
  }

  void touch(NodeId thing) {
    const std::string kind = level_.scene.class_name(thing);
    const Vec2 place = level_.scene.position(thing);
    const bool from_above = fox().velocity.y > 200, is_foe = kind == "beetle" || kind == "bat";
    if (kind == "lantern" && checkpoint_ != place - Vec2{0, 4}) {
      checkpoint_ = place - Vec2{0, 4};
      jukebox_.play("lantern");
      save();
    } else if (kind == "toadstool" && from_above) {
      fox_.launch(level_.fox(), 1500);
      jukebox_.play("bounce");
    } else if (kind == "firefly") {
      jukebox_.play("catch", {.pitch = 1 + 0.06 * (caught_++ % 5), .position = place, .range = 3000});
      send_off(thing, -120, rgb(0xb0ffc8));
    } else if (is_foe && from_above) {
      fox_.launch(level_.fox(), 700);
      jukebox_.play("stomp", {.position = place, .range = 3000});
      send_off(thing, 40, rgb(0x2fb5ab));
    } else if (is_foe && clock_ > hurt_at_ + 1.5) {
      lose_life();
      fox_.launch(level_.fox(), 600);
    } else if (kind == "home") {
      jukebox_.play("win");
      end(State::won);
    } else if (level_.scene.name(thing) == "wheel") {
      ride();
    }
  }

  /// Takes a creature out of play, in a burst of sparks, and leaves its picture to drift by `drop` and fade.
  void send_off(NodeId creature, double drop, Color color) {
    Scene& scene = level_.scene;
    std::erase_if(level_.bodies, [&](const Body& body) { return body.node == creature; });
    const Vec2 at = scene.position(creature);
    const Track drift{Channel::y, {{0, at.y, Easing::out}, {0.5, at.y + drop}}};
    let_pass(scene, creature,
             {{drift, {Channel::opacity, {{0, 1}, {0.5, 0}}}, {Channel::flash_a, {{0, 255}, {0.3, 0}}}}});
    add_burst(scene, {.position = at - Vec2{0, 28}, .blend = Blend::add, .full_bright = true},
              {.burst = 24,
               .life = {0.3, 0.7},
               .speed = {80, 320},
               .drag = 1,
               .gravity = {0, 300},
               .scale = {4, 8},
               .growth = 0.2,
               .rotation = {0, 90},
               .colors = {white, color}});
  }

  void lose_life() {
    hurt_at_ = clock_;
    jukebox_.play("hurt");
    level_.scene.play(fox().node, {{Track{Channel::flash_a, {{0, 255}, {1.5, 0}}}}});
    if (--lives_ == 0) end(State::lost);
  }

  void ride() {
    Scene& scene = level_.scene;
    state_ = State::riding;
    scene.set_visible(fox().node, false);
    const auto pull_away = [](Channel channel, double to) {
      return Animation{{Track{channel, {{0.4, 0, Easing::in}, {2.4, to}}}}};
    };
    scene.play(scene.find("van"), pull_away(Channel::x, 900));
    for (const NodeId wheel : scene.find_all("wheel")) scene.play(wheel, pull_away(Channel::rotation, 2240));
  }

  void end(State state) {
    state_ = state;
    hurt_at_ = clock_ - 9;
    level_.scene.set_visible(fox().node, state == State::won);
    level_.scene.play(fox().node, "stand");
    std::filesystem::remove(save_file_);
  }

  /// While the fox is not the player's to move.
  void wait(const Input& input) {
    const bool confirms = input.pressed(Key::enter, Key::pad_start);
    if (state_ == State::riding) {
      if (level_.scene.finished(level_.scene.find("van"))) enter(caves_.front().name);
    } else if (wishes().typing) {
      input.edit(name_);
      signed_ = confirms;
    } else {
      restart_ = confirms;
    }
  }

  void tell(std::string news) {
    news_ = std::move(news);
    told_at_ = clock_;
  }

  /// What the owl beside the fox has to say, if there is one.
  [[nodiscard]] std::string_view speech() const {
    for (const NodeId owl : level_.scene.find_class("owl")) {
      const bool beside = length(level_.scene.position(owl) - fox().feet()) < 170;
      if (beside && state_ == State::playing) return level_.scene.properties(owl)["says"].string();
    }
    return {};
  }

  [[nodiscard]] std::string status() const {
    return "Fireflies " + std::to_string(caught_) + "     Lives " + std::to_string(lives_) + "     Time " +
           std::to_string(static_cast<int>(clock_));
  }

  [[nodiscard]] std::string banner() const {
    if (state_ == State::lost) return "Supper has gone cold.\nEnter plays again";
    if (wishes().typing) return "Home! Who shall we say it is?\n" + name_ + '_';
    if (state_ == State::won) return "Welcome home, " + (name_.empty() ? "fox" : name_) + "!\nEnter plays again";
    return clock_ < told_at_ + 1.5 && !dialogue_.showing(hud_.scene) ? news_ : "";
  }

  std::filesystem::path assets_, save_file_;
  std::vector<LevelInfo> caves_ = *list_levels(assets_ / "caves.ldtk");
  Jukebox jukebox_;
  Hud hud_;
  Dialogue dialogue_{hud_};
  Level level_;
  Fox fox_;
  SideCamera camera_;
  Vec2 checkpoint_;
  State state_ = State::playing;
  int lives_ = 5, caught_ = 0;
  double clock_ = 0, hurt_at_ = -9, told_at_ = 0;  // The clock runs on from one level to the next.
  std::string news_, name_;
  bool signed_ = false, restart_ = false;
};

}  // namespace games
