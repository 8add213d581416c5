#pragma once

#include <algorithm>
#include <cmath>
#include <diorama/node.hpp>

namespace diorama {

/// Where `seconds` falls in something that repeats every `period`: from 0 up to, and never reaching, `period`.
inline double wrap_time(double seconds, double period) {
  const double rest = seconds >= 0 && seconds < period ? seconds : std::fmod(seconds, period);
  const double forward = rest < 0 ? rest + period : rest;
  return forward < period ? forward : 0;
}

/// A time this near a keyframe or an end has reached it: 0.6 lies a hair short of three periods of 0.2.
inline constexpr double instant = 1e-9;

/// How far an animation has run, in its own seconds, when the scene's time is `seconds`.
inline double time_in(const Animation& animation, double seconds) {
  return (animation.start ? std::max(seconds - *animation.start, 0.0) : seconds) * animation.speed;
}
inline double time_in(const Playback& playback, double seconds) {
  return std::max(seconds - playback.start, 0.0) * playback.speed;
}

}  // namespace diorama
