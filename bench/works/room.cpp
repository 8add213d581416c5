#include "works/props.hpp"
#include "works/works.hpp"

namespace diorama::bench {
namespace {

/// Colours rather than images, which would hide the cost of the cells behind that of the texels.
Race turn_in_room(const Setup& setup, int side, const std::string& kinds, std::unordered_map<char, Cell> legend) {
  std::vector<std::string> rows(side, std::string(side, '#'));
  for (int y = 1; y < side - 1; ++y) {
    for (int x = 1; x < side - 1; ++x) rows[y][x] = kinds[noise(x, y) % kinds.size()];
  }
  legend['#'] = {.wall = rgb(0xaa4422)};
  Scene scene;
  scene.settings().environment = {.floor = rgb(0x707070), .ceiling = rgb(0x383838)};
  scene.add({.drawable = Grid{rows, legend}}).value();
  const double middle = side * scene.settings().environment.unit / 2 + 20;
  return diorama_race(std::move(scene), setup, [middle](Scene&, int frame) {
    return FirstPersonCamera{.position = {middle, middle}, .angle = 3.6 * frame};
  });
}

}  // namespace

Race varied_room(const Setup& setup, int side, Variety variety) {
  const std::string kinds = variety == Variety::light ? "abcdefgh" : "ab";
  std::unordered_map<char, Cell> legend;
  for (const char kind : kinds) {
    if (variety == Variety::light) legend[kind].light = 0.3 + 0.08 * (kind - 'a');
    if (variety == Variety::floor) legend[kind].floor = rgb(kind == 'a' ? 0x208020 : 0x806020);
  }
  Race race = turn_in_room(setup, side, kinds, legend);
  if (setup.rivals) race.rivals = {as_rival(turn_in_room(setup, side, ".", {}), "plain room", false)};
  return race;
}

}  // namespace diorama::bench
