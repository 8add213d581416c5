#include "scene/animate.hpp"

#include "core/numbers.hpp"
#include "scene/scene_data.hpp"

namespace diorama {
namespace {

constexpr double largest = std::numeric_limits<double>::max();
constexpr double least_positive = 1e-9;

/// Never refused by a setter, which would leave an earlier frame's value in place.
double value_of(const Track& track, double seconds) { return confine(track.at(seconds), -largest, largest); }

Vec2 with_axis(Vec2 v, bool x, double value) { return x ? Vec2{value, v.y} : Vec2{v.x, value}; }

void drive_tint(Scene& scene, NodeId id, Channel channel, double value) {
  const SceneData& data = SceneData::of(scene);
  Color tint = data.has(id.slot, SceneData::owns_style) ? data.style(id.slot).own.tint : white;
  const std::array channels{&tint.r, &tint.g, &tint.b, &tint.a};
  *channels[static_cast<int>(channel) - static_cast<int>(Channel::tint_r)] = floor_within(value + 0.5, 0, 255);
  scene.set_tint(id, tint);
}

void drive_parallax(Scene& scene, NodeId id, bool x, double value) {
  const SceneData& data = SceneData::of(scene);
  const bool own = data.has(id.slot, SceneData::owns_style) && data.style(id.slot).own.sets_parallax;
  scene.set_parallax(id, with_axis(own ? data.style(id.slot).parallax : Vec2{1, 1}, x, value));
}

void drive_drawable(Scene& scene, NodeId id, const Track& track, double value) {
  const auto drive = [&](Channel channel, double& number) {
    if (track.channel == channel) number = value;
  };
  const auto drive_pair = [&](Channel x, Channel y, Vec2& pair) {
    drive(x, pair.x);
    drive(y, pair.y);
  };
  if (auto* sprite = scene.edit<Sprite>(id)) {
    drive_pair(Channel::anchor_x, Channel::anchor_y, sprite->anchor);
  } else if (auto* text = scene.edit<Text>(id)) {
    drive_pair(Channel::anchor_x, Channel::anchor_y, text->anchor);
  } else if (auto* rectangle = scene.edit<Rectangle>(id)) {
    drive_pair(Channel::anchor_x, Channel::anchor_y, rectangle->anchor);
    drive_pair(Channel::width, Channel::height, rectangle->size);
  } else if (auto* ground = scene.edit<Ground>(id)) {
    drive(Channel::ground_near, ground->near);
    drive(Channel::ground_far, ground->far);
  } else if (auto* wall = scene.edit<Wall>(id)) {
    drive_pair(Channel::from_x, Channel::from_y, wall->from);
    drive_pair(Channel::to_x, Channel::to_y, wall->to);
    if (track.channel == Channel::height) wall->height = std::max(value, 0.0);
  } else if (auto* grid = scene.edit<Grid>(id)) {
    if (track.channel == Channel::open) grid->set_open(track.cell, value);
    if (track.channel == Channel::light) grid->set_light(track.cell, value);
    if (track.channel == Channel::height) grid->set_height(track.cell, value);
  }
}

void drive_node(Scene& scene, NodeId id, const Track& track, double value) {
  const Channel channel = track.channel;
  switch (channel) {
    case Channel::x:
    case Channel::y: scene.set_position(id, with_axis(scene.position(id), channel == Channel::x, value)); break;
    case Channel::rotation: scene.set_rotation(id, value); break;
    case Channel::scale_x:
    case Channel::scale_y: scene.set_scale(id, with_axis(scene.scale(id), channel == Channel::scale_x, value)); break;
    case Channel::depth: scene.set_depth(id, std::max(value, least_positive)); break;
    case Channel::parallax_x:
    case Channel::parallax_y: drive_parallax(scene, id, channel == Channel::parallax_x, value); break;
    case Channel::layer: scene.set_layer(id, value); break;
    case Channel::order: scene.set_order(id, value); break;
    case Channel::opacity: scene.set_opacity(id, value); break;
    case Channel::elevation: scene.set_elevation(id, value); break;
    case Channel::tint_r:
    case Channel::tint_g:
    case Channel::tint_b:
    case Channel::tint_a: drive_tint(scene, id, channel, value); break;
    default: drive_drawable(scene, id, track, value);
  }
}

void drive_lens(SideCamera& camera, Channel channel, double value) {
  if (channel == Channel::zoom) camera.zoom = std::max(value, least_positive);
  if (channel == Channel::dolly) camera.dolly = value;
}

void drive_lens(FirstPersonCamera& camera, Channel channel, double value) {
  if (channel == Channel::fov) camera.fov = confine(value, 0.001, 179.999);
  if (channel == Channel::eye) camera.eye = value;
  if (channel == Channel::pitch) camera.pitch = confine(value, -89.999, 89.999);
}

template <class AnyCamera>
AnyCamera animated_camera(AnyCamera camera, const Animation& animation, double seconds) {
  for (const Track& track : animation.tracks) {
    if (track.keys.empty()) continue;
    const double value = value_of(track, seconds);
    if (track.channel == Channel::x) camera.position.x = value;
    if (track.channel == Channel::y) camera.position.y = value;
    if (track.channel == Channel::rotation) camera.angle = value;
    drive_lens(camera, track.channel, value);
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

void apply_tracks(Scene& scene, NodeId id) {
  for (const Track& track : SceneData::of(scene).cold_data(id.slot).animation.tracks) {
    if (!track.keys.empty()) drive_node(scene, id, track, value_of(track, scene.time()));
  }
}

Camera Scene::camera() const {
  const Settings& set = settings();
  if (set.view == View::side) return animated_camera(set.side_camera, set.camera_animation, time());
  return animated_camera(set.first_person_camera, set.camera_animation, time());
}

}  // namespace diorama
