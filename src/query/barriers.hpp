#pragma once

#include <diorama/doors.hpp>
#include <diorama/walker.hpp>
#include <functional>
#include <vector>

#include "core/segment.hpp"
#include "query/node_filter.hpp"
#include "scene/volume.hpp"

namespace diorama {

/// Something in a first-person body's way: all the world within `radius` of a segment, between two heights.
struct Barrier {
  enum class Kind : std::uint8_t {
    wall,       ///< A walker steps up on one that is low enough.
    fence,      ///< No walker steps up on it: a pillar, a door, a line that blocks, or the edge of a ceiling.
    ledge,      ///< The edge of a floor. It is a wall to walkers, and nothing to a body with no height.
    open_door,  ///< It stops nothing.
  };

  Segment segment{};
  double radius = 0;  ///< Above 0 only for a sprite.
  LevelPart part{};
  Kind kind = Kind::wall;
  double bottom = 0, top = 0;
  std::optional<std::array<double, 2>> floors{};  ///< On each side of a ledge, or of the edge of a ceiling.

  [[nodiscard]] bool touches(const Circle& body) const {
    return segment.distance_to(body.center) < radius + body.radius - 2 * contact_slop;
  }
};

enum class Ledges : bool { without, with };

/// Replaces `barriers` with at least those that touch `area`.
void gather_barriers(const Scene& scene, const Rect& area, const NodeFilter& filter, Ledges ledges,
                     std::vector<Barrier>& barriers);

/// May change a cell's or an area's heights from those that it has now.
using VolumeEditor = std::function<void(const LevelPart&, Volume&)>;

/// The same with ledges, and right for a body anywhere in `area` rather than at its middle.
void gather_barriers_for_route(const Scene& scene, const Rect& area, const NodeFilter& filter, const VolumeEditor& edit,
                               std::vector<Barrier>& barriers);

/// True if `point` lies in a grid's wall cell that has some of itself between two heights.
bool is_in_wall(const Scene& scene, Vec2 point, const NodeFilter& filter, double bottom = -infinity,
                double top = infinity);

/// From coordinates in which a grid's cells are 1 wide.
Affine cells_to_world(const Scene& scene, NodeId grid);

/// The whole panel of a cell's door, in those coordinates.
Segment door_panel(const Grid& grid, Point cell);

bool stands_on(const Circle& body, const Segment& segment);
/// True if some of `body` is in the `area` that `to_world` places.
bool stands_in(const Circle& body, const Affine& to_world, const Rect& area);

}  // namespace diorama
