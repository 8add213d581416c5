// Wheels are children of their chassis, so moving the chassis moves them. Behind it, depth alone gives the parallax.
// Writes vehicle0.png to vehicle3.png.

#include <diorama/diorama.hpp>
#include <numbers>
#include <string>

#include "paint.hpp"

using namespace diorama;

namespace {

constexpr double wheel_radius = 12;

Sprite hills(Color color, int height) {
  const Texture image = paint(360, height + 40, [&](int x, int y) {
    return y > 20 + 13 * direction(x).y + 6 * direction(3 * x + height).y ? color : transparent;
  });
  return {.image = image, .anchor = {0, 1}, .repeat = Repeat::x, .keep_size = true};
}

Sprite wheel() {
  return {paint(24, 24, [](int x, int y) {
    const Vec2 at{x - 11.5, y - 11.5};
    if (length(at) > 8) return length(at) > wheel_radius ? transparent : rgb(0x23202e);
    return std::abs(at.x) < 1 || std::abs(at.y) < 1 ? rgb(0xf4ead5) : rgb(0x6b6478);
  })};
}

}  // namespace

int main() {
  Scene scene;
  scene.settings().background = rgb(0xf6d6a8);
  const Texture fields =
      paint(64, 64, [](int x, int y) { return rgb((x / 32 + y / 8) % 2 == 0 ? 0x6f9a52 : 0x7fab5c); });
  scene.add({.depth = 8, .drawable = hills(rgb(0xd9a79c), 60)}).value();
  scene.add({.depth = 5, .drawable = hills(rgb(0x9b8aa6), 36)}).value();
  scene.add({.depth = 3, .drawable = hills(rgb(0x4f7a6b), 8)}).value();
  scene.add({.drawable = Ground{.image = fields, .near = 0.4, .far = 3}}).value();

  const NodeId chassis = *scene.add({.drawable = Rectangle{{88, 18}, rgb(0xd1463d), {0.5, 1}}});
  scene.add(chassis, {.position = {-30, -34}, .drawable = Rectangle{{48, 16}, rgb(0xd1463d)}}).value();
  scene.add(chassis, {.position = {-6, -31}, .drawable = Rectangle{{20, 12}, rgb(0xcfe8ef)}}).value();
  const NodeId rear = *scene.add(chassis, {.position = {-27, 0}, .drawable = wheel()});
  const NodeId front = *scene.add(chassis, {.position = {27, 0}, .drawable = wheel()});

  Renderer renderer;
  Image frame{480, 270};
  for (int i = 0; i < 4; ++i) {
    const double driven = 100.0 * i;
    scene.set_position(chassis, {driven, -wheel_radius});
    for (const NodeId id : {rear, front}) scene.set_rotation(id, driven / wheel_radius * 180 / std::numbers::pi);
    scene.update();

    renderer.draw(scene, SideCamera{.position = {driven + 40, -70}}, frame).value();
    save_png(frame, "vehicle" + std::to_string(i) + ".png").value();
  }
}
