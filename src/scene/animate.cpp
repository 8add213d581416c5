#include "scene/animate.hpp"

#include "scene/drawables/drawable.hpp"
#include "scene/find.hpp"
#include "scene/property_table.hpp"
#include "scene/timeline.hpp"

namespace diorama {
namespace {

/// Like `drive`, for a node as the scene stores it. False if the channel is not a node's own.
bool drive_node(SceneData& scene, Slot slot, Channel channel, double number) {
  bool driven = false;
  for_each_property<Node>([&]<class Row>(const Row& property) {
    if constexpr (Drivable<typename Row::Type>) {
      if (const auto index = property.number_driven_by(channel)) {
        auto value = property.storage.load(scene, slot);
        set_number(value, *index, property.track_range().clamp(number));
        property.storage.store(scene, slot, value);
        driven = true;
      }
    }
  });
  return driven;
}

bool drive_light(SceneData& scene, Slot slot, Channel channel, double number) {
  if (!scene.cold_data(slot).light || !channel_range<Light>(channel)) return false;
  drive(*scene.edit_cold_data(slot).light, channel, number);
  return true;
}

void drive_target(SceneData& scene, Slot slot, const Track& track, double number) {
  const Slot target = target_of(scene, slot, track.target);
  if (target == no_slot) return;
  if (drive_node(scene, target, track.channel, number) || drive_light(scene, target, track.channel, number)) return;
  drive_drawable(scene, target, track, number);
}

void apply_tracks(SceneData& scene, Slot slot, const std::vector<Track>& tracks, double seconds) {
  for (const Track& track : tracks) {
    if (!track.keys.empty()) drive_target(scene, slot, track, track.at(seconds));
  }
}

void show_clip(SceneData& scene, Slot slot, const NamedAnimation::Clip& clip, double start, double speed) {
  const Slot target = target_of(scene, slot, clip.target);
  const Sprite* sprite = target != no_slot ? scene.get<Sprite>(target) : nullptr;
  if (sprite == nullptr) return;
  Sprite showing = *sprite;
  showing.image = clip.image;
  showing.start = start;
  showing.speed = speed;
  if (showing != *sprite) scene.set_drawable(target, std::move(showing));
}

void apply_animations(SceneData& scene, Slot slot) {
  apply_playback(scene, slot);
  const Animation& animation = scene.cold_data(slot).animation;
  apply_tracks(scene, slot, animation.tracks, time_in(animation, scene.time));
}

bool may_drive_descendants(const SceneData::ColdData& own) {
  const auto has_target = [](const Track& track) { return !track.target.empty(); };
  return !own.playback.name.empty() || std::ranges::any_of(own.animation.tracks, has_target);
}

Affine moved(const Affine& pose, const Animation& animation, double seconds) {
  return Affine::from(pose.origin() + animation.velocity * seconds, animation.spin * seconds) *
         Affine{pose.a, pose.b, pose.c, pose.d};
}

template <class AnyCamera>
AnyCamera animated_camera(AnyCamera camera, const Animation& animation, double scene_time) {
  const double seconds = time_in(animation, scene_time);
  for (const Track& track : animation.tracks) {
    if (!track.keys.empty() && track.target.empty()) drive(camera, track.channel, track.at(seconds));
  }
  camera.position += animation.velocity * seconds;
  camera.angle += animation.spin * seconds;
  return camera;
}

}  // namespace

Affine with_motion(const Affine& rest_pose, const Animation& animation, double seconds) {
  return moved(rest_pose, animation, time_in(animation, seconds));
}

Affine without_motion(const Affine& pose, const Animation& animation, double seconds) {
  return moved(pose, animation, -time_in(animation, seconds));
}

Slot target_of(const SceneData& scene, Slot slot, std::string_view target) {
  return target.empty() ? slot : follow_path(scene, slot, target);
}

const NamedAnimation* named_animation(const SceneData& scene, Slot slot, std::string_view name) {
  const std::vector<NamedAnimation>& all = scene.cold_data(slot).animations;
  const auto found = std::ranges::find(all, name, &NamedAnimation::name);
  return found != all.end() && !name.empty() ? &*found : nullptr;
}

void apply_playback(SceneData& scene, Slot slot) {
  const Playback& playback = scene.cold_data(slot).playback;
  const NamedAnimation* named = named_animation(scene, slot, playback.name);
  if (named == nullptr) return;
  for (const auto& clip : named->clips) show_clip(scene, slot, clip, playback.start, playback.speed);
  apply_tracks(scene, slot, named->tracks, time_in(playback, scene.time));
}

void rewind_playback(SceneData& scene, Slot slot) {
  const Playback& playback = scene.cold_data(slot).playback;
  const NamedAnimation* named = named_animation(scene, slot, playback.name);
  if (named == nullptr) return;
  // A clip stays until another takes its place, and goes on from its frame at its own pace.
  for (const auto& clip : named->clips) show_clip(scene, slot, clip, scene.time - time_in(playback, scene.time), 1);
  for (const Track& track : named->tracks) {
    if (!track.keys.empty()) drive_target(scene, slot, track, track.keys.front().value);
  }
}

void animate(SceneData& scene) {
  std::erase_if(scene.animated, [&](Slot slot) {
    const SceneData::ColdData& own = scene.cold_data(slot);
    scene.set_flag(slot, SceneData::in_animated, !own.animation.empty() || !own.playback.name.empty());
    return !scene.has(slot, SceneData::in_animated);
  });

  // Rigs come last, and the outermost last of all, so that it wins over what its parts do by themselves.
  std::vector<Slot>& rigs = scene.scratch;
  rigs.clear();
  for (const Slot slot : scene.animated) {
    if (may_drive_descendants(scene.cold_data(slot))) {
      rigs.push_back(slot);
    } else {
      apply_animations(scene, slot);
    }
  }
  std::ranges::sort(rigs, std::greater{}, [&](Slot slot) { return scene.tree.rank(slot); });
  for (const Slot slot : rigs) apply_animations(scene, slot);

  for (const Slot slot : scene.animated) {
    if (!scene.has(slot, SceneData::has_motion)) continue;
    scene.locals[slot] = with_motion(scene.rest_pose(slot), scene.cold_data(slot).animation, scene.time);
    scene.mark_dirty(slot, SceneData::transform_dirty);
  }
}

std::optional<Range> track_range(const Track& track, const SceneData& scene, Slot target) {
  if (const auto range = channel_range<Node>(track.channel)) return range;
  if (const auto range = channel_range<Light>(track.channel); range && scene.cold_data(target).light) return range;
  return drawable_track_range(track, scene, target);
}

std::optional<Range> track_range(const Track& track, View camera) {
  if (!track.target.empty()) return std::nullopt;
  return camera == View::side ? channel_range<SideCamera>(track.channel)
                              : channel_range<FirstPersonCamera>(track.channel);
}

Camera Scene::camera() const {
  const Settings& set = settings();
  if (set.view == View::side) return animated_camera(set.side_camera, set.camera_animation, time());
  return animated_camera(set.first_person_camera, set.camera_animation, time());
}

}  // namespace diorama
