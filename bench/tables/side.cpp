#include <fmt/core.h>

#include "tables/headlines.hpp"
#include "works/works.hpp"

namespace diorama::bench {

Table side_table() {
  Table table{"side", "Harder views for the side camera, at 1920x1080"};
  const auto add = [&](const std::string& name, const std::string& title, const Work& work, Goal goal) {
    table.rows.push_back({name, title, {}, Timed{work, goal, 100}});
    table.rows.push_back({name, title, {.threads = 2}, Timed{work, {goal.kind}, 100}});
  };
  add("half-clear", "8 parallax layers, half clear", half_clear_parallax, as_fast(3.5));

  struct View {
    std::string name, title;
    SideCamera camera;
    double most_copies;
  };
  for (const View& view :
       {View{"turned", "turned by 5 degrees", {.angle = 5}, 10}, View{"reduced", "at zoom 0.15", {.zoom = 0.15}, 16}}) {
    const auto random = [camera = view.camera](const Setup& setup) { return random_tiles_under(setup, camera); };
    add(view.name + "-random", "random tiles of 16x16, " + view.title, random, as_long(view.most_copies));
    for (const NamedMap& map : real_maps()) {
      const auto work = [=](const Setup& setup) { return tile_map_under(setup, map.file, view.camera); };
      add(view.name + "-" + map.name, fmt::format("the {} tile map, {}", map.name, view.title), work,
          as_long(view.most_copies));
    }
  }
  return table;
}

}  // namespace diorama::bench
