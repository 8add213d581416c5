#pragma once

#include <diorama/movers.hpp>

#include "walk/walk.hpp"

namespace diorama::app {

/// Goes through a walk again, doors and all. The level takes the very steps that were recorded, whatever moments are
/// looked at, so every frame rate shows the same events.
class Replay {
 public:
  /// `scene` is as it was at the start, and `walk` must outlive it.
  Replay(Scene scene, const Walk& walk);

  /// Goes on to so many seconds from the start. After the end, the camera stays and time goes on.
  void go_to(double seconds);

  [[nodiscard]] const Scene& scene() const { return midway_ ? *midway_ : scene_; }
  [[nodiscard]] const Pose& pose() const { return shown_; }

 private:
  void take(const Step& step);

  const Walk& walk_;
  // These are as of the end of the last whole step.
  Scene scene_;
  Movers movers_;
  Pose pose_;
  std::size_t steps_ = 0;
  double seconds_ = 0, time_;

  std::optional<Scene> midway_;  // While a door or a lift is on its way.
  Pose shown_;
};

}  // namespace diorama::app
