// The members of Scene that start an animation, and say when it has finished.

#include "scene/animate.hpp"
#include "scene/drawables/drawable.hpp"
#include "scene/property_table.hpp"
#include "scene/timeline.hpp"

namespace diorama {
namespace {

/// Sums up all that some nodes play.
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

void add_node(Progress& progress, const SceneData& scene, Slot slot) {
  const SceneData::ColdData& own = scene.cold_data(slot);
  progress.add(time_in(own.animation, scene.time), own.animation.tracks);
  if (scene.has(slot, SceneData::has_motion)) progress.add(scene.time, infinity);
  if (const NamedAnimation* named = named_animation(scene, slot, own.playback.name)) {
    const double seconds = time_in(own.playback, scene.time);
    progress.add(seconds, named->tracks);
    for (const NamedAnimation::Clip& clip : named->clips) progress.add(seconds, clip.image);
  }
  if (const auto* sprite = scene.get<Sprite>(slot)) progress.add(clip_time(*sprite, scene.time), sprite->image);
  if (const auto* decal = scene.get<Decal>(slot)) progress.add(scene.time - decal->start, decal->image);
  if (const auto* emitter = scene.get<Emitter>(slot)) progress.add(scene.time, last_death(*emitter));
}

}  // namespace

bool Scene::play(NodeId id, Animation animation) {
  if (!contains(id) || validate(animation)) return false;
  SceneData& scene = *data_;
  const Animation& last = scene.cold_data(id.slot).animation;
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
  Playback playback{std::string{name}, time(), speed};
  if (!contains(id) || named_animation(*data_, id.slot, name) == nullptr || validate(playback)) return false;
  rewind_playback(*data_, id.slot);
  set_playback(id, std::move(playback));
  apply_playback(*data_, id.slot);  // At once, so that `finished` does not go by the last one's clips.
  return true;
}

bool Scene::finished(NodeId id) const {
  if (!contains(id)) return true;
  Progress progress;
  for (Slot slot = id.slot; slot != no_slot; slot = data_->tree.next(slot, id.slot)) add_node(progress, *data_, slot);
  return progress.finished();
}

}  // namespace diorama
