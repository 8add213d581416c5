#include "timing.hpp"

#include <algorithm>

#include "stopwatch.hpp"

namespace diorama::bench {
namespace {

/// By the frame's number.
using Times = std::map<int, double>;

double time_of_step(const Contender& contender, int frame) {
  const Stopwatch stopwatch;
  contender.step(frame);
  return contender.own_time ? contender.own_time() : stopwatch.milliseconds();
}

Timing over_frames(const Times& times) {
  std::vector<double> sorted;
  sorted.reserve(times.size());
  for (const auto& [frame, time] : times) sorted.push_back(time);
  std::sort(sorted.begin(), sorted.end());
  return {sorted[sorted.size() / 2], sorted[(sorted.size() * 99 + 99) / 100 - 1]};
}

Timing over_views(const Times& times, int views) {
  Times least;
  for (const auto& [frame, time] : times) {
    double& kept = least.try_emplace(frame % views, time).first->second;
    kept = std::min(kept, time);
  }
  Timing timing;
  for (const auto& [view, time] : least) timing = {timing.usual + time / least.size(), std::max(timing.slow, time)};
  return timing;
}

}  // namespace

std::vector<Timing> time_in_turns(const std::vector<const Contender*>& contenders, int frames, int views) {
  // A turn is long enough to refill the caches, and its first frame, which does that, is not timed.
  constexpr int frames_per_turn = 21;
  std::vector<Times> times(contenders.size());
  for (int first = 0; first < frames; first += frames_per_turn) {
    for (std::size_t i = 0; i < contenders.size(); ++i) {
      contenders[i]->step(first);
      for (int frame = first + 1; frame < std::min(frames + 1, first + frames_per_turn); ++frame) {
        times[i][frame] = time_of_step(*contenders[i], frame);
      }
    }
  }
  std::vector<Timing> timings(times.size());
  for (std::size_t i = 0; i < times.size(); ++i)
    timings[i] = views > 0 ? over_views(times[i], views) : over_frames(times[i]);
  return timings;
}

}  // namespace diorama::bench
