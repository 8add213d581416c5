/// @file
/// Keyframes, tracks and steady motion, which move a node or a camera by the scene's time.

#pragma once

#include <cstdint>
#include <diorama/geometry.hpp>
#include <optional>
#include <string>
#include <vector>

namespace diorama {

/// What a clip or a track does after its end.
enum class Loop : std::uint8_t {
  once,       ///< It holds its last frame or value.
  repeat,     ///< It starts again from the beginning.
  ping_pong,  ///< It runs backward to the beginning, then forward again.
};

/// How a value travels from one keyframe to the next.
enum class Easing : std::uint8_t {
  linear,  ///< At a steady rate.
  step,    ///< It holds still, and jumps at the next keyframe.
  in,      ///< It starts slowly: t², where t runs from 0 to 1.
  out,     ///< It ends slowly: t · (2 − t).
  in_out,  ///< It starts and ends slowly: t² · (3 − 2t).
  sine,    ///< It starts and ends slowly, along half a cosine wave.
};

/// The value that a track has at one moment.
struct Keyframe {
  double time = 0;                 ///< Seconds from the start of the animation.
  double value = 0;                ///< In the units of the track's channel.
  Easing easing = Easing::linear;  ///< How the value travels from here to the next keyframe.
  friend bool operator==(const Keyframe&, const Keyframe&) = default;
};

/// A number that a track can drive. One that its node, drawable or camera lacks is ignored.
enum class Channel : std::uint8_t {
  x,                ///< The x of a node's or a camera's `position`.
  y,                ///< The y of a node's or a camera's `position`.
  rotation,         ///< `Node::rotation`, or a camera's `angle`, in degrees.
  scale_x,          ///< The x of `Node::scale`.
  scale_y,          ///< The y of `Node::scale`.
  depth,            ///< `Node::depth`, which stays above 0.
  parallax_x,       ///< The x of `Node::parallax`.
  parallax_y,       ///< The y of `Node::parallax`.
  layer,            ///< `Node::layer`.
  order,            ///< `Node::order`.
  opacity,          ///< `Node::opacity`, from 0 to 1.
  elevation,        ///< `Node::elevation`.
  tint_r,           ///< The red of `Node::tint`, from 0 to 255.
  tint_g,           ///< The green of `Node::tint`, from 0 to 255.
  tint_b,           ///< The blue of `Node::tint`, from 0 to 255.
  tint_a,           ///< The alpha of `Node::tint`, from 0 to 255.
  anchor_x,         ///< The x of the `anchor` of a sprite, a rectangle or a text.
  anchor_y,         ///< The y of the `anchor` of a sprite, a rectangle or a text.
  width,            ///< The x of `Rectangle::size`.
  height,           ///< The y of `Rectangle::size`, `Wall::height`, or the `height` of the cell that the track names.
  ground_near,      ///< `Ground::near`.
  ground_far,       ///< `Ground::far`.
  from_x,           ///< The x of `Wall::from`.
  from_y,           ///< The y of `Wall::from`.
  to_x,             ///< The x of `Wall::to`.
  to_y,             ///< The y of `Wall::to`.
  open,             ///< How far open the door is in the grid cell that the track names, from 0 to 1.
  light,            ///< The `light` of the grid cell or the area that the track names.
  zoom,             ///< `SideCamera::zoom`.
  dolly,            ///< `SideCamera::dolly`.
  fov,              ///< `FirstPersonCamera::fov`.
  eye,              ///< `FirstPersonCamera::eye`.
  pitch,            ///< `FirstPersonCamera::pitch`.
  feet,             ///< `FirstPersonCamera::feet`.
  base,             ///< `Node::base`.
  floor_height,     ///< The `floor_height` of the grid cell or the area that the track names.
  ceiling_height,   ///< The `ceiling_height` of the grid cell or the area that the track names.
  flash_r,          ///< The red of `Node::flash`, from 0 to 255.
  flash_g,          ///< The green of `Node::flash`, from 0 to 255.
  flash_b,          ///< The blue of `Node::flash`, from 0 to 255.
  flash_a,          ///< The alpha of `Node::flash`, from 0 to 255.
  light_radius,     ///< The `radius` of a node's light.
  light_intensity,  ///< The `intensity` of a node's light.
  visible_characters,  ///< `Text::visible_characters`, to type a text out.
};

/// One number as a function of time. A loop runs from time 0 to the last keyframe.
struct Track {
  Channel channel = Channel::x;  ///< The number that it drives.
  std::vector<Keyframe> keys{};  ///< Its keyframes, in order of time.
  Loop loop = Loop::once;        ///< What it does after the last keyframe.
  Point cell{};                  ///< For a channel of a grid cell: which cell of the node's grid.
  std::string area{};            ///< For a channel of an area: the name of that area in the node's `Sectors`.
  std::string target{};  ///< The descendant to drive, as a path for `Scene::find_path`; the node itself if empty.

  friend bool operator==(const Track&, const Track&) = default;
  /// Its value `seconds` into the animation. That is the first keyframe's until its time, and 0 if there are none.
  [[nodiscard]] double at(double seconds) const;
};

/// Motion as a pure function of the scene's time. A track replaces its value; steady motion adds to it.
struct Animation {
  std::vector<Track> tracks{};  ///< Each replaces one number of the node, of a descendant or of the camera.
  Vec2 velocity{};  ///< Steady motion, in the parent's pixels a second. On a repeating sprite, this is autoscroll.
  double spin = 0;  ///< Steady turning, in degrees a second, clockwise.
  /// The scene's time at which it begins, and until which it stands still. Unless set, it counts from time 0.
  std::optional<double> start{};
  double speed = 1;  ///< How many times as fast as the scene's time it runs; above 0.

  friend bool operator==(const Animation&, const Animation&) = default;
  /// True if it has no tracks and no steady motion.
  [[nodiscard]] bool empty() const { return tracks.empty() && velocity == Vec2{} && spin == 0; }
};

}  // namespace diorama
