#pragma once

#include "../hud.hpp"
#include "garden.hpp"

namespace games {

/// A haunted garden: find two keys, banish every ghost, and ride the lift up to the crystal.
class Maze {
 public:
  enum class State { playing, won, lost };
  static constexpr double degrees_per_pixel = 0.12;

  explicit Maze(const Setup& setup)
      : save_file_(setup.saves / "garden.json"),
        scorch_(*load_texture(setup.assets / "art/scorch.png")),
        garden_(setup.assets / "level.tmx"),
        jukebox_(setup),
        hud_(setup) {
    const Art flare =
        Art::from_sheet(*load_texture(setup.assets / "art/wand.png"), {256, 384}, 0.15, {1, 0}, Loop::once);
    wand_ = *hud_.scene.add(
        {.drawable = Sprite{flare.frames().back().image}, .animations = {{.name = "cast", .clips = {{flare}}}}});
    hud_.scene.add({.drawable = Rectangle{{6, 6}, white, {0.5, 0.5}}}).value();
    camera_.angle = garden_.scene.settings().first_person_camera.angle;
    jukebox_.play_music("music-garden.ogg");
    begin();
  }

  /// Plays one frame.
  void update(const Input& input, Size /*frame*/) {
    if (input.pressed(Key::f9, Key::pad_back)) resume();
    if (state_ == State::playing) {
      play(input);
    } else {
      garden_.scene.advance(input.seconds);
      restart_ = input.pressed(Key::enter, Key::pad_start);
    }
    clear_passed(garden_.scene);
    garden_.scene.update();
    write_hud(input.seconds);
  }

  /// The map in the corner is the same scene, through the side camera.
  Result<> draw(Renderer& renderer, ImageView frame) const {
    if (auto drawn = renderer.draw(scene(), camera_, frame, {.filter = Filter::linear}); !drawn) return drawn;
    const int side = std::min(frame.size.width, frame.size.height) / 4 + 1, margin = side / 10;
    const ImageView corner = frame.part({margin, frame.size.height - side - margin, side, side});
    const SideCamera above{.position = camera_.position, .zoom = side / 576.0, .angle = camera_.angle + 90};
    if (auto drawn = renderer.draw(scene(), above, corner, {.background = Hud::ink}); !drawn) return drawn;
    return hud_.draw(renderer, frame);
  }

  [[nodiscard]] Wishes wishes() const { return {.mouse = true, .restart = restart_}; }
  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] const Garden& garden() const { return garden_; }
  [[nodiscard]] const Scene& scene() const { return garden_.scene; }
  [[nodiscard]] const FirstPersonCamera& camera() const { return camera_; }
  [[nodiscard]] const std::string& message() const { return message_; }

 private:
  static constexpr double walk_speed = 190;

  /// Of a new game or a resumed one.
  void begin() {
    state_ = State::playing;
    hurt_at_ = -9;
    camera_.position = garden_.hero().position;
    camera_.feet = garden_.hero().feet;
    jukebox_.mixer().stop(Bus::effects);
    jukebox_.mixer().set_listener(camera_);
    for (const NodeId torch : scene().find_class("torch")) {
      jukebox_.play("fire", {.volume = 0.5,
                             .loop = true,
                             .start = 0.13 * (torch.slot % 11),
                             .position = scene().position(torch),
                             .range = 260});
    }
    hud_.fade_from(Hud::ink, 0.5);
  }

  void save() {
    const Result<> saved =
        garden_.save(Value::Object{{"health", health_}, {"items", items_}, {"angle", camera_.angle}}, save_file_);
    say(saved ? "Saved" : "Not saved: " + saved.error().message);
  }

  void resume() {
    Result<SavedGame> saved = load_game(save_file_);
    if (!saved) return say("There is no saved game that can be read");
    const Value data = saved->state.data;
    garden_ = Garden{*std::move(saved)};
    health_ = static_cast<int>(data["health"].integer());
    items_ = data["items"];
    camera_.angle = data["angle"].number();
    begin();
    say("Resumed");
  }

  void play(const Input& input) {
    walk(input);
    if (input.pressed(Key::e, Key::pad_a, Key::mouse_right)) use();
    if (input.held(Key::space, Key::mouse_left, Key::pad_right_trigger) && hud_.scene.finished(wand_)) cast();
    if (garden_.haunt(input.seconds, jukebox_) && scene().time() > hurt_at_ + 1) suffer();
    advance(garden_.scene, garden_.movers, garden_.walkers, input.seconds);

    camera_.position = garden_.hero().position;
    *camera_.feet += (garden_.hero().feet - *camera_.feet) * std::min(14 * input.seconds, 1.0);  // Smooths the stairs.
    jukebox_.mixer().set_listener(camera_);
    pick_up();
    if (input.pressed(Key::f5, Key::pad_y) && state_ == State::playing) save();
  }

  void walk(const Input& input) {
    const Vec2 stick = Vec2{input.axis(Key::left, Key::right), 0} + input.right_stick;
    const Vec2 look = stick * (150 * input.seconds) + input.mouse_motion * degrees_per_pixel;
    camera_.angle += look.x;
    camera_.pitch = std::clamp(camera_.pitch - look.y, -30.0, 30.0);
    Vec2 wish{input.axis(Key::s, Key::w) + input.axis(Key::down, Key::up) - input.left_stick.y,
              input.axis(Key::a, Key::d) + input.left_stick.x};
    if (length(wish) > 1) wish = wish / length(wish);
    garden_.hero().velocity = Affine::from({}, camera_.angle) * wish * walk_speed;
    paces_ += length(garden_.hero().velocity) * input.seconds;
    garden_.scene.set_rotation(garden_.hero().node, camera_.angle);
  }

  void use() {
    const auto part = usable_part(scene(), garden_.hero(), camera_.angle);
    if (!part) return;
    const std::string key = garden_.key_for(*part);
    if (!key.empty() && !items_[key].boolean()) return say("This door needs the " + key);
    if (garden_.movers.use(garden_.scene, *part, camera_.position)) jukebox_.play("grind");
  }

  void cast() {
    Scene& level = garden_.scene;
    hud_.scene.play(wand_, "cast");
    level.play(garden_.hero().node, {{Track{Channel::light_intensity, {{0, 1.3}, {0.2, 0.5}}}}});
    jukebox_.play("cast", {.volume = 0.6});
    const auto hit = cast_ray(
        level, camera_.position, camera_.angle,
        {.height = garden_.hero().feet + 32, .pitch = camera_.pitch, .mask = Garden::scenery | Garden::ghosts});
    if (!hit) return;
    add_burst(level, {.position = hit->point + hit->normal * 3, .elevation = hit->height, .full_bright = true},
              {.burst = 30,
               .life = {0.2, 0.5},
               .speed = {10, 70},
               .rise = {-20, 70},
               .fall = 250,
               .scale = {0.7, 1.6},
               .colors = {white, rgb(0x2fb5ab)}});
    if (level.class_name(hit->node) == "ghost") {
      if (!garden_.hit_ghost(hit->node)) return;
      jukebox_.play("banish", {.position = hit->point});
      if (garden_.ghosts_left() == 0) say("The garden is quiet. Take the crystal!");
    } else if (hit->surface != Surface::sprite && hit->normal_up == 0) {
      const NodeId mark = *level.add({.position = hit->point,
                                      .rotation = heading(hit->normal),
                                      .scale = {0.25, 0.25},
                                      .elevation = hit->height,
                                      .drawable = Decal{scorch_}});
      let_pass(level, mark, {{Track{Channel::opacity, {{20, 1}, {25, 0}}}}});
    }
  }

  void suffer() {
    hurt_at_ = scene().time();
    jukebox_.play("hurt");
    hud_.fade_from({92, 18, 56, 170}, 0.6);
    if (--health_ == 0) end(State::lost, "The ghosts keep their garden.");
  }

  void pick_up() {
    for (const std::string kind : {"gold key", "jade key", "charm", "crystal"}) {
      for (const NodeId item : scene().find_class(kind)) {
        if (length(scene().position(item) - camera_.position) > 52 || scene().base(item) > garden_.hero().feet + 24)
          continue;
        if (kind != "crystal") {
          items_.set(kind, true);
          if (kind == "charm") health_ += 3;
          garden_.scene.remove(item);
          jukebox_.play("find");
          say("You found the " + kind);
        } else if (garden_.ghosts_left() == 0) {
          jukebox_.play("win");
          end(State::won, "The crystal is yours, in " + std::to_string(static_cast<int>(scene().time())) + " s!");
        } else {
          say("The ghosts still hold it");
        }
      }
    }
  }

  void say(std::string message) {
    message_ = std::move(message);
    said_at_ = hud_.scene.time();
  }

  void end(State state, const std::string& message) {
    state_ = state;
    say(message + "\nEnter plays again");
  }

  void write_hud(double seconds) {
    hud_.scene.set_position(wand_, {230 + 14 * direction(paces_ * 1.5).x, 210 + 8 * direction(paces_ * 3).y});
    std::string status = "Health " + std::to_string(health_) + "     Ghosts " + std::to_string(garden_.ghosts_left());
    for (const auto& [item, held] : items_.object()) status += "     " + item;
    hud_.show(seconds, status, state_ != State::playing || hud_.scene.time() < said_at_ + 3 ? message_ : "");
  }

  std::filesystem::path save_file_;
  Texture scorch_;
  Garden garden_;
  Jukebox jukebox_;
  Hud hud_;
  NodeId wand_;
  FirstPersonCamera camera_{.vertical_fov = 50};
  Value items_ = Value::Object{};
  std::string message_ = "Banish the ghosts and take the crystal\nWASD walks, Space casts, E opens";
  State state_ = State::playing;
  int health_ = 5;
  double paces_ = 0, said_at_ = 2, hurt_at_ = -9;
  bool restart_ = false;
};

}  // namespace games
