#pragma once

#include <algorithm>
#include <array>

#include "../../paint.hpp"
#include "../passing.hpp"

namespace games {

/// A fighting stage for two: a floor that runs into the scene, a camera that holds both, a rig with named animations
/// for each fighter, and a gamepad or one side of the keyboard for each player.
class Duel {
 public:
  struct Fighter {
    NodeId node{};
    Key left{}, right{}, punch{};
    int health = 5;
    bool landed = false;  ///< Its punch has struck already.
  };

  explicit Duel(const Setup& setup) : mixer_(setup.mixer) {
    build_stage();
    fighters_ = {Fighter{add_fighter(-60, rgb(0xe8563f)), Key::a, Key::d, Key::s},
                 Fighter{add_fighter(60, rgb(0x2fb5ab)), Key::left, Key::right, Key::down}};
    scene_.update();
  }

  void update(const Input& input, Size frame) {
    for (std::size_t player = 0; player < 2; ++player) {
      if (!over()) fight(fighters_[player], fighters_[1 - player], input, input.pads[player]);
    }
    restart_ = over() && input.pressed(Key::enter, Key::pad_start);
    const auto pips = [](const Fighter& fighter) { return std::string(fighter.health, '#'); };
    scene_.edit<Text>(score_)->text =
        over() ? "K.O.  Enter plays again" : pips(fighters_[0]) + "  vs  " + pips(fighters_[1]);
    clear_passed(scene_);
    scene_.advance(input.seconds);

    const std::array heads{scene_.position(fighters_[0].node) - Vec2{0, 42},
                           scene_.position(fighters_[1].node) - Vec2{0, 42}};
    camera_ =
        frame_targets(camera_, frame, heads, input.seconds, {.margin = {60, 60}, .min_zoom = 0.7, .max_zoom = 1.3});
    mixer_.set_listener(camera_);
  }

  Result<> draw(Renderer& renderer, ImageView frame) const { return renderer.draw(scene_, camera_, frame); }

  [[nodiscard]] Wishes wishes() const { return {.restart = restart_}; }
  [[nodiscard]] bool over() const { return fighters_[0].health == 0 || fighters_[1].health == 0; }
  [[nodiscard]] const Scene& scene() const { return scene_; }
  [[nodiscard]] const Fighter& fighter(std::size_t player) const { return fighters_[player]; }

 private:
  static constexpr double half_width = 200;

  void build_stage() {
    scene_.settings().background = rgb(0x664c96);
    const Texture flags = paint(40, 16, [](int x, int y) { return rgb((x < 20) == (y < 8) ? 0xd9a08a : 0xb07a70); });
    scene_.add({.drawable = Ground{.image = rgb(0x173a4d), .near = 0.3, .far = 9}}).value();
    const Ground floor{.image = flags, .near = 0.6, .far = 1.8, .period = 0.3, .width = 2 * half_width + 40};
    scene_.add({.position = {-half_width - 20, 0}, .drawable = floor}).value();
    scene_
        .add({.position = {-800, -400},
              .depth = 12,
              .drawable = Sprite{.image = disc(36, rgb(0xffc670)), .keep_size = true}})
        .value();
    for (const double depth : {1.8, 3.0, 5.0}) {
      for (int post = -5; post < 5; ++post) {
        const Rectangle pillar{{16, 130}, rgb(depth < 2 ? 0x1f1d47 : 0x383572), {0.5, 1}};
        scene_.add({.position = {(post + 0.5) * 130, 0}, .depth = depth, .drawable = pillar}).value();
      }
    }
  }

  NodeId add_fighter(double x, Color color) {
    const auto turn = [](const char* part, std::vector<Keyframe> keys, Loop loop = Loop::once) {
      return Track{.channel = Channel::rotation, .keys = std::move(keys), .loop = loop, .target = part};
    };
    const auto stride = [&](const char* leg, double swing) {
      return turn(leg, {{0, 0}, {0.1, swing}, {0.3, -swing}, {0.4, 0}}, Loop::repeat);
    };
    const NodeId fighter = *scene_.add(
        {.position = {x, 0},
         .tint = color,
         .animations = {
             {"guard", {turn("torso", {{0, 0, Easing::sine}, {0.5, 4}}, Loop::ping_pong)}},
             {"walk", {stride("near leg", 25), stride("far leg", -25)}},
             {"punch",
              {turn("torso/arm", {{0, -30}, {0.08, -95}, {0.15, -95}, {0.3, -30}}),
               turn("torso", {{0, 0}, {0.08, 14}, {0.3, 0}})}},
             {"reel",
              {turn("torso", {{0, 0}, {0.05, -25}, {0.3, 0}}), {Channel::flash_a, {{0, 0}, {0.01, 255}, {0.3, 0}}}}},
             {"fall", {{Channel::rotation, {{0, 0, Easing::in}, {0.4, x < 0 ? -85.0 : 85.0}}}}}}});
    const auto limb = [](Vec2 size, std::uint32_t grey) { return Rectangle{size, rgb(grey * 0x010101), {0.5, 0}}; };
    scene_.add(fighter, {.name = "far leg", .position = {-4, -24}, .drawable = limb({7, 24}, 140)}).value();
    scene_.add(fighter, {.name = "near leg", .position = {4, -24}, .drawable = limb({7, 24}, 190)}).value();
    const NodeId torso = *scene_.add(
        fighter, {.name = "torso", .position = {0, -22}, .drawable = Rectangle{{16, 26}, rgb(0xe0e0e0), {0.5, 1}}});
    scene_.add(torso, {.position = {1, -33}, .drawable = Sprite{disc(15, white)}}).value();
    const NodeId arm =
        *scene_.add(torso, {.name = "arm", .position = {2, -21}, .rotation = -30, .drawable = limb({6, 22}, 170)});
    scene_.add(arm, {.name = "fist", .position = {0, 24}, .drawable = Sprite{disc(10, white)}}).value();
    return fighter;
  }

  void fight(Fighter& self, Fighter& foe, const Input& input, const Gamepad& pad) {
    const double x = scene_.position(self.node).x, foe_x = scene_.position(foe.node).x, facing = foe_x > x ? 1 : -1;
    scene_.set_scale(self.node, {facing, 1});
    const std::string doing = scene_.playing(self.node);
    if ((doing == "punch" || doing == "reel") && !scene_.finished(self.node)) {
      const Vec2 fist = scene_.world(scene_.find("fist", self.node)).origin();
      if (doing == "punch" && !self.landed && std::abs(fist.x - foe_x) < 14) strike(self, foe, fist);
    } else if (input.pressed(self.punch) || pad.pressed(Key::pad_a, Key::pad_x)) {
      self.landed = false;
      scene_.play(self.node, "punch");
    } else {
      const double steer =
          input.axis(self.left, self.right) + pad.axis(Key::pad_left, Key::pad_right) + pad.left_stick.x;
      const double to = std::clamp(x + std::clamp(steer, -1.0, 1.0) * 90 * input.seconds, -half_width, half_width);
      if ((foe_x - to) * facing >= 32) scene_.set_position(self.node, {to, 0});
      if (const char* pose = steer != 0 ? "walk" : "guard"; doing != pose) scene_.play(self.node, pose);
    }
  }

  void strike(Fighter& self, Fighter& foe, Vec2 fist) {
    self.landed = true;
    scene_.play(foe.node, --foe.health > 0 ? "reel" : "fall");
    mixer_.play(thud_, {.position = fist});
    add_burst(scene_, {.position = fist},
              {.burst = 14, .life = {0.15, 0.35}, .speed = {40, 140}, .scale = 2, .colors = {white, rgb(0xffc670)}});
  }

  static Sound thud() {
    std::vector<float> samples(3000);
    for (std::size_t i = 0; i < samples.size(); ++i) {
      const double left = 1 - static_cast<double>(i) / 3000;
      samples[i] = static_cast<float>(0.6 * left * direction(5400 * (1 - left * left)).y);
    }
    return *make_sound(samples, 22050);
  }

  Mixer mixer_;
  Sound thud_ = thud();
  Scene scene_;
  NodeId score_ =
      *scene_.add({.position = {160, 12}, .screen = true, .drawable = Text{.anchor = {0.5, 0.5}, .outline_width = 1}});
  std::array<Fighter, 2> fighters_;
  SideCamera camera_{.position = {0, -42}, .resolution = Size{320, 180}, .fit = true};
  bool restart_ = false;
};

}  // namespace games
