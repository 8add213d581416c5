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

/// Looks at planes stacked in depth.
struct SideCamera {
  Vec2 position{};   ///< The point of the depth-1 plane at the centre of the frame.
  double zoom = 1;   ///< The lens: scales every plane alike.
  double dolly = 0;  ///< Walks into the scene, so that near planes grow faster than far ones.
  double angle = 0;
  bool snap = false;  ///< Rounds the camera and each node to whole pixels, apart, so that pixel art does not shimmer.
  /// Draws at this size, then enlarges by a whole factor into the middle of the frame, with black bars around.
  std::optional<Size> resolution{};
  bool fit = false;  ///< Enlarges `resolution` as far as the frame allows, by a factor that need not be whole.
  /// With `snap`, added to `position` before it is rounded. `follow` sets it, so that its target holds still on screen.
  Vec2 snap_offset{};
  detail::FollowLead follow_lead{};

  friend bool operator==(const SideCamera&, const SideCamera&) = default;
};

enum class Marcher {
  dda,        ///< Exact.
  unit_step,  ///< One cell's length at a time, which can miss corners.
};

/// Stands in the plane and casts one ray a column.
struct FirstPersonCamera {
  Vec2 position{};
  double angle = 0;
  double fov = 66;              ///< Horizontal, in degrees; above 0 and below 180.
  std::optional<double> eye{};  ///< Height above its feet; half the environment's `unit` unless set.
  double pitch = 0;             ///< Degrees, between -90 and 90; positive looks up.
  bool fisheye = false;         ///< Leaves out the correction, for walls and doors.
  Marcher marcher = Marcher::dda;
  std::optional<double> vertical_fov{};  ///< In place of `fov`: a wider frame then shows more to the sides.
  double pixel_aspect = 1;               ///< How many times as tall everything looks.
  std::optional<Size> resolution{};      ///< As the side camera's.
  std::optional<double> feet{};  ///< The height at which it stands; unless set, the lowest floor at its position, or 0.
  bool fit = false;              ///< As the side camera's.

  friend bool operator==(const FirstPersonCamera&, const FirstPersonCamera&) = default;
};

using Camera = std::variant<SideCamera, FirstPersonCamera>;

enum class View { side, first_person };

/// One of the side camera's planes: `{.depth = 4}` or `{.parallax = Vec2{0.5, 1}}`.
struct Plane {
  double depth = 1;
  std::optional<Vec2> parallax{};
};

/// From a plane's world coordinates to the pixels of a frame. These four give none for a plane behind the camera.
std::optional<Affine> view_transform(const SideCamera& camera, Size frame, const Plane& plane = {});
std::optional<Vec2> project(const SideCamera& camera, Size frame, Vec2 point, const Plane& plane = {});
std::optional<Vec2> unproject(const SideCamera& camera, Size frame, Vec2 pixel, const Plane& plane = {});
/// The smallest upright rectangle around all that the frame shows of a plane.
std::optional<Rect> visible_rect(const SideCamera& camera, Size frame, const Plane& plane = {});

}  // namespace diorama
