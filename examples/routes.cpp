// A guard finds its way round a wall and through a door. Prints the route, and then walks it.

#include <diorama/diorama.hpp>
#include <iostream>

using namespace diorama;

int main() {
  Scene scene;
  const std::vector<std::string> rows{"#######",  //
                                      "# #   #",  //
                                      "# #D# #",  //
                                      "#   # #",  //
                                      "#######"};
  scene.add({.drawable = Grid{rows, {{'#', {.wall = white}}, {'D', {.door = white}}}}}).value();
  scene.update();

  Walker guard{.position = {96, 96}};
  std::optional<Route> route = find_route(scene, guard, {352, 224});
  if (!route) return 1;
  for (const Waypoint& point : route->points) {
    std::cout << (point.door ? "through the door to " : "to ") << std::lround(point.position.x) << ", "
              << std::lround(point.position.y) << '\n';
  }

  Movers movers;
  constexpr double seconds = 1.0 / 60;
  while (steer(*route, guard, 120, seconds)) {
    if (const auto door = route->points.front().door) movers.open(scene, *door);
    advance(scene, movers, guard, seconds);
  }
  std::cout << "there after " << std::lround(scene.time()) << " seconds\n";
}
