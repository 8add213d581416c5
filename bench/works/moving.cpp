#include <algorithm>
#include <ctime>

#include "works/edits.hpp"
#include "works/props.hpp"

namespace diorama::bench {
namespace {

void ask(const Scene& scene, NodeId actor, Query query) {
  const Vec2 at = scene.position(actor);
  Body body{.box = {at.x, at.y, 12, 24}, .velocity = {60, 60}, .ignore = actor};
  switch (query) {
    case Query::overlaps: static_cast<void>(overlaps(scene, body.box)); break;
    case Query::move: move(scene, body, 1.0 / 60); break;
    case Query::slide: static_cast<void>(slide(scene, {at, 8}, {1, 0}, actor)); break;
    case Query::ray: static_cast<void>(cast_ray(scene, at, 10, {.range = 300, .ignore = actor})); break;
    case Query::side_ray: static_cast<void>(cast_side_ray(scene, at, at + Vec2{50, 0}, {.ignore = actor})); break;
    case Query::pick: static_cast<void>(pick(scene, SideCamera{.position = at}, {320, 200}, {160, 90})); break;
  }
}

Contender asking_actors(std::string name, Query query, bool moving) {
  constexpr int side = 40;
  const auto place = [](int i, int frame) {
    const Point cell{i % side, i / side};
    return Vec2{cell.x * 128.0 + pan(frame + i, 60), cell.y * 128.0};
  };
  const auto scene = std::make_shared<Scene>();
  const Sprite sprite{.image = small_sprite().image, .radius = 8};
  std::vector<NodeId> actors(std::size_t{side} * side);
  for (int i = 0; i < std::ssize(actors); ++i) {
    actors[i] = scene->add({.position = place(i, 0), .solid = true, .drawable = sprite}).value();
    scene->set_shapes(actors[i], {{.box = {-6, -24, 12, 24}}});
  }
  scene->update();
  return {std::move(name), [=](int frame) {
            for (int i = 0; moving && i < std::ssize(actors); ++i) scene->set_position(actors[i], place(i, frame));
            scene->update();
            for (const NodeId actor : actors) ask(*scene, actor, query);
          }};
}

}  // namespace

Race moving_actors(const Setup& setup, Query query) {
  Race race{.diorama = asking_actors("Diorama", query, true)};
  if (setup.rivals) race.rivals = {asking_actors("standing", query, false)};
  return race;
}

Race worst_frame(const Setup& setup, View view) {
  constexpr std::uint32_t count = 200'000, reach = 28'000;
  const auto add = [sprite = small_sprite()](Scene& scene, std::uint32_t seed) {
    return scene.add({.position = {1.0 * (noise(seed, 1) % reach), 1.0 * (noise(seed, 2) % reach)}, .drawable = sprite})
        .value();
  };
  Scene scene;
  std::vector<NodeId> nodes(count);
  for (std::uint32_t i = 0; i < count; ++i) nodes[i] = add(scene, i);
  const Vec2 middle{reach / 2.0, reach / 2.0};
  // In first person the view would otherwise reach all the sprites.
  const Grid room{{"#####", "#   #", "#   #", "#   #", "#####"}, {{'#', {.wall = bricks(white)}}}};
  scene.add({.position = middle - Vec2{96, 160}, .drawable = room}).value();
  const auto advance = [=, seed = count](Scene& live, int /*frame*/) mutable -> Camera {
    for (const std::uint32_t end = seed + 10; seed < end; ++seed) {
      const NodeId moved = nodes[noise(seed, 3) % count];
      live.set_position(moved, live.position(moved) + Vec2{1, 0});
      live.remove(std::exchange(nodes[noise(seed, 4) % count], add(live, seed)));
    }
    if (view == View::side) return SideCamera{.position = middle};
    return FirstPersonCamera{.position = middle};
  };

  // Each step is a run of frames, and the rival only tells the median of that same run.
  struct Runs {
    std::map<int, double> medians;
    double told = 0;
  };
  const auto runs = std::make_shared<Runs>();
  const auto told = [runs] { return runs->told; };
  const auto run = [runs, draw = diorama_race(std::move(scene), setup, advance).diorama.step](int number) {
    std::vector<double> times(500);
    for (double& time : times) {
      const std::clock_t start = std::clock();  // By the wall clock, the worst frame is one that waited for a core.
      draw(number);
      time = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }
    std::ranges::sort(times);
    runs->medians[number] = times[times.size() / 2];
    runs->told = times.back();
  };
  const auto recall = [runs](int number) { runs->told = runs->medians[number]; };
  Race race{.diorama = {.name = "Diorama", .step = run, .own_time = told}};
  if (setup.rivals) race.rivals = {{.name = "the median", .step = recall, .own_time = told}};
  return race;
}

}  // namespace diorama::bench
