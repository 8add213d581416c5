// A fountain that has always run, and a firework that starts at second 60. Neither is stepped: each particle is worked
// out from the time and a seed. Writes particles.png.

#include <diorama/diorama.hpp>

#include "paint.hpp"

using namespace diorama;

int main() {
  const Emitter fountain{.image = disc(5, white),
                         .rate = 300,
                         .life = {1.4, 1.8},
                         .angle = {-100, -80},
                         .speed = {130, 170},
                         .gravity = {0, 180},
                         .scale = {0.4, 1},
                         .colors = {white, rgb(0x58a8f0), {40, 70, 200, 0}}};
  const Emitter firework{.burst = 400,
                         .start = 60,
                         .life = {1, 1.5},
                         .speed = {20, 110},
                         .drag = 1,
                         .gravity = {0, 20},
                         .scale = 2,
                         .colors = {white, rgb(0xffc040), {255, 60, 40, 0}}};

  Scene scene;
  scene.settings().background = rgb(0x14122b);
  scene.add({.position = {-80, 70}, .drawable = fountain}).value();
  scene.add({.position = {70, -15}, .blend = Blend::add, .drawable = firework}).value();
  scene.update(60.7);

  Image frame{320, 180};
  Renderer{}.draw(scene, SideCamera{}, frame).value();
  save_png(frame, "particles.png").value();
}
