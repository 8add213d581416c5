#include "works/maze.hpp"

#include "support/pictures.hpp"
#include "works/lights.hpp"
#include "works/props.hpp"
#include "works/works.hpp"

namespace diorama::bench {
namespace {

Vec2 centre_of(Point cell) { return Vec2{cell.x + 0.5, cell.y + 0.5} * Maze::unit; }

/// Digs depth first between the cells with odd coordinates, and records each move.
void dig(Maze& maze) {
  const auto open = [&](Point cell) { maze.cells[cell.y * Maze::side + cell.x] = 0; };
  std::vector<Point> trail{{31, 31}};
  while (!trail.empty()) {
    const Point here = trail.back();
    open(here);
    maze.walk.push_back(here);
    std::vector<Point> ways;
    for (const Point to :
         {Point{here.x - 2, here.y}, {here.x + 2, here.y}, {here.x, here.y - 2}, {here.x, here.y + 2}}) {
      if (std::min(to.x, to.y) > 0 && std::max(to.x, to.y) < Maze::side - 1 && maze.at(to.x, to.y) != 0) {
        ways.push_back(to);
      }
    }
    if (ways.empty()) {
      trail.pop_back();
      continue;
    }
    trail.push_back(ways[noise(maze.walk.size()) % ways.size()]);
    open({(here.x + trail.back().x) / 2, (here.y + trail.back().y) / 2});
  }
}

Texture grate() {
  return Texture{
      test::paint({64, 64}, [](int x, int y) { return x % 16 < 4 || y % 32 < 4 ? rgb(0x8090a0) : transparent; })};
}

Scene maze_scene(const Maze& maze) {
  Grid grid{{Maze::side, Maze::side}};
  for (int y = 0; y < Maze::side; ++y) {
    for (int x = 0; x < Maze::side; ++x) {
      if (maze.at(x, y) != 0) grid.set({x, y}, {.wall = maze.walls[maze.at(x, y) - 1]});
    }
  }
  Scene scene;
  scene.settings().environment = {.unit = Maze::unit, .floor = maze.floor, .ceiling = maze.ceiling, .fog = Maze::fog};
  scene.add({.name = "maze", .drawable = std::move(grid)}).value();
  return scene;
}

Race walk_through(Scene scene, const Maze& maze, const Setup& setup) {
  return diorama_race(std::move(scene), setup, [maze](Scene&, int frame) { return maze.camera(frame); });
}

Race against_plain_maze(Scene scene, const Maze& maze, const Setup& setup, bool same_picture) {
  Race race = walk_through(std::move(scene), maze, setup);
  if (setup.rivals) race.rivals = {as_rival(walk_through(maze_scene(maze), maze, setup), "plain maze", same_picture)};
  return race;
}

}  // namespace

Maze::Maze()
    : walls{bricks(rgb(0xb05040)), bricks(rgb(0x909098)), bricks(rgb(0x5070b0)), bricks(rgb(0xb09050))},
      floor(bricks(rgb(0x707860))),
      ceiling(bricks(rgb(0x806858))) {
  for (int i = 0; i < side * side; ++i) cells[i] = 1 + noise(i % side / 4, i / side / 4) % walls.size();
  dig(*this);
  for (int y = 1; y < side - 2; ++y) {
    for (int x = 1 + y % 2; x < side - 2; x += 2) {
      if (at(x, y) == 0 || noise(x, y, 1) % 3 == 0) continue;
      cells[y * side + x] = 0;
      if (noise(x, y, 2) % 2 == 0) gaps.push_back({x, y});
    }
  }
  // Pillars that stand free go too, which leaves rooms and long views.
  for (int y = 2; y < side - 2; y += 2) {
    for (int x = 2; x < side - 2; x += 2) {
      if (at(x - 1, y) + at(x + 1, y) + at(x, y - 1) + at(x, y + 1) == 0) cells[y * side + x] = 0;
    }
  }
}

FirstPersonCamera Maze::camera(int frame) const {
  constexpr int frames_per_move = 16;
  const std::size_t move = frame / frames_per_move % (walk.size() - 1);
  const Vec2 from = centre_of(walk[move]), to = centre_of(walk[move + 1]);
  // A little off the middle of the corridor, where many samples would lie exactly on the edges of texels.
  return {.position = from + (to - from) * (frame % frames_per_move) / frames_per_move + Vec2{3.3, 1.7},
          .angle = 5 + 2.3 * frame};
}

Race plain_maze(const Setup& setup) {
  const Maze maze;
  Race race = walk_through(maze_scene(maze), maze, setup);
  if (setup.rivals) {
    race.rivals = {in_columns(setup, std::bind_front(textbook_caster, maze, setup.size)),
                   llvmpipe_maze(maze, setup.size, setup.threads)};
  }
  race.likeness = Likeness::resampled;
  return race;
}

Race furnished_maze(const Setup& setup) {
  const Maze maze;
  Scene scene = maze_scene(maze);
  const std::array<Cell, 3> furniture{Cell{.door = bricks(rgb(0x30a0a0)), .open = 0.4},
                                      Cell{.wall = grate(), .see_through = true},
                                      Cell{.wall = maze.walls[0], .height = 20}};
  Grid& grid = *scene.edit<Grid>(scene.find("maze"));
  for (std::size_t i = 0; i < maze.gaps.size(); ++i) grid.set(maze.gaps[i], furniture[i % furniture.size()]);

  const Texture ball = soft_disc(32, rgb(0xf0c040));
  for (int i = 0; i < 500; ++i) {
    const Vec2 corner{noise(i, 1) % 2 == 0 ? -20.0 : 20.0, noise(i, 2) % 2 == 0 ? -20.0 : 20.0};
    scene.add({.position = centre_of(maze.walk[noise(i) % maze.walk.size()]) + corner, .drawable = Sprite{ball}})
        .value();
  }
  return against_plain_maze(std::move(scene), maze, setup, false);
}

Race surrounded_maze(const Setup& setup, const Drawable& thing) {
  const Maze maze;
  Scene scene = maze_scene(maze);
  const Vec2 middle = centre_of({Maze::side / 2, Maze::side / 2});
  for (int i = 0; i < 10'000; ++i) {
    const double distance = Maze::side * Maze::unit * (0.8 + noise(i, 1) * 0x1p-31);
    scene.add({.position = middle + direction(noise(i, 2) * 0x1p-32 * 360) * distance, .drawable = thing}).value();
  }
  return against_plain_maze(std::move(scene), maze, setup, true);
}

Race lit_maze(const Setup& setup) {
  const Maze maze;
  Scene scene = maze_scene(maze);
  const std::vector<NodeId> lights = add_lights(scene, 2 * Maze::unit, 4 * Maze::unit);
  Race race = diorama_race(std::move(scene), setup, [maze, lights](Scene& lit, int frame) {
    const FirstPersonCamera camera = maze.camera(frame);
    keep_in_view(lit, lights, camera, frame, [&](Vec2 way) {
      constexpr double stride = 8;
      for (int steps = 1;; ++steps) {
        const Vec2 cell = (camera.position + way * (stride * steps)) / Maze::unit;
        if (maze.at(static_cast<int>(cell.x), static_cast<int>(cell.y)) != 0) return stride * (steps - 1);
      }
    });
    return camera;
  });
  if (setup.rivals) race.rivals = {as_rival(walk_through(maze_scene(maze), maze, setup), "unlit", false)};
  return race;
}

Race wolfenstein(const Setup& setup) {
  Scene scene = load(folder_from("DIORAMA_WOLF")).value();
  const FirstPersonCamera start = scene.settings().first_person_camera;
  Race race = diorama_race(std::move(scene), setup, [start](Scene&, int frame) {
    FirstPersonCamera camera = start;
    camera.angle += 1.2 * frame;
    return camera;
  });
  if (setup.rivals) race.rivals = {frame_copy(setup.size)};
  return race;
}

}  // namespace diorama::bench
