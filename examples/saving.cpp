// Saves a game while a secret wall is sliding, loads it, and lets the wall go on. Writes save.json.

#include <diorama/diorama.hpp>
#include <iostream>

using namespace diorama;

int main() {
  Scene scene;
  const Cell stone{.wall = white}, secret{.wall = white, .pushable = true};
  scene.add({.drawable = Grid{{"#######", "# X   #", "#######"}, {{'#', stone}, {'X', secret}}}}).value();
  scene.update();
  Walker hero{.position = {96, 96}};
  Movers movers;

  if (const auto wall = usable_part(scene, hero, 0)) movers.use(scene, *wall, hero.position);
  advance(scene, movers, hero, 0.5);
  save_game(scene, {.movers = movers, .walkers = {hero}, .data = Value::Object{{"secrets", 1}}}, "save.json").value();

  SavedGame saved = load_game("save.json").value();
  scene = std::move(saved.scene);
  movers = saved.state.movers;
  hero = saved.state.walkers.at(0);
  std::cout << "resumed at " << scene.time() << " s with " << saved.state.data["secrets"].integer() << " secret\n";

  while (movers.busy()) advance(scene, movers, hero, 0.25);
  if (const auto wall = cast_ray(scene, hero.position, 0)) {
    std::cout << "the wall stopped at x = " << wall->point.x << " at " << scene.time() << " s\n";
  }
}
