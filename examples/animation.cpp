// Keyframes move a node and a clip changes its picture. Both are pure functions of the time, so any moment can be
// drawn in any order. Writes animation.png, with nine moments laid over one another.

#include <diorama/diorama.hpp>

#include "paint.hpp"

using namespace diorama;

int main() {
  // A sheet of four cells, in which a coin turns edge on and back.
  const Texture sheet = paint(4 * 24, 24, [](int x, int y) {
    const double width = 3 + 4.5 * std::abs(x / 24 - 2);
    const double from_middle = length({(x % 24 - 11.5) / width, (y - 11.5) / 12});
    if (from_middle > 1) return transparent;
    return rgb(from_middle > 0.7 ? 0xc9862b : 0xf7cf4f);
  });
  const Track hop{Channel::y, {{0, 60, Easing::out}, {1, -60, Easing::in}, {2, 60}}, Loop::repeat};

  Scene scene;
  scene
      .add({.position = {-120, 0},
            .drawable = Sprite{Art::from_sheet(sheet, {24, 24}, 0.25)},
            .animation = {.tracks = {hop}, .velocity = {120, 0}}})
      .value();

  Renderer renderer;
  Image frame{320, 180};
  for (int moment = 0; moment <= 8; ++moment) {
    scene.update(moment * 0.25);
    renderer.draw(scene, SideCamera{}, frame, {.overlay = moment > 0}).value();
  }
  save_png(frame, "animation.png").value();
}
