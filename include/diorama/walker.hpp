/// @file
/// Walking, climbing and falling in a first-person level, and finding its floors.

#pragma once

#include <cstdint>
#include <diorama/scene.hpp>
#include <diorama/scene_stamp.hpp>
#include <optional>

namespace diorama {

/// A node of a first-person level, or one cell, area or line of it. With no node, the environment's floor or ceiling.
struct LevelPart {
  NodeId node{};                ///< The node; `NodeId{}` for the environment's floor or ceiling.
  std::optional<Point> cell{};  ///< The cell, if the node is a `Grid`.
  std::optional<int> area{};    ///< An index in the node's `Sectors::areas`, if the part is an area.
  std::optional<int> line{};    ///< An index in the node's `Sectors::lines`, if the part is a line.
  friend bool operator==(const LevelPart&, const LevelPart&) = default;
};

/// The space over one floor. Heights are the world's.
struct Storey {
  double floor = 0;                 ///< The height of its floor.
  std::optional<double> ceiling{};  ///< The height of its ceiling; none in the open.
  LevelPart part{};                 ///< The cell, area or node whose floor it is.
};

/// At a point, the storey that holds `height`: that of the highest floor at or below it, or of the one in which it is
/// buried. With no height, the storey in which a camera with no `feet` stands.
Storey storey_at(const Scene& scene, Vec2 point, std::optional<double> height = {});

namespace detail {
/// How a walker's last move left it. If the game has put it elsewhere since, its ground no longer carries it.
struct Footing {
  SceneStamp stamp{};
  double feet = 0;
};
}  // namespace detail

/// An upright cylinder that walks in a first-person level. The defaults suit a `unit` of 64.
struct Walker {
  Vec2 position{};        ///< Where it stands, in the world.
  double feet = 0;        ///< The height of its feet, in the world.
  Vec2 velocity{};        ///< Pixels a second. It is what the walker tries to do, and `move` leaves it as it is.
  double rise = 0;        ///< Pixels a second, upward. To jump, set it while there is a `ground`.
  double radius = 16;     ///< How near its centre comes to a wall, in the world's pixels.
  double height = 56;     ///< How tall it is. It stops at any lower opening.
  double step = 24;       ///< The tallest ledge that it walks up or down without a jump.
  double gravity = 1200;  ///< What `rise` loses each second while it is in the air.
  NodeId ignore{};        ///< Passes through this node and its descendants.
  std::optional<LevelPart> ground{};  ///< What it stood on after its last move; none in the air.
  std::uint32_t mask = ~0U;           ///< Meets only the nodes that are in one of these groups.
  NodeId node{};  ///< The node that shows it, which `advance` keeps at its feet. It passes through this too.
  detail::Footing footing{};  ///< Kept by `move` from one call to the next; not part of the API.
};

/// Moves `walker` for `seconds`. It slides along what is in its way, climbs, falls and rides its ground up and down.
/// It passes through nothing at any speed, and first steps out of whatever it starts in.
void move(const Scene& scene, Walker& walker, double seconds);

}  // namespace diorama
