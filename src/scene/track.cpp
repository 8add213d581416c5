#include <algorithm>

#include "scene/timeline.hpp"

namespace diorama {
namespace {

double ease(Easing easing, double t) {
  switch (easing) {
    case Easing::linear: break;
    case Easing::step: return 0;
    case Easing::in: return t * t;
    case Easing::out: return t * (2 - t);
    case Easing::in_out: return t * t * (3 - 2 * t);
    case Easing::sine: return (1 - direction(180 * t).x) / 2;
  }
  return t;
}

double time_within(Loop loop, double seconds, double duration) {
  if (loop == Loop::once || duration <= 0) return seconds;
  if (loop == Loop::repeat) {
    const double time = wrap_time(seconds, duration);
    return time + instant < duration ? time : 0;
  }
  const double there_and_back = wrap_time(seconds, 2 * duration);
  return std::min(there_and_back, 2 * duration - there_and_back);
}

}  // namespace

double Track::at(double seconds) const {
  if (keys.empty()) return 0;
  const double time = time_within(loop, seconds, keys.back().time);
  const auto next = std::upper_bound(keys.begin(), keys.end(), time + instant,
                                     [](double t, const Keyframe& key) { return t < key.time; });
  if (next == keys.begin()) return next->value;
  const Keyframe& last = *(next - 1);
  if (next == keys.end() || time <= last.time) return last.value;
  return last.value + (next->value - last.value) * ease(last.easing, (time - last.time) / (next->time - last.time));
}

}  // namespace diorama
