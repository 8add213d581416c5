#pragma once

#include <array>

#include "race.hpp"

namespace diorama::bench {

/// A closed maze with loops and rooms in it, and a walk through it.
struct Maze {
  static constexpr int side = 64, unit = 64;
  static constexpr Fog fog{rgb(0x182028), 64, 1024};

  Maze();
  /// 0 for an open cell, or the wall's image, counting from 1.
  [[nodiscard]] int at(int x, int y) const { return cells[y * side + x]; }
  /// Walks an eighth of a cell a frame, while it turns.
  [[nodiscard]] FirstPersonCamera camera(int frame) const;

  std::array<std::uint8_t, std::size_t{side} * side> cells{};
  std::vector<Point> walk{};
  std::vector<Point> gaps{};  ///< Half of the openings that make loops. The walk passes through none.
  std::vector<Texture> walls{};
  Texture floor{}, ceiling{};
};

Contender textbook_caster(const Maze& maze, Size frame, Region part);
Contender llvmpipe_maze(const Maze& maze, Size frame, int threads);

}  // namespace diorama::bench
