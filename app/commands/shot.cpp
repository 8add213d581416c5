#include "commands/shot.hpp"

#include "camera_flags.hpp"
#include "loop/loop.hpp"

namespace diorama::app {

Shot::Shot(const Request& request, LoadedLevel& level, bool is_film)
    : request_(request), level_(level), frames_(count_frames(is_film)), start_(position_of(level.scene.camera())) {
  if (!level.walk) return;
  if (request.to || request.loop)
    throw UsageError{"a recorded walk moves the camera itself, so it cannot go with --to or --loop"};
  replay_.emplace(level.scene, *level.walk);
}

int Shot::count_frames(bool is_film) const {
  if (request_.frames) return *request_.frames;
  if (const auto seconds = level_.loop_seconds ? level_.loop_seconds : request_.seconds)
    return frames_in(*seconds, request_);
  if (!level_.walk || !is_film) return 1;
  return frames_in(level_.walk->seconds() - request_.time + 1 / request_.frames_a_second(), request_);
}

Camera Shot::camera_of_walk(Pose pose) const {
  pose.view = request_.load.view.value_or(pose.view);
  if (!pose.side.resolution) pose.side.zoom *= 1.0 * level_.size.height / level_.walk->frame.height;
  return with_flags(request_.camera, pose.camera());
}

Camera Shot::go_to(int number) {
  // A loop's frames share its length evenly, even if that is no whole number of them.
  const double seconds = request_.time + (level_.loop_seconds ? *level_.loop_seconds * number / frames_
                                                              : number / request_.frames_a_second());
  if (replay_) {
    replay_->go_to(seconds);
    return camera_of_walk(replay_->pose());
  }
  level_.scene.update(seconds);
  Camera camera = level_.scene.camera();
  if (request_.to && number > 0) {
    const Vec2 position =
        number == frames_ - 1 ? *request_.to : start_ + (*request_.to - start_) * number / (frames_ - 1);
    std::visit([&](auto& either) { either.position = position; }, camera);
  }
  return camera;
}

}  // namespace diorama::app
