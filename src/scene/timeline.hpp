#pragma once

#include <cmath>
#include <diorama/animation.hpp>

namespace diorama {

/// Where `seconds` falls in something that repeats every `period`: from 0 up to, and never reaching, `period`.
inline double wrap_time(double seconds, double period) {
  const double rest = seconds >= 0 && seconds < period ? seconds : std::fmod(seconds, period);
  const double forward = rest < 0 ? rest + period : rest;
  return forward < period ? forward : 0;
}

}  // namespace diorama
