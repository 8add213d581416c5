#include <fmt/core.h>

#include "tables.hpp"
#include "works/props.hpp"
#include "works/works.hpp"

// What it costs for a scene to be varied, lit or large.

namespace diorama::bench {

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
  table.rows.push_back(
      {"cells-fog", "a wide level whose fog closes within ten cells", {}, Timed{fogged_room, as_long(1.5), 100}});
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

}  // namespace diorama::bench
