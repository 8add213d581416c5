#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace diorama {

/// One way in which an area or a grid cell moves, as a door or a lift does. `Movers` runs it.
struct Mover {
  enum class Moves : std::uint8_t { floor, ceiling, door };

  Moves moves = Moves::floor;    ///< `door` is the `open` of a cell.
  double to = 0;                 ///< A height, or how far open.
  double speed = 64;             ///< Of that number, a second.
  std::optional<double> wait{};  ///< Seconds before it goes back. Unless set, it stays.
  std::string tag{};             ///< What triggers know it by. All that share a tag move together.
  bool by_hand = true;           ///< False leaves it to triggers.

  friend bool operator==(const Mover&, const Mover&) = default;
};

/// Makes a switch, or a tripwire, of a line, a grid cell or a node.
struct Trigger {
  enum class When : std::uint8_t { used, crossed };

  std::vector<std::string> tags{};  ///< Of the movers that it starts.
  When when = When::used;
  bool once = false;

  friend bool operator==(const Trigger&, const Trigger&) = default;
};

}  // namespace diorama
