#pragma once

#include <diorama/animation.hpp>
#include <numbers>

namespace diorama::demo {

inline constexpr double degrees_per_radian = 180 / std::numbers::pi;

/// Swings from `middle` − `reach` to `middle` + `reach` and back, every `seconds`.
inline Track sway(Channel channel, double middle, double reach, double seconds) {
  return {channel, {{0, middle - reach, Easing::sine}, {seconds / 2, middle + reach}}, Loop::ping_pong};
}

/// Passes evenly through `values`, and starts over every `seconds`.
inline Track cycle(Channel channel, const std::vector<double>& values, double seconds) {
  Track track{.channel = channel, .loop = Loop::repeat};
  for (const double value : values) track.keys.push_back({seconds * track.keys.size() / (values.size() - 1), value});
  return track;
}

}  // namespace diorama::demo
