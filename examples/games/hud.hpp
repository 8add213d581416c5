#pragma once

#include <algorithm>
#include <string>

#include "setup.hpp"

namespace games {

/// A line of status, a banner and a veil. It is a scene of its own, so it outlasts each level and is in no saved game.
/// Its space is 720 tall, with the origin in the middle of the frame.
struct Hud {
  static constexpr Color ink = rgb(0x120f28), cream = rgb(0xfff3d6);

  explicit Hud(const Setup& setup) : font(*load_font(setup.assets / "art/font.fnt")) {}

  void show(double seconds, const std::string& status_text, const std::string& banner_text) {
    scene.edit<Text>(status)->text = status_text;
    scene.edit<Text>(banner)->text = banner_text;
    scene.advance(seconds);
  }

  /// Covers the game in a colour, which then clears.
  void fade_from(Color color, double seconds) {
    scene.edit<Rectangle>(veil)->color = color;
    scene.play(veil, {{Track{Channel::opacity, {{0, 1}, {seconds, 0}}}}});
  }

  Result<> draw(Renderer& renderer, ImageView frame) const {
    const SideCamera camera{.zoom = std::min(frame.size.height / 720.0, frame.size.width / 960.0)};
    return renderer.draw(scene, camera, frame, {.filter = Filter::linear, .overlay = true});
  }

  Font font;
  Scene scene;
  NodeId veil = *scene.add({.opacity = 0, .drawable = Rectangle{.size = {9000, 9000}, .anchor = {0.5, 0.5}}});
  NodeId status = add_label(-325, 0.6), banner = add_label(-190, 0.85);

 private:
  NodeId add_label(double y, double scale) {
    const Text label{.font = font,
                     .color = cream,
                     .anchor = {0.5, 0.5},
                     .align = Align::center,
                     .outline_width = 4,
                     .outline_color = ink};
    return *scene.add({.position = {0, y}, .scale = {scale, scale}, .layer = 1, .drawable = label});
  }
};

}  // namespace games
