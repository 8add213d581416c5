// The members of Scene that start an animation, and say when it has finished.

#include "scene/animate.hpp"
#include "scene/drawables/drawable.hpp"
#include "scene/property_table.hpp"
#include "scene/timeline.hpp"

namespace diorama {
namespace {

/// Sums up all that a node plays.
class Progress {
 public:
  [[nodiscard]] bool finished() const { return !running_ && (ended_ || !endless_); }

  /// `end` is infinite for what goes on for ever.
  void add(double seconds, double end) {
    (end == infinity ? endless_ : seconds + instant < end ? running_ : ended_) = true;
  }

  void add(double seconds, const std::vector<Track>& tracks) {
    for (const Track& track : tracks) {
      if (!track.keys.empty()) add(seconds, track.loop == Loop::once ? track.keys.back().time : infinity);
    }
  }

  void add(double seconds, const Art& art) {
    if (art.frames().size() > 1) add(seconds, clip_end(art));
  }

 private:
  static double clip_end(const Art& clip) {
    double end = 0;
    for (const Frame& frame : clip.frames()) {
      if (!(frame.seconds > 0 && frame.seconds < infinity)) return end;
      end += frame.seconds;
    }
    return clip.loop() == Loop::once ? end : infinity;
  }

  bool running_ = false, ended_ = false, endless_ = false;
};

}  // namespace

bool Scene::play(NodeId id, Animation animation) {
  if (!contains(id) || validate(animation)) return false;
  SceneData& scene = *data_;
  const Animation& last = scene.cold_data(id.slot).animation;
  if (const NamedAnimation* named = named_animation(scene, id.slot, last.name)) {
    apply_tracks(scene, id.slot, named->tracks, 0);
  }
  if (const double run = time_in(last, time()); scene.has(id.slot, SceneData::has_motion)) {
    const Affine pose = with_motion(scene.rest_pose(id.slot), last, time());
    if (is_finite(pose)) {
      scene.rotation_scales[id.slot].rotation += last.spin * run;
      scene.edit_rest_pose(id.slot) = pose;
    }
  }
  animation.start = time();
  scene.set_animation(id.slot, std::move(animation));
  return true;
}

bool Scene::play(NodeId id, std::string_view name, double speed) {
  if (!contains(id) || named_animation(*data_, id.slot, name) == nullptr) return false;
  return play(id, Animation{.speed = speed, .name = std::string{name}});
}

bool Scene::finished(NodeId id) const {
  if (!contains(id)) return true;
  const SceneData& scene = *data_;
  const Animation& animation = scene.cold_data(id.slot).animation;
  const double seconds = time_in(animation, time());
  Progress progress;
  progress.add(seconds, animation.tracks);
  if (scene.has(id.slot, SceneData::has_motion)) progress.add(seconds, infinity);

  bool replaces_own_clip = false;
  if (const NamedAnimation* named = named_animation(scene, id.slot, animation.name)) {
    progress.add(seconds, named->tracks);
    for (const NamedAnimation::Clip& clip : named->clips) {
      progress.add(seconds, clip.image);
      replaces_own_clip |= clip.target.empty();
    }
  }
  if (const auto* sprite = get<Sprite>(id); sprite != nullptr && !replaces_own_clip) {
    progress.add(clip_time(*sprite, time()), sprite->image);
  }
  if (const auto* decal = get<Decal>(id)) progress.add(time() - decal->start, decal->image);
  if (const auto* emitter = get<Emitter>(id)) progress.add(time(), last_death(*emitter));
  return progress.finished();
}

}  // namespace diorama
