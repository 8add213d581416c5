#include "walk/replay.hpp"

#include <cmath>

#include "walk/visitor.hpp"

namespace diorama::app {
namespace {

/// A moment this near to the end of a step is that end, however the seconds were added up.
constexpr double instant = 1e-9;

Pose between(Pose from, const Pose& to, double share) {
  const auto mix = [share](auto& value, const auto& end) { value += (end - value) * share; };
  const auto turn = [share](double& angle, double end) { angle += std::remainder(end - angle, 360) * share; };
  mix(from.side.position, to.side.position);
  turn(from.side.angle, to.side.angle);
  mix(from.side.zoom, to.side.zoom);
  mix(from.side.dolly, to.side.dolly);

  FirstPersonCamera& camera = from.first_person;
  mix(camera.position, to.first_person.position);
  turn(camera.angle, to.first_person.angle);
  mix(camera.pitch, to.first_person.pitch);
  mix(camera.fov, to.first_person.fov);
  if (camera.feet && to.first_person.feet) mix(*camera.feet, *to.first_person.feet);
  if (camera.eye && to.first_person.eye) mix(*camera.eye, *to.first_person.eye);
  return from;
}

}  // namespace

Replay::Replay(Scene scene, const Walk& walk)
    : walk_(walk), scene_(std::move(scene)), pose_(walk.start), time_(walk.time), shown_(walk.start) {
  scene_.update(time_);
}

void Replay::take(const Step& step) {
  advance_movers(pose_.first_person, scene_, movers_, step.seconds);
  seconds_ += step.seconds;
  if (!step.paused) time_ += step.seconds;
  scene_.update(time_);
  if (step.uses) use_what_is_ahead(pose_.first_person, scene_, movers_);
  if (step.walks && !step.cuts)
    movers_.cross(scene_, pose_.first_person.position, walker_at(step.pose.first_person, scene_));
  pose_ = step.pose;
}

void Replay::go_to(double seconds) {
  const std::vector<Step>& steps = walk_.steps;
  scene_.update(time_);
  while (steps_ < steps.size() && seconds_ + steps[steps_].seconds <= seconds + instant) take(steps[steps_++]);
  if (steps_ == steps.size() && seconds > seconds_ + instant) take({.seconds = seconds - seconds_, .pose = pose_});

  midway_.reset();
  shown_ = pose_;
  const double into = seconds - seconds_;
  if (steps_ == steps.size() || into <= instant) return;
  const Step& step = steps[steps_];
  if (!step.cuts) shown_ = between(pose_, step.pose, into / step.seconds);
  if (movers_.busy()) {
    Movers movers = movers_;
    advance_movers(pose_.first_person, midway_.emplace(scene_), movers, into);
  }
  (midway_ ? *midway_ : scene_).update(step.paused ? time_ : time_ + into);
}

}  // namespace diorama::app
