#include "works/edits.hpp"

#include "tables.hpp"

namespace diorama::bench {

Table edit_table() {
  Table table{"edits", "Queries, edits and loads"};
  const auto add = [&](const std::string& name, const std::string& title, const Work& work, double most, int frames) {
    table.rows.push_back({name, title, {.size = {320, 200}}, Timed{work, as_long(most), frames}});
  };
  const auto with = [](auto work, auto choice) { return [=](const Setup& setup) { return work(setup, choice); }; };

  add("actors-overlaps", "`overlaps` for each of 1,600 moving actors", with(moving_actors, Query::overlaps), 3, 60);
  add("actors-move", "the same with `move`", with(moving_actors, Query::move), 3, 60);
  add("actors-slide", "the same with `slide`", with(moving_actors, Query::slide), 3, 60);
  add("actors-ray", "the same with `cast_ray`", with(moving_actors, Query::ray), 3, 60);
  add("actors-side-ray", "the same with `cast_side_ray`", with(moving_actors, Query::side_ray), 3, 60);
  add("actors-pick", "the same with `pick`", with(moving_actors, Query::pick), 3, 60);
  add("worst-side", "the worst frame at 320x200 among 200,000 sprites, a few changing", with(worst_frame, View::side),
      20, 9);
  add("worst-first-person", "the same in first person", with(worst_frame, View::first_person), 20, 9);
  add("erase-rows", "erasing 512x512 tiles by rows", with(erase_tiles, false), 3, 9);
  add("erase-scattered", "the same in a scattered order", with(erase_tiles, true), 3, 9);
  add("set-light", "`set_light` on each of 1024x1024 cells", light_cells, 2, 9);
  add("find", "`find` for each of 20,000 nodes", find_nodes, 3, 9);
  add("shared-tileset", "a world of 500 maps that share 1,000 tiles with shapes", shared_tileset, 2, 9);
  add("check-levels", "checking 200 LDtk levels in first person", check_levels, 2, 9);
  return table;
}

}  // namespace diorama::bench
