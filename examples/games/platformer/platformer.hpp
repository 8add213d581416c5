#pragma once

#include <algorithm>
#include <diorama/collision.hpp>
#include <diorama/diorama.hpp>
#include <diorama/follow.hpp>
#include <diorama/input.hpp>
#include <string>

#include "../hud.hpp"

namespace games {

/// A fox runs for its ride home, and catches fireflies on the way. The level is level.tmx: each object's class there
/// says what it does here.
class Platformer {
 public:
  enum class State { playing, won, lost };

  explicit Platformer(const std::filesystem::path& folder) : scene_(*load(folder / "level.tmx")) {
    const Texture sheet = *load_texture(folder / "art/fox.png");
    constexpr Size cell{112, 72};
    standing_ = Art::from_sheet(sheet, cell, 0.16, {0, 1, 2, 3, 4, 5});
    running_ = Art::from_sheet(sheet, cell, 0.05, {6, 7, 8, 9, 10, 11, 12, 13});
    rising_ = Art::from_sheet(sheet, cell, 1, {14});
    falling_ = Art::from_sheet(sheet, cell, 1, {15});
    fox_ = *scene_.add(scene_.find("creatures"), {.drawable = Sprite{.image = standing_, .anchor = {0.5, 1}}});

    const Track about_turn{Channel::scale_x, {{0, 1, Easing::step}, {2, -1, Easing::step}, {4, 1}}, Loop::repeat};
    for (const NodeId beetle : scene_.find_class("beetle")) {
      scene_.set_animation(beetle, {{patrol(beetle, 110, 2, Easing::linear), about_turn}});
    }
    for (const NodeId raft : scene_.find_class("raft")) {
      scene_.set_animation(raft, {{patrol(raft, 970, 4, Easing::sine)}});
    }

    respawn();
    camera_.position = checkpoint_;
  }

  /// Plays one frame, and lays the picture out for a frame of the given size.
  void update(const Input& input, Size frame) {
    now_ += input.seconds;
    scene_.update(now_);
    if (state_ == State::playing) {
      finish_time_ = now_;
      run(input);
      touch_things();
    }
    pose_fox();
    write_hud(frame);

    camera_.zoom = std::max(frame.height / 720.0, frame.width / 1920.0);
    const FollowOptions trailing{.dead_zone = {60, 70}, .half_life = 0.12, .limits = level_};
    camera_ = follow(camera_, frame, body_.feet() + Vec2{facing_ * 110, -50}, input.seconds, trailing);

    scene_.update();
  }

  Result<> draw(Renderer& renderer, ImageView frame) const {
    const double jolt = 40 * std::max(0.0, hurt_at_ + 0.3 - now_);
    return renderer.draw(scene_, shake(camera_, jolt, now_), frame, {.filter = Filter::linear});
  }

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] const Scene& scene() const { return scene_; }
  [[nodiscard]] const Body& fox() const { return body_; }
  [[nodiscard]] int fireflies() const { return caught_; }
  [[nodiscard]] int lives() const { return lives_; }

 private:
  static constexpr double run_speed = 400, acceleration = 3200, gravity = 2600, jump_speed = 1040;
  /// A jump still counts this long before landing or after leaving a ledge, which feels fairer than the truth.
  static constexpr double grace = 0.1;

  /// To and fro for ever, from where `node` stands to `reach` on its right.
  [[nodiscard]] Track patrol(NodeId node, double reach, double seconds, Easing easing) const {
    const double x = scene_.position(node).x;
    return {Channel::x, {{0, x, easing}, {seconds, x + reach}}, Loop::ping_pong};
  }

  void run(const Input& input) {
    const double keys = input.held(Key::right, Key::d, Key::pad_right) - input.held(Key::left, Key::a, Key::pad_left);
    const double steer = std::clamp(keys + input.left_stick.x, -1.0, 1.0), grip = acceleration * input.seconds;
    body_.velocity.x += std::clamp(steer * run_speed - body_.velocity.x, -grip, grip);
    if (steer != 0) facing_ = steer < 0 ? -1 : 1;

    const auto jump = [](const Keys& set) { return set(Key::space, Key::up, Key::w, Key::pad_a); };
    if (body_.contacts.ground) grounded_at_ = now_;
    if (jump(input.pressed)) asked_at_ = now_;
    if (now_ - grounded_at_ < grace && now_ - asked_at_ < grace) launch(jump_speed);
    if (jump(input.released) && body_.velocity.y < 0 && !bounced_) body_.velocity.y /= 2;

    body_.drop_through = input.held(Key::down, Key::s, Key::pad_down);
    // Half of the pull before the move and half after: a jump is then as high at any frame rate.
    body_.velocity.y += gravity * input.seconds / 2;
    move(scene_, body_, input.seconds);
    if (!body_.contacts.ground) body_.velocity.y += gravity * input.seconds / 2;
    body_.box.x = std::clamp(body_.box.x, level_.x, level_.right() - body_.box.width);
    if (body_.box.y > level_.bottom() && lose_life()) respawn();
  }

  void launch(double speed, bool bounced = false) {
    body_.velocity.y = -speed;
    bounced_ = bounced;
    grounded_at_ = asked_at_ = -1;
  }

  void touch_things() {
    for (const Overlap& touch : overlaps(scene_, body_.box)) {
      const std::string kind = scene_.class_name(touch.node);
      const Vec2 place = scene_.position(touch.node);
      const bool from_above = body_.velocity.y > 200;
      if (kind == "lantern") {
        checkpoint_ = place - Vec2{0, 4};
      } else if (kind == "toadstool" && from_above) {
        launch(1500, true);
      } else if (kind == "firefly") {
        ++caught_;
        send_off(touch.node, -120);
      } else if (kind == "beetle" && from_above) {
        launch(700, true);
        send_off(touch.node, 40);
      } else if (kind == "beetle" && now_ > hurt_at_ + 1.5) {
        lose_life();
        launch(600, true);
      } else if (scene_.name(touch.node) == "wheel") {
        drive_home();
      }
    }
  }

  /// Takes a creature out of play, and leaves its picture to drift by `drop` and fade.
  void send_off(NodeId creature, double drop) {
    const Node old = scene_.node(creature);
    const Track drift{Channel::y, {{now_, old.position.y, Easing::out}, {now_ + 0.5, old.position.y + drop}}};
    const Track fade{Channel::opacity, {{now_, 1}, {now_ + 0.5, 0}}};
    scene_.set_node(creature, {.position = old.position, .drawable = old.drawable, .animation = {{drift, fade}}})
        .value();
  }

  /// False if that was the last.
  bool lose_life() {
    hurt_at_ = now_;
    if (--lives_ == 0) state_ = State::lost;
    return lives_ > 0;
  }

  void respawn() { body_ = {.box = {checkpoint_.x - 20, checkpoint_.y - 46, 40, 46}}; }

  void drive_home() {
    state_ = State::won;
    const auto pull_away = [&](Channel channel, double to) {
      return Animation{{Track{channel, {{now_ + 0.6, 0, Easing::in}, {now_ + 4.6, to}}}}};
    };
    scene_.set_animation(scene_.find("van"), pull_away(Channel::x, 1500));
    for (const NodeId wheel : scene_.find_all("wheel")) scene_.set_animation(wheel, pull_away(Channel::rotation, 3740));
  }

  void pose_fox() {
    const Art& in_air = body_.velocity.y < 0 ? rising_ : falling_;
    const Art& on_ground = std::abs(body_.velocity.x) > 30 ? running_ : standing_;
    scene_.edit<Sprite>(fox_)->image = body_.contacts.ground ? on_ground : in_air;
    const double lean = body_.contacts.ground ? (heading(body_.contacts.ground_normal) + 90) * 0.8 : 0;
    scene_.set_rotation(fox_, lean);
    scene_.set_position(fox_, body_.feet() + Vec2{0, std::abs(lean) / 1.6});
    scene_.set_scale(fox_, {facing_, 1});
    const double opacity = now_ < hurt_at_ + 1.5 ? 0.55 : 1;
    scene_.set_opacity(fox_, state_ == State::playing ? opacity : 0);
  }

  void write_hud(Size frame) {
    const std::string score = std::to_string(caught_) + "/" + std::to_string(all_fireflies_);
    const std::string time = std::to_string(static_cast<int>(finish_time_));
    std::string banner = now_ < 4 ? "Catch your ride home!\nArrows run, Space jumps" : "";
    if (state_ == State::won) banner = "Home in " + time + " s, with " + score + " fireflies!\nEnter plays again";
    if (state_ == State::lost) banner = "The van left without you.\nEnter plays again";
    hud_.show(scene_, frame, "Fireflies " + score + "   Lives " + std::to_string(lives_) + "   Time " + time, banner);
  }

  Scene scene_;
  Art standing_, running_, rising_, falling_;
  Hud hud_{scene_};
  NodeId fox_;
  Rect level_ = united({0, 0, 1, 1}, scene_.bounds(scene_.find("ground")).value_or(Rect{}));
  SideCamera camera_;
  Body body_;
  Vec2 checkpoint_ = scene_.position(scene_.find("start"));
  State state_ = State::playing;
  int lives_ = 3, caught_ = 0;
  std::size_t all_fireflies_ = scene_.find_class("firefly").size();
  double facing_ = 1;
  bool bounced_ = false;
  double now_ = 0, finish_time_ = 0, grounded_at_ = -1, asked_at_ = -1, hurt_at_ = -9;
};

}  // namespace games
