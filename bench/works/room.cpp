#include "works/props.hpp"
#include "works/works.hpp"

namespace diorama::bench {
namespace {

/// Cells that differ in one way.
std::vector<Cell> cells_of(Variety variety) {
  if (variety == Variety::floor) return {{.floor = rgb(0x208020)}, {.floor = rgb(0x806020)}};
  std::vector<Cell> cells(8);
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i].light = 0.3 + 0.08 * i;
  return cells;
}

/// Colours rather than images, which would hide the cost of the cells behind that of the texels.
Race turn_in_room(const Setup& setup, int side, const std::vector<Cell>& kinds, std::optional<Fog> fog = {}) {
  std::unordered_map<char, Cell> legend{{'#', {.wall = rgb(0xaa4422)}}};
  const auto letter = [](std::size_t kind) { return static_cast<char>('a' + kind); };
  for (std::size_t i = 0; i < kinds.size(); ++i) legend[letter(i)] = kinds[i];
  std::vector<std::string> rows(side, std::string(side, '#'));
  for (int y = 1; y < side - 1; ++y) {
    for (int x = 1; x < side - 1; ++x) rows[y][x] = letter(noise(x, y) % kinds.size());
  }
  Scene scene;
  scene.settings().environment = {.floor = rgb(0x707070), .ceiling = rgb(0x383838), .fog = fog};
  scene.add({.drawable = Grid{rows, legend}}).value();
  const double middle = side * scene.settings().environment.unit / 2 + 20;
  return diorama_race(std::move(scene), setup, [middle](Scene&, int frame) {
    return FirstPersonCamera{.position = {middle, middle}, .angle = 3.6 * frame};
  });
}

}  // namespace

Race varied_room(const Setup& setup, int side, Variety variety) {
  Race race = turn_in_room(setup, side, cells_of(variety));
  if (setup.rivals) race.rivals = {as_rival(turn_in_room(setup, side, {Cell{}}), "plain room", false)};
  return race;
}

Race fogged_room(const Setup& setup) {
  const auto room = [&](int side) { return turn_in_room(setup, side, cells_of(Variety::light), Fog{.end = 512}); };
  Race race = room(1024);
  if (setup.rivals) race.rivals = {as_rival(room(64), "64x64 cells", false)};
  return race;
}

}  // namespace diorama::bench
