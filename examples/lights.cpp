// Coloured lights over a dark ambient colour, whose shadows the pillars cast, and a guard who flashes as if he were
// hit. Writes lights.png.

#include <diorama/diorama.hpp>

#include "paint.hpp"

using namespace diorama;

int main() {
  const Texture bricks = paint(32, 32, [](int x, int y) {
    const int along = x + y / 8 * 8;
    return rgb(y % 8 == 0 || along % 16 == 0 ? 0x6a625c : 0xb0a498 - 0x080808 * ((along % 32 / 16 + y / 8 * 2) % 3));
  });
  const Texture flags =
      paint(32, 32, [](int x, int y) { return rgb(x % 16 == 0 || y % 16 == 0 ? 0x686460 : 0x94908a); });

  Scene scene;
  scene.settings().ambient = rgb(0x1c2030);
  scene.settings().environment = {.floor = flags, .ceiling = flags};
  const Grid crypt{{"#########",  //
                    "#       #",  //
                    "#   # # #",  //
                    "#       #",  //
                    "#  #  ###",  //
                    "#       #",  //
                    "#########"},
                   {{'#', {.wall = bricks}}}};
  scene.add({.drawable = crypt}).value();

  // A flame gives light, and takes none.
  const auto add_flame = [&](Vec2 position, Color color) {
    const Light light{.color = color, .radius = 200, .intensity = 1.3};
    scene
        .add({.position = position,
              .elevation = 30,
              .drawable = Sprite{disc(5, color)},
              .light = light,
              .full_bright = true})
        .value();
  };
  add_flame({290, 236}, rgb(0xffb060));
  add_flame({470, 215}, rgb(0xff7040));
  add_flame({250, 80}, rgb(0x6090ff));

  const NodeId guard = scene.add({.position = {330, 206}, .drawable = Sprite{disc(24, rgb(0x808890))}}).value();
  scene.set_flash(guard, {255, 40, 40, 160});

  scene.update();
  Image frame{960, 540};
  Renderer{}.draw(scene, FirstPersonCamera{.position = {84, 268}, .angle = -22, .fov = 80}, frame).value();
  save_png(frame, "lights.png").value();
}
