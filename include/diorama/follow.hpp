/// @file
/// Moves a side camera: each function returns a moved copy. Points and rectangles lie on the depth-1 plane.

#pragma once

#include <diorama/camera.hpp>
#include <optional>
#include <span>

namespace diorama {

/// Returns the camera moved so that all that the frame shows of the depth-1 plane is inside `limits`. Along an axis on
/// which they are too small, it centres them.
SideCamera confine(SideCamera camera, Size frame, const Rect& limits);

/// How `follow` keeps up with its target.
struct FollowOptions {
  Vec2 dead_zone{};              ///< The size of a box around the centre, in which the target moves freely.
  double half_life = 0.1;        ///< Seconds to close half the gap, at any frame rate. 0 closes it at once.
  std::optional<Rect> limits{};  ///< The part of the depth-1 plane that the view stays inside, as with `confine`.
};

/// Returns the camera moved for `seconds` toward `target`, a point of the depth-1 plane. With `snap`, a node at the
/// target that keeps a steady speed stays on one pixel, if each call is given the last one's result.
SideCamera follow(SideCamera camera, Size frame, Vec2 target, double seconds, const FollowOptions& options = {});

/// How `frame_targets` fits its targets in.
struct FramingOptions {
  Vec2 margin{32, 32};           ///< The room that is kept in view on each side of a target, in the world's pixels.
  double min_zoom = 0.5;         ///< It zooms out no further than this, even if a target is then out of view.
  double max_zoom = 2;           ///< It zooms in no further than this.
  double half_life = 0.1;        ///< Seconds to close half the gap in position and zoom. 0 closes it at once.
  std::optional<Rect> limits{};  ///< What the view stays inside. It zooms out no further than fits in there.
};

/// Returns the camera moved and zoomed for `seconds` toward the closest view that holds all of `targets`, as in a
/// fighting game. They are points of the depth-1 plane; with none, it stays as it is.
SideCamera frame_targets(SideCamera camera, Size frame, std::span<const Vec2> targets, double seconds,
                         const FramingOptions& options = {});

/// The manner in which `shake` jolts a camera.
struct ShakeOptions {
  double frequency = 25;  ///< Changes of direction a second.
  double roll = 0;        ///< The largest turn, in degrees.
};

/// Returns the camera jolted by up to `strength` pixels each way, as a smooth function of `time`. Draw with the result
/// and keep following with the original: the shake then neither builds up nor stops at a limit.
SideCamera shake(SideCamera camera, double strength, double time, const ShakeOptions& options = {});

}  // namespace diorama
