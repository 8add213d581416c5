/// @file
/// Describes how the parts of a first-person level move, and what sets them off.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace diorama {

/// One way in which an area or a grid cell moves, as a door or a lift does. `Movers` runs it.
struct Mover {
  /// Which number of a cell or an area a mover changes.
  enum class Moves : std::uint8_t {
    floor,    ///< Its `floor_height`, as for a lift.
    ceiling,  ///< Its `ceiling_height`, as for a door that rises.
    door,     ///< The `open` of a cell, which slides its door.
  };

  Moves moves = Moves::floor;    ///< What it moves.
  double to = 0;                 ///< Where that goes: a height, or how far open.
  double speed = 64;             ///< By how much that changes each second.
  std::optional<double> wait{};  ///< Seconds before it goes back. Unless set, it stays.
  std::string tag{};             ///< What triggers know it by. All that share a tag move together.
  bool by_hand = true;           ///< Using the cell or the area starts it. False leaves it to triggers.

  friend bool operator==(const Mover&, const Mover&) = default;
};

/// Makes a switch, or a tripwire, of a line, a grid cell or a node.
struct Trigger {
  /// What sets a trigger off.
  enum class When : std::uint8_t {
    used,     ///< Someone uses it, as a switch.
    crossed,  ///< A walker crosses it, as a tripwire.
  };

  std::vector<std::string> tags{};  ///< It starts every mover in the scene whose `tag` is one of these.
  When when = When::used;           ///< What sets it off.
  bool once = false;                ///< It works only the first time.

  friend bool operator==(const Trigger&, const Trigger&) = default;
};

}  // namespace diorama
