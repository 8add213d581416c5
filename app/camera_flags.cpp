#include "camera_flags.hpp"

namespace diorama::app {
namespace {

template <class T, class Flag>
void override_with(const std::optional<Flag>& flag, T& value) {
  if (flag) value = *flag;
}

/// Animation would undo a flag, so the parts of it that a flag covers go.
void stop_animating(const CameraFlags& flags, Animation& animation) {
  if (flags.at) animation.velocity = {};
  if (flags.angle) animation.spin = 0;
  std::erase_if(animation.tracks, [&](const Track& track) {
    switch (track.channel) {
      case Channel::x:
      case Channel::y: return flags.at.has_value();
      case Channel::rotation: return flags.angle.has_value();
      case Channel::zoom: return flags.zoom.has_value();
      case Channel::dolly: return flags.dolly.has_value();
      case Channel::fov: return flags.fov || flags.vertical_fov;
      case Channel::feet: return flags.feet.has_value();
      case Channel::eye: return flags.eye.has_value();
      case Channel::pitch: return flags.pitch.has_value();
      default: return false;
    }
  });
}

void override_lens(const CameraFlags& flags, SideCamera& camera) {
  override_with(flags.zoom, camera.zoom);
  override_with(flags.dolly, camera.dolly);
  override_with(flags.snap, camera.snap);
  override_with(flags.resolution, camera.resolution);
  override_with(flags.fit, camera.fit);
}

void override_lens(const CameraFlags& flags, FirstPersonCamera& camera) {
  if (flags.fov) camera.vertical_fov.reset();
  override_with(flags.fov, camera.fov);
  override_with(flags.vertical_fov, camera.vertical_fov);
  override_with(flags.feet, camera.feet);
  override_with(flags.eye, camera.eye);
  override_with(flags.pitch, camera.pitch);
  override_with(flags.pixel_aspect, camera.pixel_aspect);
  override_with(flags.fisheye, camera.fisheye);
  override_with(flags.marcher, camera.marcher);
  override_with(flags.resolution, camera.resolution);
  override_with(flags.fit, camera.fit);
}

void override_place(const CameraFlags& flags, SideCamera& camera) {
  override_with(flags.at, camera.position);
  override_with(flags.angle, camera.angle);
}

void override_place(const CameraFlags& flags, FirstPersonCamera& camera) {
  if (flags.at && !flags.feet) camera.feet.reset();  // It was the height of another place.
  override_with(flags.at, camera.position);
  override_with(flags.angle, camera.angle);
}

}  // namespace

void apply_flags(const CameraFlags& flags, Settings& settings) {
  override_lens(flags, settings.side_camera);
  override_lens(flags, settings.first_person_camera);
  if (settings.view == View::side) {
    override_place(flags, settings.side_camera);
  } else {
    override_place(flags, settings.first_person_camera);
  }
  stop_animating(flags, settings.camera_animation);
}

Camera with_flags(const CameraFlags& flags, Camera camera) {
  const auto apply = [&](auto& either) {
    override_lens(flags, either);
    override_place(flags, either);
  };
  std::visit(apply, camera);
  return camera;
}

}  // namespace diorama::app
