/// @file
/// Rays and lines of sight in a first-person level, and where its camera shows a point.

#pragma once

#include <cstdint>
#include <diorama/scene.hpp>
#include <limits>
#include <optional>

namespace diorama {

/// The part of a first-person level that something met.
enum class Surface : std::uint8_t {
  wall,     ///< A wall of a grid or of sectors.
  door,     ///< A grid's sliding panel.
  segment,  ///< A thin `Wall` that is a node of its own.
  sprite,   ///< A sprite, a rectangle or a text.
  floor,    ///< A floor, or the top of a wall.
  ceiling,  ///< A ceiling, the environment's too.
  upper,    ///< The step between two ceilings.
  middle,   ///< What hangs in an opening between two areas.
  lower,    ///< The step between two floors.
};

/// Where a ray runs, and what it passes through.
struct RayOptions {
  double range = std::numeric_limits<double>::infinity();  ///< How far it reaches, in the world's pixels.
  /// The height at which it starts; unless set, half a `unit` above the lowest floor there.
  std::optional<double> height{};
  bool sprites = true;  ///< False passes through all sprites, rectangles and text.
  bool holes = true;    ///< False stops at clear texels too, such as the gaps of a grate.
  NodeId ignore{};      ///< Passes through this node and its descendants, such as the shooter.
  double pitch = 0;     ///< For `cast_ray`: degrees from -90 to 90; positive is upward.
  /// For `line_of_sight`: the height at which it ends. Unless set, that is `height`, or with neither half a `unit`
  /// above the floor there.
  std::optional<double> to_height{};
  std::uint32_t mask = ~0U;  ///< Meets only the nodes that are in one of these groups.
};

/// Where a ray met something.
struct RayHit {
  NodeId node{};                    ///< The node that it met; none for the environment's floor or ceiling.
  Surface surface = Surface::wall;  ///< What kind of surface it met.
  double distance = 0;              ///< How far it went, along the ray.
  Vec2 point{};                     ///< Where it ended, in the world.
  Vec2 normal{};            ///< Of length 1, toward the side that the ray came from. Zero on a floor or a ceiling.
  Point cell{};             ///< The cell, if the node is a grid.
  Face face = Face::north;  ///< Which side of a grid's wall, door or step it met.
  Vec2 uv{};                ///< Where on the image, from 0 to 1 rightward and downward.
  Point texel{};            ///< Where on the image, in texels.
  double height = 0;        ///< The height of `point`.
  double normal_up = 0;     ///< 1 on something level that is met from above, -1 from below, and else 0.
  /// For sectors: the index of the area whose floor or ceiling it is, or else of the one before the line.
  std::optional<int> area{};
  std::optional<int> line{};  ///< For sectors: the index in `Sectors::lines` of the line that it met, if any.
};

/// The first visible surface along a ray at `angle` degrees; none if that is the sky, or out of range. Sprites turn to
/// face it. Costs what is on the way.
std::optional<RayHit> cast_ray(const Scene& scene, Vec2 from, double angle, const RayOptions& options = {});

/// True if no wall, door, floor or ceiling hides `to` from `from`. Sprites never do.
bool line_of_sight(const Scene& scene, Vec2 from, Vec2 to, const RayOptions& options = {});

/// Frees a camera that stands in a wall, has its nose against one, or is lost outside the level. It gives the same
/// camera in the nearest open cell or area, facing open space. None if it needs no help, or if there is no such place.
std::optional<FirstPersonCamera> out_of_wall(const Scene& scene, FirstPersonCamera camera);

/// Where the first-person camera shows something.
struct Projection {
  Vec2 pixel{};         ///< Its place in the frame, which may lie outside.
  double distance = 0;  ///< How far it is along the camera's forward direction.
  double scale = 0;     ///< How many of the frame's pixels wide one pixel of the world looks there.
};

/// Where the first-person camera shows a world `point` at `height`, hidden or not. None if it is behind the camera.
std::optional<Projection> project(const Scene& scene, const FirstPersonCamera& camera, Size frame, Vec2 point,
                                  double height = 0);

}  // namespace diorama
