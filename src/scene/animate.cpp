#include "scene/animate.hpp"

#include "scene/drawables/drawable.hpp"
#include "scene/property_table.hpp"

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

template <class AnyCamera>
AnyCamera animated_camera(AnyCamera camera, const Animation& animation, double seconds) {
  for (const Track& track : animation.tracks) {
    if (!track.keys.empty()) drive(camera, track.channel, track.at(seconds));
  }
  camera.position += animation.velocity * seconds;
  camera.angle += animation.spin * seconds;
  return camera;
}

}  // namespace

Affine with_motion(const Affine& rest_pose, const Animation& animation, double seconds) {
  return Affine::from(rest_pose.origin() + animation.velocity * seconds, animation.spin * seconds) *
         Affine{rest_pose.a, rest_pose.b, rest_pose.c, rest_pose.d};
}

void apply_tracks(SceneData& scene, Slot slot) {
  for (const Track& track : scene.cold_data(slot).animation.tracks) {
    if (track.keys.empty()) continue;
    const double number = track.at(scene.time);
    if (!drive_node(scene, slot, track.channel, number)) drive_drawable(scene, slot, track, number);
  }
}

std::optional<Range> track_range(const Track& track, const Node& node) {
  const std::optional<Range> own = channel_range<Node>(track.channel);
  return own ? own : drawable_track_range(track, node.drawable);
}

std::optional<Range> track_range(const Track& track, View camera) {
  return camera == View::side ? channel_range<SideCamera>(track.channel)
                              : channel_range<FirstPersonCamera>(track.channel);
}

Camera Scene::camera() const {
  const Settings& set = settings();
  if (set.view == View::side) return animated_camera(set.side_camera, set.camera_animation, time());
  return animated_camera(set.first_person_camera, set.camera_animation, time());
}

}  // namespace diorama
