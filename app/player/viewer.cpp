#include "player/viewer.hpp"

#include "player/steering.hpp"

namespace diorama::app {

Viewer::Viewer(Scene scene) : scene_(std::move(scene)), view_(scene_.settings().view) { reset_cameras(); }

void Viewer::replace_scene(Scene scene) {
  scene.update(scene_.time());
  scene_ = std::move(scene);
  doors_ = Doors{};
  marked = {};
}

void Viewer::reset_cameras() {
  side = scene_.settings().side_camera;
  first_person = scene_.settings().first_person_camera;
  view_ = scene_.settings().view;
  walked_off_ = false;
  if (view_ == View::side) {
    side = std::get<SideCamera>(scene_.camera());
  } else {
    first_person = std::get<FirstPersonCamera>(scene_.camera());
  }
}

void Viewer::switch_view(Size frame) {
  view_ = view_ == View::side ? View::first_person : View::side;
  if (!looks_at_map()) return;
  constexpr double cells_down = 20;
  const double zoom = frame.height / (cells_down * scene_.settings().environment.unit * magnification);
  side = {.position = first_person.position, .zoom = zoom};
}

Camera Viewer::camera() const {
  if (view_ == View::first_person) return first_person;
  SideCamera magnified = side;
  if (!side.resolution) magnified.zoom *= magnification;
  return magnified;
}

void Viewer::use() {
  const auto target = usable_cell(scene_, first_person.position, first_person.angle);
  if (target) doors_.use(scene_, *target, first_person.position);
}

void Viewer::follow_animation(const Camera& before) {
  if (const auto* from_side = std::get_if<SideCamera>(&before)) {
    apply_camera_change(side, *from_side, std::get<SideCamera>(scene_.camera()));
  } else if (!walked_off_) {
    apply_camera_change(first_person, std::get<FirstPersonCamera>(before),
                        std::get<FirstPersonCamera>(scene_.camera()));
  }
}

bool Viewer::pass_time(double seconds) {
  const Camera animated = scene_.camera();
  const Circle bodies[] = {body_of(first_person, scene_)};
  const bool doors_moved = doors_.advance(scene_, seconds, bodies);
  scene_.update(scene_.time() + (paused ? 0 : seconds));
  follow_animation(animated);
  return doors_moved || (!paused && scene_.animated()) || scene_.camera() != animated;
}

bool Viewer::move(const Input& input, Vec2 look, Size frame) {
  const Camera before = camera();
  if (view_ == View::side) {
    SideCamera magnified = std::get<SideCamera>(before);
    steer(magnified, input, frame);
    apply_camera_change(side, std::get<SideCamera>(before), magnified);
  } else {
    const Vec2 start = first_person.position;
    walk(first_person, input, look, scene_);
    walked_off_ |= first_person.position != start;
  }
  return camera() != before;
}

}  // namespace diorama::app
