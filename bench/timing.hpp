#pragma once

#include "race.hpp"

namespace diorama::bench {

/// In milliseconds: the median and the 99th percentile of the frames. Where frames repeat, each view counts with the
/// least of its times, and these are the mean view and the slowest.
struct Timing {
  double usual = 0, slow = 0;
};

/// Times each over the same frames. They take turns, so that a busy spell on the machine slows them alike.
std::vector<Timing> time_in_turns(const std::vector<const Contender*>& contenders, int frames, int views);

}  // namespace diorama::bench
