#pragma once

#include <cstdint>
#include <diorama/scene.hpp>
#include <limits>
#include <optional>

namespace diorama {

/// The part of a first-person level that something met.
enum class Surface : std::uint8_t {
  wall,     ///< Of a grid or of sectors.
  door,     ///< A grid's sliding panel.
  segment,  ///< A `Wall`.
  sprite,
  floor,  ///< Also the top of a wall.
  ceiling,
  upper,   ///< The step between two ceilings.
  middle,  ///< What hangs in an opening between two areas.
  lower,   ///< The step between two floors.
};

struct RayOptions {
  double range = std::numeric_limits<double>::infinity();
  std::optional<double> height{};  ///< Where the ray starts; unless set, half a `unit` above the lowest floor there.
  bool sprites = true;             ///< False passes through them all.
  bool holes = true;               ///< False stops at clear texels too, such as the gaps of a grate.
  NodeId ignore{};                 ///< With its descendants: the shooter, or a group of scenery.
  double pitch = 0;                ///< For `cast_ray`: degrees from -90 to 90; positive is upward.
  /// For `line_of_sight`: where it ends; unless set, at `height`, or with neither half a `unit` above the floor there.
  std::optional<double> to_height{};
  std::uint32_t mask = ~0U;  ///< Meets only the nodes that are in one of these groups.
};

struct RayHit {
  NodeId node{};  ///< None for the environment's floor or ceiling.
  Surface surface = Surface::wall;
  double distance = 0;      ///< Along the ray.
  Vec2 point{};             ///< In the world.
  Vec2 normal{};            ///< Of length 1, toward the side that the ray came from. Zero on a floor or a ceiling.
  Point cell{};             ///< Of a grid.
  Face face = Face::north;  ///< Of a grid's wall, door or step.
  Vec2 uv{};                ///< Where on the image, from 0 to 1 rightward and downward.
  Point texel{};            ///< The same in texels.
  double height = 0;
  double normal_up = 0;       ///< 1 on something level that is met from above, -1 from below, and else 0.
  std::optional<int> area{};  ///< Of sectors: whose floor or ceiling it is, or else the one before the line.
  std::optional<int> line{};
};

/// The first visible surface along a ray; none if that is the sky. Sprites turn to face it. Costs what is on the way.
std::optional<RayHit> cast_ray(const Scene& scene, Vec2 from, double angle, const RayOptions& options = {});

/// True if no wall, door, floor or ceiling hides `to` from `from`. Sprites never do.
bool line_of_sight(const Scene& scene, Vec2 from, Vec2 to, const RayOptions& options = {});

/// For a camera that stands in a wall, has its nose against one, or is lost outside the level: the same camera in the
/// nearest open cell or area, facing open space. None if it needs no help, or if there is no such place.
std::optional<FirstPersonCamera> out_of_wall(const Scene& scene, FirstPersonCamera camera);

/// Where the first-person camera shows something.
struct Projection {
  Vec2 pixel{};         ///< May lie outside the frame.
  double distance = 0;  ///< Along the camera's forward direction.
  double scale = 0;     ///< The frame's pixels across for one of the world's, at that distance.
};

/// For a point at `height`, hidden or not. None if it is behind the camera.
std::optional<Projection> project(const Scene& scene, const FirstPersonCamera& camera, Size frame, Vec2 point,
                                  double height = 0);

}  // namespace diorama
