#pragma once

#include <cstdint>
#include <diorama/scene.hpp>
#include <limits>
#include <optional>

namespace diorama {

/// The part of a first-person level that something met.
enum class Surface : std::uint8_t { wall, door, segment, sprite };

struct RayOptions {
  double range = std::numeric_limits<double>::infinity();
  std::optional<double> height{};  ///< The ray runs level at this height; half the environment's `unit` unless set.
  bool sprites = true;             ///< False passes through them all.
  bool holes = true;               ///< False stops at clear texels too, such as the gaps of a grate.
  NodeId ignore{};                 ///< With its descendants: the shooter, or a group of scenery.
};

struct RayHit {
  NodeId node{};
  Surface surface = Surface::wall;
  double distance = 0;
  Vec2 point{};   ///< In the world.
  Vec2 normal{};  ///< Of length 1, toward the side that the ray came from.
  Point cell{};   ///< Of a grid's wall or door, as is `face`.
  Face face = Face::north;
  Vec2 uv{};      ///< Where on the image, from 0 to 1 rightward and downward.
  Point texel{};  ///< The same in texels.
};

/// The first visible grid wall, door, `Wall` or sprite along a ray. Sprites turn to face it. Costs what is on the way.
std::optional<RayHit> cast_ray(const Scene& scene, Vec2 from, double angle, const RayOptions& options = {});

/// True if no wall or door hides `to` from `from`. Sprites never do.
bool line_of_sight(const Scene& scene, Vec2 from, Vec2 to, const RayOptions& options = {});

/// Where the first-person camera shows something.
struct Projection {
  Vec2 pixel{};         ///< May lie outside the frame.
  double distance = 0;  ///< Along the camera's forward direction.
  double scale = 0;     ///< The frame's pixels across for one of the world's, at that distance.
};

/// For a point `height` above the floor, hidden or not. None if it is behind the camera.
std::optional<Projection> project(const Scene& scene, const FirstPersonCamera& camera, Size frame, Vec2 point,
                                  double height = 0);

}  // namespace diorama
