#include "stopwatch.hpp"
#include "works/edits.hpp"

namespace diorama::bench {
namespace {

/// Fills a layer and erases it again, and gives the time of one of the two.
Contender tile_setter(std::string name, bool scattered, std::uint32_t timed_tile) {
  const auto time = std::make_shared<double>();
  const auto step = [=](int /*frame*/) {
    constexpr std::uint32_t side = 512;
    TileLayer layer{{}, std::make_shared<std::vector<Tile>>(1, Tile{.image = white})};
    for (const std::uint32_t tile : {1U, 0U}) {
      const Stopwatch stopwatch;
      for (std::uint32_t i = 0; i < side * side; ++i) {
        const std::uint32_t cell = scattered ? i * 0x9e3779b1U % (side * side) : i;
        layer.set({static_cast<int>(cell % side), static_cast<int>(cell / side)}, {tile});
      }
      if (tile == timed_tile) *time = stopwatch.milliseconds();
    }
  };
  return {.name = std::move(name), .step = step, .own_time = [=] { return *time; }};
}

Contender cell_lighter(std::string name, int side, int grids) {
  return {std::move(name), [=](int /*frame*/) {
            for (int round = 0; round < grids; ++round) {
              Grid grid{Size{side, side}};
              for (int i = 0; i < side * side; ++i) grid.set_light({i % side, i / side}, 0.5);
            }
          }};
}

Contender node_finder(std::string name, int nodes, int rounds) {
  const auto scene = std::make_shared<Scene>();
  for (int i = 0; i < nodes; ++i) scene->add({.name = std::to_string(i)}).value();
  return {std::move(name), [=](int /*frame*/) {
            for (int i = 0; i < nodes * rounds; ++i) static_cast<void>(scene->find(std::to_string(i % nodes)));
          }};
}

}  // namespace

Race erase_tiles(const Setup& setup, bool scattered) {
  Race race{.diorama = tile_setter("Diorama", scattered, 0)};
  if (setup.rivals) race.rivals = {tile_setter("filling", scattered, 1)};
  return race;
}

Race light_cells(const Setup& setup) {
  Race race{.diorama = cell_lighter("Diorama", 1024, 1)};
  if (setup.rivals) race.rivals = {cell_lighter("16 grids of 256x256", 256, 16)};
  return race;
}

Race find_nodes(const Setup& setup) {
  Race race{.diorama = node_finder("Diorama", 20'000, 1)};
  if (setup.rivals) race.rivals = {node_finder("2,000 nodes, 10 times", 2000, 10)};
  return race;
}

}  // namespace diorama::bench
