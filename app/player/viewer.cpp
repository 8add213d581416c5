#include "player/viewer.hpp"

#include "player/steering.hpp"

namespace diorama::app {

Viewer::Viewer(Scene scene) : scene_(std::move(scene)), view_(scene_.settings().view) { reset_cameras(); }

void Viewer::replace_scene(Scene scene) {
  scene.update(scene_.time());
  scene_ = std::move(scene);
  movers_ = Movers{};
  walker_.reset();
  marked = {};
}

void Viewer::reset_cameras() {
  step_.cuts = true;
  side = scene_.settings().side_camera;
  first_person = scene_.settings().first_person_camera;
  view_ = scene_.settings().view;
  walker_.reset();
  walked_off_ = false;
  if (view_ == View::side) {
    side = std::get<SideCamera>(scene_.camera());
  } else {
    first_person = std::get<FirstPersonCamera>(scene_.camera());
  }
}

void Viewer::switch_view(Size frame) {
  step_.cuts = true;
  view_ = view_ == View::side ? View::first_person : View::side;
  if (!looks_at_map()) return;
  constexpr double cells_down = 20;
  const double zoom = frame.height / (cells_down * scene_.settings().environment.unit * magnification);
  side = {.position = first_person.position, .zoom = zoom};
}

Pose Viewer::pose() const {
  SideCamera magnified = side;
  if (!side.resolution) magnified.zoom *= magnification;
  return {view_, magnified, first_person};
}

Step Viewer::last_step() const {
  Step step = step_;
  step.pose = pose();
  return step;
}

void Viewer::use() {
  step_.uses = true;
  use_what_is_ahead(first_person, scene_, movers_);
}

Walker Viewer::walker() const {
  const bool stayed = walker_ && walker_->position == first_person.position && walker_->feet == first_person.feet;
  return stayed ? *walker_ : walker_at(first_person, scene_);
}

void Viewer::walk(Vec2 velocity, bool jumps, double seconds) {
  Walker body = walker();
  const Vec2 from = body.position;
  if (!body.ground) diorama::move(scene_, body, 0);
  if (jumps && body.ground) body.rise = jump_speed(body);
  body.velocity = velocity;
  diorama::move(scene_, body, seconds);
  movers_.cross(scene_, from, body);
  first_person.position = body.position;
  first_person.feet = body.feet;
  walker_ = body;
  step_.walks = true;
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
  step_ = {.seconds = seconds, .paused = paused};
  const bool level_moved = advance_movers(first_person, scene_, movers_, seconds);
  scene_.update(scene_.time() + (paused ? 0 : seconds));
  follow_animation(animated);
  return level_moved || (!paused && scene_.animated()) || scene_.camera() != animated;
}

bool Viewer::move(const Input& input, Vec2 look, Size frame) {
  const Camera before = camera();
  if (view_ == View::side) {
    SideCamera magnified = std::get<SideCamera>(before);
    steer(magnified, input, frame);
    apply_camera_change(side, std::get<SideCamera>(before), magnified);
  } else {
    const Vec2 velocity = steer(first_person, input, look, scene_.settings().environment.unit);
    const bool jumps = input.pressed(Key::q, Key::mouse_right, Key::pad_right_trigger);
    walked_off_ |= velocity != Vec2{} || jumps;
    // Someone who never moved is pushed only where walls may move, and never off the path of an animated camera.
    const bool is_pushed = (scene_.animated() || movers_.busy()) && scene_.settings().camera_animation.empty();
    if (walked_off_ || is_pushed) walk(velocity, jumps, input.seconds);
  }
  return camera() != before;
}

}  // namespace diorama::app
