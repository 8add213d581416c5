/// @file
/// Sliding doors and push walls of grids. For lifts and switches too, see movers.hpp.

#pragma once

#include <diorama/collision.hpp>
#include <diorama/scene.hpp>
#include <optional>
#include <span>
#include <vector>

namespace diorama {

/// One cell of one grid node.
struct GridCell {
  NodeId node{};  ///< The node whose drawable is the `Grid`.
  Point cell{};   ///< The column and row in that grid.
  friend bool operator==(GridCell, GridCell) = default;
};

/// The door, open or shut, or the pushable wall that someone at `position` looks at, within `reach` cells.
std::optional<GridCell> usable_cell(const Scene& scene, Vec2 position, double angle, double reach = 1.5);

/// The timing of sliding doors and push walls.
struct DoorOptions {
  double slide_seconds = 0.6;  ///< How long a door takes to open or close all the way.
  double wait_seconds = 4;     ///< How long an open door waits before it closes; may be infinite.
  double push_seconds = 1;     ///< How long a pushed wall takes to cross one cell.
  int push_cells = 2;          ///< How many cells a pushed wall goes if nothing stops it.
};

/// Works the doors and push walls of one scene over time. To lock a door, do not `use` it:
///
///     if (auto door = usable_cell(scene, eye, angle); door && !locked(*door)) doors.use(scene, *door, eye);
///     doors.advance(scene, seconds, bodies);
///     scene.update(now);
///
/// Given another scene, or an older copy of its own, it starts afresh, and takes over any wall that is in mid-push.
class Doors {
 public:
  /// Starts with nothing in motion. `options` hold for every door and push wall.
  explicit Doors(const DoorOptions& options = {}) : options_(options) {}

  /// Opens a door, closes one that is open or opening, or pushes a wall away from the world point `from`. While it
  /// slides, a wall is a child of its grid, one cell large; it can be pushed only once. False if nothing will move.
  bool use(Scene& scene, GridCell target, Vec2 from);
  /// Lets `seconds` pass. Nothing closes on or slides into one of `bodies`. True if the scene changed.
  bool advance(Scene& scene, double seconds, std::span<const Circle> bodies = {});
  /// True while anything slides or waits to close, so that `advance` has work to do.
  [[nodiscard]] bool busy() const { return !doors_.empty() || !walls_.empty(); }

 private:
  friend class Movers;
  friend struct MachineryAccess;
  struct Door {
    GridCell place{};
    bool opening = true;
    double waited = 0;
  };
  struct PushedWall {
    GridCell place{};  // The cell that it is leaving.
    NodeId block{};
    Point step{};
    int cells_left = 0;
    double progress = 0;  // Toward the next cell, from 0 to 1.
  };

  /// As `use` for a door, but it never closes one. False if nothing new will move.
  bool open(Scene& scene, GridCell target);
  void attach(const Scene& scene);
  void adopt(const Scene& scene, NodeId block);
  bool push(Scene& scene, GridCell target, Vec2 from);
  [[nodiscard]] bool can_go_on(const Scene& scene, const PushedWall& wall) const;
  // These return true if the scene changed, and clear a door or a wall that has come to rest.
  bool advance_door(Scene& scene, Door& door, double seconds, std::span<const Circle> bodies) const;
  bool advance_wall(Scene& scene, PushedWall& wall, double seconds, std::span<const Circle> bodies) const;

  DoorOptions options_;
  std::vector<Door> doors_;
  std::vector<PushedWall> walls_;
  detail::SceneStamp stamp_;
};

}  // namespace diorama
