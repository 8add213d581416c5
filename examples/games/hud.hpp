#pragma once

#include <algorithm>
#include <diorama/scene.hpp>
#include <string>

namespace games {
using namespace diorama;

/// A line of status and a banner, for both games. Its space is 720 tall, with the origin in the middle of the frame.
struct Hud {
  explicit Hud(Scene& scene)
      : root(*scene.add({.name = "hud", .screen = true})),
        status(add_label(scene, -330)),
        banner(add_label(scene, -190)) {}

  void show(Scene& scene, Size frame, const std::string& status_text, const std::string& banner_text) const {
    const double scale = std::min(frame.height / 720.0, frame.width / 960.0);
    scene.set_matrix(root, Affine::from({frame.width / 2.0, frame.height / 2.0}, 0, {scale, scale}));
    write(scene, status, status_text);
    write(scene, banner, banner_text);
  }

  /// Text on a dark plate.
  struct Label {
    NodeId plate, text;
  };
  NodeId root;
  Label status, banner;

 private:
  [[nodiscard]] Label add_label(Scene& scene, double y) const {
    const Rectangle dark{.size = {1, 1}, .color = {18, 15, 40, 200}, .anchor = {0.5, 0.5}};
    const NodeId plate = *scene.add(root, {.position = {0, y}, .scale = {3, 3}, .layer = 1, .drawable = dark});
    return {plate, *scene.add(plate, {.drawable = Text{.anchor = {0.5, 0.5}, .align = Align::center}})};
  }

  static void write(Scene& scene, Label label, const std::string& text) {
    const Size size = Font{}.measure(text);
    scene.set_visible(label.plate, !text.empty());
    scene.edit<Rectangle>(label.plate)->size = {size.width + 12.0, size.height + 4.0};
    scene.edit<Text>(label.text)->text = text;
  }
};

}  // namespace games
