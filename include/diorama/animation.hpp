#pragma once

#include <cstdint>
#include <diorama/geometry.hpp>
#include <optional>
#include <string>
#include <vector>

namespace diorama {

/// What a clip or a track does after its end.
enum class Loop : std::uint8_t { once, repeat, ping_pong };

/// How a value travels from one keyframe to the next.
enum class Easing : std::uint8_t { linear, step, in, out, in_out, sine };

struct Keyframe {
  double time = 0;  ///< Seconds.
  double value = 0;
  Easing easing = Easing::linear;  ///< On the way to the next keyframe.
  friend bool operator==(const Keyframe&, const Keyframe&) = default;
};

/// A number that a track can drive. One that its node, drawable or camera lacks is ignored.
enum class Channel : std::uint8_t {
  // Of a node. The first three also move and turn a camera.
  x,
  y,
  rotation,
  scale_x,
  scale_y,
  depth,
  parallax_x,
  parallax_y,
  layer,
  order,
  opacity,
  elevation,
  tint_r,
  tint_g,
  tint_b,
  tint_a,  ///< 0 to 255.
  // Of a drawable.
  anchor_x,
  anchor_y,
  width,
  height,
  ground_near,
  ground_far,
  from_x,
  from_y,
  to_x,
  to_y,
  open,
  light,  ///< Of the grid cell or the area that the track names, as is a cell's `height`.
  // Of a camera.
  zoom,
  dolly,
  fov,
  eye,
  pitch,
  feet,
  // Of a node.
  base,
  // Of the grid cell or the area that the track names.
  floor_height,
  ceiling_height,
  // Of a node.
  flash_r,
  flash_g,
  flash_b,
  flash_a,  ///< 0 to 255.
  // Of a node's light.
  light_radius,
  light_intensity,
  // Of a text.
  visible_characters,
};

/// One number as a function of time. A loop runs from time 0 to the last keyframe.
struct Track {
  Channel channel = Channel::x;
  std::vector<Keyframe> keys{};  ///< By rising time.
  Loop loop = Loop::once;
  Point cell{};
  std::string area{};    ///< The name of one of the node's sectors.
  std::string target{};  ///< The descendant to drive, as a path for `Scene::find_path`; the node itself if empty.

  friend bool operator==(const Track&, const Track&) = default;
  [[nodiscard]] double at(double seconds) const;
};

/// Motion as a pure function of the scene's time. A track replaces its value; steady motion adds to it.
struct Animation {
  std::vector<Track> tracks{};
  Vec2 velocity{};  ///< The parent's pixels a second. On a repeating sprite, this is autoscroll.
  double spin = 0;  ///< Degrees a second.
  /// The scene's time at which it begins, and until which it stands still. Unless set, it counts from time 0.
  std::optional<double> start{};
  double speed = 1;  ///< Above 0.

  friend bool operator==(const Animation&, const Animation&) = default;
  [[nodiscard]] bool empty() const { return tracks.empty() && velocity == Vec2{} && spin == 0; }
};

}  // namespace diorama
