#pragma once

#include "level.hpp"
#include "walk/replay.hpp"

namespace diorama::app {

/// What `render` shows in each frame: a level's own animation, a move in a line, a loop or a recorded walk.
class Shot {
 public:
  /// Both must outlive it. Unless the request gives a length, a walk is replayed to its end only if it `is_film`.
  Shot(const Request& request, LoadedLevel& level, bool is_film);

  [[nodiscard]] int frames() const { return frames_; }
  /// Goes on to the frame of that number, and gives its camera.
  Camera go_to(int number);
  [[nodiscard]] const Scene& scene() const { return replay_ ? replay_->scene() : level_.scene; }

 private:
  [[nodiscard]] int count_frames(bool is_film) const;
  [[nodiscard]] Camera camera_of_walk(Pose pose) const;

  const Request& request_;
  LoadedLevel& level_;
  int frames_;
  Vec2 start_;
  std::optional<Replay> replay_;
};

}  // namespace diorama::app
