#pragma once

#include <algorithm>
#include <diorama/diorama.hpp>
#include <diorama/doors.hpp>
#include <diorama/input.hpp>
#include <diorama/ray_cast.hpp>
#include <set>
#include <string>

#include "../hud.hpp"

namespace games {

/// A haunted garden: find two keys, banish every ghost, and take the crystal.
class Maze {
 public:
  enum class State { playing, won, lost };
  static constexpr double unit = 64;
  static constexpr double degrees_per_pixel = 0.12;

  explicit Maze(const std::filesystem::path& folder) : art_folder_(folder / "art") {
    scene_.settings().environment = {.unit = unit,
                                     .floor = surface(lawn),
                                     .sky = Sky{texture("sky.png")},
                                     .shade = 0.78,
                                     .fog = Fog{rgb(0x664c96), unit, 18 * unit}};
    scene_.add({.name = "garden", .drawable = Grid{plan(), legend()}}).value();
    populate();
    add_hud();
    scene_.update();
  }

  /// Plays one frame, and lays the picture out for a frame of the given size.
  void update(const Input& input, Size frame) {
    now_ += input.seconds;
    if (state_ == State::playing) {
      walk(input);
      if (input.pressed(Key::e, Key::pad_a, Key::mouse_right)) use();
      if (input.held(Key::space, Key::mouse_left, Key::pad_right_trigger) && now_ > fired_at_ + 0.3) fire();
      haunt(input.seconds);
      pick_up();
    }
    const Circle bodies[]{{camera_.position, body_radius}};
    doors_.advance(scene_, input.seconds, bodies);
    write_hud(frame);
    scene_.update(now_);
  }

  /// The map in the corner is the same scene, through the side camera.
  Result<> draw(Renderer& renderer, ImageView frame) const {
    if (auto drawn = renderer.draw(scene_, camera_, frame, {.filter = Filter::linear}); !drawn) return drawn;
    const int side = std::min(frame.size.width, frame.size.height) / 4 + 1, margin = side / 10;
    const ImageView corner = frame.part({margin, frame.size.height - side - margin, side, side});
    const SideCamera above{.position = camera_.position, .zoom = side / (9 * unit), .angle = camera_.angle + 90};
    return renderer.draw(scene_, above, corner, {.background = rgb(0x2f6f66), .hud = false});
  }

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] const Scene& scene() const { return scene_; }
  [[nodiscard]] const FirstPersonCamera& camera() const { return camera_; }
  [[nodiscard]] const std::string& message() const { return message_; }

 private:
  enum SurfaceIndex { stone, ivy, banner, cracked, hedge, grate, door, gold_door, jade_door, jamb, paving, lawn };
  static constexpr double body_radius = 16, walk_speed = 190, ghost_speed = 80;

  // # V B walls   H tall hedge   h low hedge   = grate   D door   1 2 locked doors   P push wall   . paving
  // @ start   g ghost   a b keys   C crystal   + charm   f brazier   t tree
  static std::vector<std::string> plan() {
    return {
        "HHHHHHH#VB#BV#HHHHHH",  //
        "Ht   gH#f.C.f#  g tH",  //
        "H hh  H#.....#  hh H",  //
        "H ha  H#g...g#  bh H",  //
        "H hhh H#==2==# hhh H",  //
        "H     HV.....Vg    H",  //
        "HH HHHH#f...f#HHH HH",  //
        "H   g H#.hgh.#     H",  //
        "HHHHH HB.....1   g H",  //
        "H     H#.....#V#P#HH",  //
        "H HHHHH##BDB##t#...#",  //
        "H  g   f ... f #...#",  //
        "Ht  hhh  ...  h#+.f#",  //
        "H        .@.  t#####",  //
        "HHHHHHHHHHHHHHHH    ",  //
    };
  }

  [[nodiscard]] Texture texture(const char* name) const { return *load_texture(art_folder_ / name); }
  [[nodiscard]] Art surface(SurfaceIndex picture) const { return surfaces_.frames()[picture].image; }

  [[nodiscard]] std::unordered_map<char, Cell> legend() const {
    const auto locked = [&](SurfaceIndex picture, const char* key) {
      return Cell{.door = surface(picture), .jamb = surface(jamb), .floor = surface(paving), .class_name = key};
    };
    std::unordered_map<char, Cell> cells{{'#', {.wall = surface(stone)}},
                                         {'V', {.wall = surface(ivy), .height = 2 * unit}},
                                         {'B', {.wall = surface(banner)}},
                                         {'H', {.wall = surface(hedge), .height = 52}},
                                         {'h', {.wall = surface(hedge), .height = 16}},
                                         {'=', {.wall = surface(grate), .see_through = true, .floor = surface(paving)}},
                                         {'P', {.wall = surface(cracked), .pushable = true}},
                                         {'D', locked(door, "")},
                                         {'1', locked(gold_door, "gold key")},
                                         {'2', locked(jade_door, "jade key")}};
    for (const char paved : {'.', '@', 'C', '+', 'f'}) cells[paved] = {.floor = surface(paving)};
    return cells;
  }

  void populate() {
    const Texture keys = texture("keys.png");
    const auto thing = [](const char* kind, const Art& art, double scale, double radius = 0) {
      return Node{.class_name = kind, .scale = {scale, scale}, .drawable = Sprite{.image = art, .radius = radius}};
    };
    const std::unordered_map<char, Node> things{
        {'g', thing("ghost", Art::from_sheet(texture("ghost.png"), {160, 160}, 0.1), 0.33, 26)},
        {'a', thing("gold key", keys.crop({0, 0, 128, 128}), 0.33)},
        {'b', thing("jade key", keys.crop({128, 0, 128, 128}), 0.33)},
        {'C', thing("crystal", Art::from_sheet(texture("crystal.png"), {132, 132}, 0.08), 0.45)},
        {'+', thing("charm", Art::from_sheet(texture("crystal.png"), {132, 132}, 0.04), 0.2)},
        {'f', thing("", Art::from_sheet(texture("brazier.png"), {132, 156}, 0.07), 0.33, 7)},
        {'t', thing("", texture("tree.png"), 0.3, 8)}};
    Vec2 at{unit / 2, unit / 2};
    for (const std::string& row : plan()) {
      for (const char letter : row) {
        if (letter == '@') camera_.position = at;
        if (things.contains(letter)) scene_.set_position(*scene_.add(things.at(letter)), at);
        at.x += unit;
      }
      at = {unit / 2, at.y + unit};
    }
    ghosts_ = scene_.find_class("ghost");
    // An arrow for the map. The first-person camera stands on it, and so never sees it.
    marker_ = *scene_.add({.scale = {6, 6}, .drawable = Text{.text = ">", .anchor = {0.5, 0.5}}});
  }

  void add_hud() {
    const Art wand = Art::from_sheet(texture("wand.png"), {256, 384}, 0.12, {1, 0}, Loop::once);
    veil_ = *scene_.add(hud_.root, {.drawable = Rectangle{{9000, 9000}, rgb(0x5c1238), {0.5, 0.5}}});
    wand_ = *scene_.add(hud_.root, {.drawable = Sprite{.image = wand, .start = -1}});
    scene_.add(hud_.root, {.drawable = Rectangle{{6, 6}, white, {0.5, 0.5}}}).value();
  }

  void walk(const Input& input) {
    const double turn = input.axis(Key::left, Key::right) + input.right_stick.x;
    camera_.angle += 150 * turn * input.seconds + degrees_per_pixel * input.mouse_motion.x;
    Vec2 wish{input.axis(Key::s, Key::w) + input.axis(Key::down, Key::up) - input.left_stick.y,
              input.axis(Key::a, Key::d) + input.left_stick.x};
    if (length(wish) > 1) wish = wish / length(wish);
    const Vec2 motion = Affine::from({}, camera_.angle) * wish * (walk_speed * input.seconds);
    camera_.position = slide(scene_, {camera_.position, body_radius}, motion);
    paces_ += length(motion);
    scene_.set_position(marker_, camera_.position);
    scene_.set_rotation(marker_, camera_.angle);
  }

  void use() {
    const auto target = usable_cell(scene_, camera_.position, camera_.angle);
    if (!target) return;
    const std::string key = scene_.get<Grid>(target->node)->at(target->cell).class_name;
    if (!key.empty() && !items_.contains(key)) return say("This door needs the " + key);
    doors_.use(scene_, *target, camera_.position);
  }

  void fire() {
    fired_at_ = scene_.edit<Sprite>(wand_)->start = now_;
    const auto hit = cast_ray(scene_, camera_.position, camera_.angle, {.ignore = marker_});
    if (!hit || std::erase(ghosts_, hit->node) == 0) return;
    scene_.edit<Sprite>(hit->node)->radius = 0;
    const Track rise{Channel::elevation, {{now_, 0, Easing::out}, {now_ + 0.5, 60}}};
    scene_.set_animation(hit->node, {{rise, {Channel::opacity, {{now_, 1}, {now_ + 0.5, 0}}}}});
    if (ghosts_.empty()) say("The garden is quiet. Take the crystal!");
  }

  /// A ghost that sees the player drifts toward them.
  void haunt(double seconds) {
    for (const NodeId ghost : ghosts_) {
      const Vec2 at = scene_.position(ghost), gap = camera_.position - at;
      if (length(gap) > 7 * unit || !line_of_sight(scene_, at, camera_.position)) continue;
      if (length(gap) > 48) {
        scene_.set_position(ghost, slide(scene_, {at, 14}, direction(heading(gap)) * (ghost_speed * seconds), ghost));
      } else if (now_ > hurt_at_ + 1) {
        hurt_at_ = now_;
        if (--health_ == 0) end(State::lost, "The ghosts keep their garden.");
      }
    }
  }

  void pick_up() {
    for (const std::string kind : {"gold key", "jade key", "charm", "crystal"}) {
      for (const NodeId item : scene_.find_class(kind)) {
        if (length(scene_.position(item) - camera_.position) > 52) continue;
        if (kind != "crystal") {
          items_.insert(kind);
          if (kind == "charm") health_ += 3;
          scene_.remove(item);
          say("You found the " + kind);
        } else if (ghosts_.empty()) {
          end(State::won, "The crystal is yours, in " + std::to_string(static_cast<int>(now_)) + " s!");
        } else {
          say("The ghosts still hold it");
        }
      }
    }
  }

  void say(std::string message) {
    message_ = std::move(message);
    said_at_ = now_;
  }

  void end(State state, const std::string& message) {
    state_ = state;
    say(message + "\nEnter plays again");
  }

  void write_hud(Size frame) {
    scene_.set_position(wand_, Vec2{230 + 14 * direction(paces_ * 1.5).x, 210 + 8 * direction(paces_ * 3).y});
    scene_.set_opacity(veil_, state_ == State::lost ? 0.6 : std::max(0.0, hurt_at_ + 0.6 - now_));
    std::string status = "Health " + std::to_string(health_) + "   Ghosts " + std::to_string(ghosts_.size());
    for (const std::string& item : items_) status += "   " + item;
    hud_.show(scene_, frame, status, state_ != State::playing || now_ < said_at_ + 3 ? message_ : "");
  }

  std::filesystem::path art_folder_;
  Art surfaces_ = Art::from_sheet(texture("surfaces.png"), {192, 192}, 1);
  Scene scene_;
  Hud hud_{scene_};
  NodeId marker_, veil_, wand_;
  std::vector<NodeId> ghosts_;
  FirstPersonCamera camera_{.angle = -90, .vertical_fov = 50};
  Doors doors_;
  std::set<std::string> items_;
  std::string message_ = "Banish the ghosts and take the crystal\nWASD walks, Space casts, E opens";
  State state_ = State::playing;
  int health_ = 5;
  double now_ = 0, paces_ = 0, said_at_ = 2, fired_at_ = -9, hurt_at_ = -9;
};

}  // namespace games
