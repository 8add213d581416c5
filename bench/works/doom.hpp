#pragma once

#include <filesystem>

#include "race.hpp"

namespace diorama::bench {

/// A player turns anticlockwise on the spot, a degree a frame, in a DOOM map where nothing moves.
struct DoomTurn {
  static constexpr int views = 360;
  /// The port's player stands for this long before frame 0.
  static constexpr int idle_tics = 2;

  std::filesystem::path wad{};
  std::string map{};
  std::optional<Vec2> place{};  ///< If set, frame 0 looks east from here, and not from the map's start.
};

Contender dsda_doom(const DoomTurn& turn, Size frame);

}  // namespace diorama::bench
