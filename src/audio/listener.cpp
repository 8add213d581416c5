#include "audio/listener.hpp"

#include <algorithm>

#include "core/numbers.hpp"
#include "core/overloaded.hpp"

namespace diorama {
namespace {

/// A sound in one ear alone is tiring, and never happens in a room.
constexpr double widest_pan = 0.8;

}  // namespace

Hearing hear(const Camera& listener, Vec2 position, double range) {
  const Vec2 offset = position - std::visit([](const auto& camera) { return camera.position; }, listener);
  const double distance = length(offset);
  const auto from_the_side = [&](const SideCamera& camera) {
    return dot(offset, direction(camera.angle)) / (range / 2);
  };
  // The sine of its bearing, eased close by, so that a sound that is walked through does not leap from ear to ear.
  const auto in_first_person = [&](const FirstPersonCamera& camera) {
    return cross(direction(camera.angle), offset) / std::max(distance, range / 32);
  };
  const double rightward = std::visit(Overloaded{from_the_side, in_first_person}, listener);
  const double nearness = confine(1 - distance / range, 0, 1);
  if (!std::isfinite(rightward)) return {.volume = 0};
  return {nearness * nearness, widest_pan * std::clamp(rightward, -1.0, 1.0)};
}

}  // namespace diorama
