// A body runs up a ramp, off its end and into a wall, with a camera following it. Prints what it touches.

#include <diorama/diorama.hpp>
#include <iostream>

using namespace diorama;

int main() {
  Scene scene;
  const NodeId level = *scene.add({.solid = true});
  const Shape wedge{.form = Shape::Form::polygon, .points = {{0, 0}, {120, -60}, {120, 0}}};
  scene.add(level, {.name = "floor", .drawable = Rectangle{{640, 16}}}).value();
  scene.add(level, {.name = "ramp", .position = {100, 0}, .shapes = {wedge}}).value();
  scene.add(level, {.name = "wall", .position = {600, -200}, .drawable = Rectangle{{40, 200}}}).value();
  scene.update();

  Body runner{.box = {20, -24, 12, 24}};
  SideCamera camera;
  const FollowOptions following{.dead_zone = {40, 60}, .limits = scene.bounds()};
  constexpr double seconds = 1.0 / 60;
  while (!runner.contacts.right) {
    const NodeId ground = runner.contacts.ground;
    runner.velocity = {150, runner.velocity.y + 900 * seconds};
    advance(scene, runner, seconds);
    camera = follow(camera, {320, 180}, runner.box.center(), seconds, following);

    if (runner.contacts.ground == ground) continue;
    std::cout << (runner.contacts.ground ? "on the " + scene.name(runner.contacts.ground) : "in the air") << '\n';
  }
  std::cout << "at the " << scene.name(runner.contacts.right) << ", seen from x = " << std::lround(camera.position.x)
            << '\n';
}
