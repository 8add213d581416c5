/// @file
/// The side and first-person cameras, and conversions between the side camera's planes and its pixels.

#pragma once

#include <diorama/geometry.hpp>
#include <optional>
#include <variant>

namespace diorama {

namespace detail {
/// What `follow` remembers: the whole pixels by which its target is off the centre.
struct FollowLead {
  Vec2 pixels{};
  friend bool operator==(FollowLead, FollowLead) = default;
};
}  // namespace detail

/// A camera that looks at planes stacked in depth. A plane at depth 2 moves half as fast and looks half as large.
struct SideCamera {
  Vec2 position{};    ///< The point of the depth-1 plane at the centre of the frame.
  double zoom = 1;    ///< Scales every plane alike, as a lens does; above 0.
  double dolly = 0;   ///< The depth to which it has walked in, so that near planes grow faster than far ones.
  double angle = 0;   ///< Degrees, clockwise. The picture turns the other way.
  bool snap = false;  ///< Rounds the camera and each node to whole pixels, so that pixel art does not shimmer.
  /// Draws at this size, then enlarges by a whole factor into the middle of the frame, with black bars around.
  std::optional<Size> resolution{};
  bool fit = false;  ///< Enlarges `resolution` as far as the frame allows, by a factor that need not be whole.
  /// With `snap`, added to `position` before it is rounded. `follow` sets it, so that its target holds still on screen.
  Vec2 snap_offset{};
  detail::FollowLead follow_lead{};  ///< Kept by `follow` from one call to the next; not part of the API.

  friend bool operator==(const SideCamera&, const SideCamera&) = default;
};

/// How the first-person camera's rays step through a grid.
enum class Marcher {
  dda,        ///< From one cell's edge to the next, which is exact.
  unit_step,  ///< One cell's length at a time, which can miss corners.
};

/// A camera that stands in the level and casts one ray for each column of the frame.
struct FirstPersonCamera {
  Vec2 position{};                 ///< Where it stands, in the world.
  double angle = 0;                ///< Which way it looks, in degrees clockwise from +x.
  double fov = 66;                 ///< The horizontal field of view, in degrees; above 0 and below 180.
  std::optional<double> eye{};     ///< Height above its feet; half the environment's `unit` unless set.
  double pitch = 0;                ///< How far it looks up, in degrees between -90 and 90; negative looks down.
  bool fisheye = false;            ///< Sizes walls and doors by their true distance, which makes them bulge.
  Marcher marcher = Marcher::dda;  ///< How its rays step through a grid.
  /// The vertical field of view, in degrees, in place of `fov`. A wider frame then shows more to the sides.
  std::optional<double> vertical_fov{};
  double pixel_aspect = 1;  ///< How many times as tall everything looks; above 0.
  /// Draws at this size, then enlarges by a whole factor into the middle of the frame, with black bars around.
  std::optional<Size> resolution{};
  std::optional<double> feet{};  ///< The height at which it stands; unless set, the lowest floor at its position, or 0.
  bool fit = false;  ///< Enlarges `resolution` as far as the frame allows, by a factor that need not be whole.

  friend bool operator==(const FirstPersonCamera&, const FirstPersonCamera&) = default;
};

/// Either kind of camera. Both convert to it, so pass one wherever this is asked for.
using Camera = std::variant<SideCamera, FirstPersonCamera>;

/// Names a kind of camera.
enum class View {
  side,          ///< The `SideCamera`.
  first_person,  ///< The `FirstPersonCamera`.
};

/// One of the side camera's planes: `{.depth = 4}` or `{.parallax = Vec2{0.5, 1}}`.
struct Plane {
  double depth = 1;                ///< How far away it is, as `Node::depth` counts; above 0.
  std::optional<Vec2> parallax{};  ///< How it moves with the camera along each axis, in place of `depth`.
};

/// The transform from a plane's world coordinates to the pixels of a frame. None for a plane behind the camera.
std::optional<Affine> view_transform(const SideCamera& camera, Size frame, const Plane& plane = {});
/// The place in the frame at which a world `point` of a plane shows. None for a plane behind the camera.
std::optional<Vec2> project(const SideCamera& camera, Size frame, Vec2 point, const Plane& plane = {});
/// The world point of a plane that shows at `pixel`. None for a plane behind the camera.
std::optional<Vec2> unproject(const SideCamera& camera, Size frame, Vec2 pixel, const Plane& plane = {});
/// The smallest upright rectangle around all that the frame shows of a plane. None for a plane behind the camera.
std::optional<Rect> visible_rect(const SideCamera& camera, Size frame, const Plane& plane = {});

}  // namespace diorama
