#pragma once

#include <diorama/diorama.hpp>
#include <diorama/input.hpp>

namespace games {
using namespace diorama;

/// All that a game is given. None of it needs a window, so a test can play the game.
struct Setup {
  std::filesystem::path assets{}, saves{};
  Mixer mixer{};
};

/// What a game asks of its window after each frame.
struct Wishes {
  bool mouse = false;  ///< Captured, to look round with.
  bool typing = false;
  bool restart = false;
};

}  // namespace games
