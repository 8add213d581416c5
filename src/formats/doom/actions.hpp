#pragma once

#include <diorama/mover.hpp>

#include "formats/doom/map.hpp"

namespace diorama::doom {

/// A height, for a sector. All but the first two are among its neighbours'.
enum class Goal : std::uint8_t {
  own_floor,
  own_ceiling,
  lowest_floor,  ///< Its own, if that is lower still.
  highest_floor,
  next_floor_up,
  next_floor_down,
  lowest_ceiling,
  highest_ceiling,
};

/// How a special moves a sector.
struct Movement {
  Mover::Moves moves = Mover::Moves::floor;
  Goal goal = Goal::own_floor;
  double beyond = 0;    ///< Added to the goal.
  double speed = 1;     ///< Units a tic.
  double wait = 0;      ///< Tics before it goes back; 0 if it stays.
  bool stairs = false;  ///< Goes on through a row of sectors, each `beyond` the last.
};

/// What a line's special does to floors and ceilings, and what sets it off.
struct Action {
  Movement movement{};
  std::optional<int> tag{};  ///< Of the sectors. None for the one behind the line.
  Trigger::When when = Trigger::When::used;
  bool once = false;
};

/// None for any other special. Keys are ignored, and what DOOM has shot is a switch.
std::optional<Action> action_of(const Linedef& line, bool hexen_specials);

}  // namespace diorama::doom
