#include "tables/headlines.hpp"

#include <fmt/core.h>

#include "works/works.hpp"

namespace diorama::bench {

Work parallax_work(int layers, double zoom, Filter filter) {
  return [=](const Setup& setup) { return parallax(setup, layers, zoom, filter); };
}

std::vector<NamedMap> real_maps() {
  return {{"desert", "tiled/tiled-examples/examples/desert.tmx"},
          {"sewers", "tiled/tiled-examples/examples/sewers.tmx"},
          {"sunnyland", "art/sunnyland/maps/level1.tmj"}};
}

std::vector<Headline> headlines() {
  std::vector<Headline> all{
      {"parallax", "8 parallax layers", parallax_work(8), as_fast(5)},
      {"zoom-nearest", "8 layers at zoom 1.3, nearest", parallax_work(8, 1.3), as_fast(8)},
      {"zoom-linear", "8 layers at zoom 1.3, linear", parallax_work(8, 1.3, Filter::linear), as_fast(9)},
  };
  for (const NamedMap& map : real_maps()) {
    for (const int zoom : {1, 4}) {
      all.push_back({fmt::format("tiles-{}-{}x", map.name, zoom), fmt::format("the {} tile map at {}x", map.name, zoom),
                     [=](const Setup& setup) { return tile_map(setup, map.file, zoom); }, as_fast(4)});
    }
  }
  all.push_back({"maze", "a textured maze with fog", plain_maze, as_fast(4.5), 3});
  all.push_back(
      {"maze-furnished", "the maze with 500 sprites, doors, grates and low walls", furnished_maze, as_long(2)});
  all.push_back({"wolfenstein", "Wolfenstein 3D's first level", wolfenstein, as_long(2.5)});
  return all;
}

std::vector<Headline> doom_headlines() {
  const auto turn = [](const char* map, std::optional<Vec2> place) {
    return [=](const Setup& setup) { return freedoom(setup, map, place); };
  };
  return {{"doom-map12", "Freedoom's MAP12, at its start", turn("MAP12", {}), as_fast(2)},
          {"doom-e2m2", "Freedoom's E2M2, at 412,-67", turn("E2M2", Vec2{412, -67}), as_fast(2)}};
}

std::vector<Headline> all_headlines() {
  std::vector<Headline> all = headlines();
  for (const Headline& line : doom_headlines()) all.push_back(line);
  return all;
}

}  // namespace diorama::bench
