#include "tables.hpp"

#include <fmt/core.h>

#include <array>

#include "memory.hpp"
#include "works/props.hpp"
#include "works/works.hpp"

namespace diorama::bench {
namespace {

Goal as_fast(double factor = 0) { return {Goal::Kind::times_as_fast, factor}; }
Goal as_long(double factor = 0) { return {Goal::Kind::times_as_long, factor}; }

/// Work of the main table, which the other tables measure in other ways.
struct Headline {
  std::string name, title;
  Work work;
  std::array<Goal, 2> goals;  ///< On one thread and on two.
};

Work parallax_work(int layers, double zoom = 1, Filter filter = Filter::nearest) {
  return [=](const Setup& setup) { return parallax(setup, layers, zoom, filter); };
}

std::vector<Headline> headlines() {
  std::vector<Headline> all{
      {"parallax", "8 parallax layers", parallax_work(8), {as_fast(5), as_fast(8)}},
      {"zoom-nearest", "8 layers at zoom 1.3, nearest", parallax_work(8, 1.3), {as_fast(8), as_fast(14)}},
      {"zoom-linear", "8 layers at zoom 1.3, linear", parallax_work(8, 1.3, Filter::linear), {as_fast(7), as_fast(12)}},
  };
  struct Map {
    std::string name, file;
  };
  for (const Map& map :
       {Map{"desert", "tiled/tiled-examples/examples/desert.tmx"},
        Map{"sewers", "tiled/tiled-examples/examples/sewers.tmx"}, Map{"sunnyland", "art/sunnyland/maps/level1.tmj"}}) {
    for (const int zoom : {1, 4}) {
      all.push_back({fmt::format("tiles-{}-{}x", map.name, zoom),
                     fmt::format("the {} tile map at {}x", map.name, zoom),
                     [=](const Setup& setup) { return tile_map(setup, map.file, zoom); },
                     {as_fast(4), as_fast(7)}});
    }
  }
  all.push_back({"maze", "a textured maze with fog", plain_maze, {as_fast(4.5), as_fast(8)}});
  all.push_back({"maze-furnished",
                 "the maze with 500 sprites, doors, grates and low walls",
                 furnished_maze,
                 {as_long(2), as_long()}});
  all.push_back({"wolfenstein", "Wolfenstein 3D's first level", wolfenstein, {as_long(3.5), as_long()}});
  return all;
}

Table main_table() {
  Table table{"main", "Whole frames at 1920x1080"};
  for (const Headline& line : headlines()) {
    for (const int threads : {1, 2}) {
      table.rows.push_back({line.name, line.title, {.threads = threads}, Timed{line.work, line.goals[threads - 1]}});
    }
  }
  return table;
}

Table size_table() {
  Table table{"sizes", "Other sizes of frame"};
  for (const Headline& line : headlines()) {
    for (const Size size : {Size{320, 200}, {1280, 720}, {3840, 2160}}) {
      const std::string text = fmt::format("{}x{}", size.width, size.height);
      for (const int threads : {1, 2}) {
        table.rows.push_back({fmt::format("{}@{}", line.name, text),
                              fmt::format("{}, {}", line.title, text),
                              {size, threads},
                              Timed{line.work, {line.goals[0].kind}, size.width > 1920 ? 100 : 300}});
      }
    }
  }
  return table;
}

Table small_frame_table() {
  Table table{"small", "A second thread on a frame of 320x200"};
  for (const Headline& line : headlines()) {
    const auto against_one_thread = [work = line.work](const Setup& setup) {
      Race race = work(setup.alone());
      Setup single = setup.alone();
      single.threads = 1;
      if (setup.rivals) race.rivals = {as_rival(work(single), "1 thread", true)};
      return race;
    };
    table.rows.push_back(
        {"small-" + line.name, line.title, {{320, 200}, 2}, Timed{against_one_thread, as_long(1.1), 3000}});
  }
  return table;
}

Table layer_table() {
  Table table{"layers", "More and fewer parallax layers"};
  for (int count = 1; count <= 64; count *= 2) {
    table.rows.push_back({fmt::format("layers-{}", count),
                          fmt::format("{} {}", count, count == 1 ? "layer" : "layers"),
                          {},
                          Timed{parallax_work(count), as_fast(), 100}});
  }
  return table;
}

Table cell_table() {
  Table table{"cells", "A room whose cells differ"};
  for (const int side : {64, 1024}) {
    for (const Variety variety : {Variety::light, Variety::floor}) {
      const char* what = variety == Variety::light ? "light" : "floor";
      const auto work = [=](const Setup& setup) { return varied_room(setup, side, variety); };
      table.rows.push_back({fmt::format("cells-{}-{}", what, side),
                            fmt::format("a different {0} in each of {1}x{1} cells", what, side),
                            {},
                            Timed{work, as_long(3), 100}});
    }
  }
  return table;
}

Table light_table() {
  const auto from_the_side = [](bool bright_sky) {
    return Timed{[=](const Setup& setup) { return lit_parallax(setup, bright_sky); },
                 {Goal::Kind::frame_copies_more, 4}};
  };
  return {"lights",
          "Sixteen moving lights at 1920x1080",
          {{"lights-maze", "in the maze", {}, Timed{lit_maze, as_long(2)}},
           {"lights-sectors", "in a hall of sectors", {}, Timed{lit_hall, as_long(2)}},
           {"lights-side", "on 8 parallax layers", {}, from_the_side(false)},
           {"lights-side-sky", "the same before a full-bright sky", {}, from_the_side(true)}}};
}

Sprite small_sprite() { return {soft_disc(32, white)}; }

Table world_table() {
  const auto with = [](Race (*work)(const Setup&, const Drawable&), const Drawable& thing) {
    return [=](const Setup& setup) { return work(setup, thing); };
  };
  const Wall segment{{0, 0}, {40, 30}, bricks(white)};
  const Grid hut{{"##", "# "}, {{'#', {.wall = segment.image}}}};
  return {
      "worlds",
      "Large worlds",
      {{"huge-map", "panning a map of 4096x4096 cells", {}, Timed{huge_tile_map, as_long(1.3)}},
       {"crowded-world", "one view among 200,000 sprites", {}, Timed{crowded_world, as_long(1.3)}},
       {"unseen-walls", "10,000 wall segments out of sight", {}, Timed{with(surrounded_maze, segment), as_long(1.3)}},
       {"unseen-sprites",
        "10,000 sprites out of sight",
        {},
        Timed{with(surrounded_maze, small_sprite()), as_long(1.3)}},
       {"unseen-grids", "10,000 grids out of sight", {}, Timed{with(surrounded_maze, hut), as_long(1.3)}},
       {"root", "moving the root of 1,000,000 nodes", {}, Timed{with(move_root, {}), as_fast(10), 40}},
       {"root-sprites", "the same with a sprite on each", {}, Timed{with(move_root, small_sprite()), as_fast(10), 40}},
       {"leaf", "moving a leaf of 1,000,000 nodes 1,000 times", {}, Timed{move_leaf, as_long(1.3)}},
       {"discs", "50,000 moving discs that change order", {}, Timed{discs, as_fast(3), 40}}}};
}

Table command_table() {
  return {"command",
          "The whole command",
          {{"whole",
            "`render --whole` on the Tiled maps of the corpus",
            {.threads = 2},
            Timed{whole_command, as_fast(3), 5}}}};
}

Amount peak_megabytes(const Work& work, const Setup& setup) {
  const Race race = work(setup.alone());
  for (int frame = 0; frame < 300; ++frame) race.diorama.step(frame);
  return {peak_resident_bytes() / 1e6, 1.5 * race.image_bytes / 1e6 + 30};
}

Table memory_table() {
  Table table{"memory", "Memory"};
  for (const Headline& line : headlines()) {
    const auto peak = [work = line.work](const Setup& setup) { return peak_megabytes(work, setup); };
    table.rows.push_back({"memory-" + line.name, line.title, {.threads = 2}, Weighed{peak, "MB at the peak"}});
  }
  const auto per_node = [](const Drawable& drawable) {
    return Weighed{[=](const Setup&) { return Amount{bytes_per_node(drawable), 250}; }, "bytes a node"};
  };
  const Weighed per_cell{[](const Setup&) { return Amount{bytes_per_cell(), 8}; }, "bytes a cell"};
  table.rows.push_back({"memory-cells", "a map of 4096x4096 cells", {}, per_cell});
  table.rows.push_back({"memory-nodes", "1,000,000 nodes", {}, per_node({})});
  table.rows.push_back({"memory-sprites", "1,000,000 sprites", {}, per_node(small_sprite())});
  return table;
}

}  // namespace

std::vector<Table> all_tables() {
  return {main_table(),  size_table(),  small_frame_table(), layer_table(), cell_table(),
          light_table(), world_table(), command_table(),     memory_table()};
}

}  // namespace diorama::bench
