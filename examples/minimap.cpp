// The side camera draws a first-person level as its map, so a minimap is a second camera in a corner of the frame.
// Writes minimap.png.

#include <diorama/diorama.hpp>

#include "paint.hpp"

using namespace diorama;

int main() {
  const Texture bricks = paint(
      32, 32, [](int x, int y) { return y % 8 == 0 || (x + y / 8 * 8) % 16 == 0 ? rgb(0x4a3b40) : rgb(0xb0654f); });
  const Grid level{
      {"#########",  //
       "#   #   #",  //
       "#   D   #",  //
       "# o ### #",  //
       "#       #",  //
       "#########"},
      {{'#', {.wall = bricks}}, {'o', {.wall = rgb(0x7fab5c), .height = 16}}, {'D', {.door = rgb(0x3f7fa8)}}}};

  Scene scene;
  scene.settings().environment = {.floor = rgb(0x5c5560), .ceiling = rgb(0x2b2733), .shade = 0.75};
  scene.add({.drawable = level}).value();
  const FirstPersonCamera eye{.position = {90, 280}, .angle = -32};
  // A marker where the eye stands, which only the map can see.
  scene.add({.position = eye.position, .rotation = eye.angle, .drawable = Rectangle{{36, 18}, white, {0.5, 0.5}}})
      .value();
  scene.update();

  Renderer renderer;
  Image frame{480, 270};
  renderer.draw(scene, eye, frame).value();
  const SideCamera above{.position = scene.bounds().value_or(Rect{}).center(), .zoom = 0.1875};
  renderer.draw(scene, above, frame.view().part({364, 8, 108, 72}), {.hud = false}).value();
  save_png(frame, "minimap.png").value();
}
