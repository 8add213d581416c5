#pragma once

#include <diorama/camera.hpp>
#include <optional>
#include <span>

namespace diorama {

// Each takes a side camera and returns it moved. Points and rectangles lie on the depth-1 plane.

/// Keeps all that the frame shows inside `limits`. Along an axis on which they are too small, it centres them.
SideCamera confine(SideCamera camera, Size frame, const Rect& limits);

struct FollowOptions {
  Vec2 dead_zone{};        ///< The size of a box around the centre, in which the target moves freely.
  double half_life = 0.1;  ///< Seconds to close half the gap, at any frame rate. 0 closes it at once.
  std::optional<Rect> limits{};
};

/// Moves toward `target` for `seconds`. With `snap`, a node at the target that keeps a steady speed stays on one pixel.
SideCamera follow(SideCamera camera, Size frame, Vec2 target, double seconds, const FollowOptions& options = {});

struct FramingOptions {
  Vec2 margin{32, 32};  ///< Kept in view around each target.
  double min_zoom = 0.5, max_zoom = 2;
  double half_life = 0.1;        ///< As `FollowOptions` has it, for the zoom too.
  std::optional<Rect> limits{};  ///< It zooms out no further than fits inside them.
};

/// Moves and zooms for `seconds` toward the closest view that holds all of `targets`, as a fighting game does.
SideCamera frame_targets(SideCamera camera, Size frame, std::span<const Vec2> targets, double seconds,
                         const FramingOptions& options = {});

struct ShakeOptions {
  double frequency = 25;  ///< Changes of direction a second.
  double roll = 0;        ///< The largest turn, in degrees.
};

/// Jolts the camera by up to `strength` each way, as a smooth function of `time`. Draw with the result and keep
/// following with the original: the shake then neither builds up nor stops at a limit.
SideCamera shake(SideCamera camera, double strength, double time, const ShakeOptions& options = {});

}  // namespace diorama
