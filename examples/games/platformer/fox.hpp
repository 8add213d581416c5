#pragma once

#include <algorithm>

#include "../setup.hpp"

namespace games {

/// How the fox runs and jumps, and how it looks while it does.
class Fox {
 public:
  /// A sprite with an animation for each pose.
  static Node figure(const std::filesystem::path& assets) {
    const Texture sheet = *load_texture(assets / "art/fox.png");
    const auto pose = [&](const char* name, double seconds, const std::vector<int>& cells) {
      return NamedAnimation{.name = name, .clips = {{Art::from_sheet(sheet, {112, 72}, seconds, cells)}}};
    };
    return {.drawable = Sprite{.anchor = {0.5, 1}},
            .animations = {pose("stand", 0.16, {0, 1, 2, 3, 4, 5}), pose("run", 0.05, {6, 7, 8, 9, 10, 11, 12, 13}),
                           pose("rise", 1, {14}), pose("fall", 1, {15})},
            .playback = {"stand"}};
  }

  static Rect box_at(Vec2 feet) { return {feet.x - 20, feet.y - 46, 40, 46}; }

  /// Comes before the body moves. True if it jumps.
  bool run(Body& body, const Input& input) {
    const double keys = input.held(Key::right, Key::d, Key::pad_right) - input.held(Key::left, Key::a, Key::pad_left);
    const double steer = std::clamp(keys + input.left_stick.x, -1.0, 1.0), grip = acceleration * input.seconds;
    body.velocity.x += std::clamp(steer * run_speed - body.velocity.x, -grip, grip);
    if (steer != 0) facing_ = steer < 0 ? -1 : 1;
    body.drop_through = input.held(Key::down, Key::s, Key::pad_down);

    const auto jump = [](const Keys& set) { return set(Key::space, Key::up, Key::w, Key::pad_a); };
    since_ground_ = body.contacts.ground ? 0 : since_ground_ + input.seconds;
    since_asked_ = jump(input.pressed) ? 0 : since_asked_ + input.seconds;
    const bool jumps = since_ground_ < grace && since_asked_ < grace;
    if (jumps) launch(body, jump_speed, false);
    if (jump(input.released) && body.velocity.y < 0 && !thrown_) body.velocity.y /= 2;

    // Half of the pull before the move and half after: a jump is then as high at any frame rate.
    body.velocity.y += gravity * input.seconds / 2;
    return jumps;
  }

  /// Comes after it.
  void settle(Scene& scene, Body& body, double seconds) const {
    const bool stands = static_cast<bool>(body.contacts.ground);
    if (!stands) body.velocity.y += gravity * seconds / 2;
    const char* in_air = body.velocity.y < 0 ? "rise" : "fall";
    const char* on_ground = std::abs(body.velocity.x) > 30 ? "run" : "stand";
    if (const char* pose = stands ? on_ground : in_air; scene.playing(body.node) != pose) scene.play(body.node, pose);
    const double lean = stands ? (heading(body.contacts.ground_normal) + 90) * 0.8 : 0;
    scene.set_rotation(body.node, lean);
    scene.set_scale(body.node, {facing_, 1});
  }

  /// Letting go of the key cuts a jump short, but not a throw.
  void launch(Body& body, double speed, bool thrown = true) {
    body.velocity.y = -speed;
    thrown_ = thrown;
    since_ground_ = since_asked_ = grace;
  }

  [[nodiscard]] double facing() const { return facing_; }

 private:
  static constexpr double run_speed = 400, acceleration = 3200, gravity = 2600, jump_speed = 1040;
  /// A jump still counts this long before landing or after leaving a ledge, which feels fairer than the truth.
  static constexpr double grace = 0.1;

  double facing_ = 1, since_ground_ = grace, since_asked_ = grace;
  bool thrown_ = false;
};

}  // namespace games
