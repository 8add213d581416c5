// What is under the mouse? Picking agrees with the picture to the texel, whatever the depth or the camera.

#include <diorama/diorama.hpp>
#include <iostream>

#include "paint.hpp"

using namespace diorama;

int main() {
  Scene scene;
  scene.add({.name = "moon", .position = {160, 0}, .depth = 4, .drawable = Sprite{disc(200, white)}}).value();
  scene.add({.name = "ball", .position = {60, 0}, .drawable = Sprite{disc(32, rgb(0xd1463d))}}).value();
  scene.update();

  const auto report = [&](const Camera& camera, Point mouse) {
    if (const auto picked = pick(scene, camera, {320, 180}, mouse)) {
      std::cout << scene.name(picked->node) << " at texel " << picked->texel.x << ", " << picked->texel.y << '\n';
    } else {
      std::cout << "nothing\n";
    }
  };
  report(SideCamera{}, {220, 90});
  report(SideCamera{}, {205, 75});  // A clear corner of the ball's image, through which the moon shows.
  report(SideCamera{}, {20, 20});
  report(FirstPersonCamera{.fov = 90}, {160, 130});
}
