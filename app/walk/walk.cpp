#include "walk/walk.hpp"

#include <fmt/core.h>

#include <cmath>
#include <limits>

namespace diorama::app {
namespace {

constexpr const char* walk_class = "recorded_walk";
constexpr double longest_step = 3600;

/// Calls `visit(key, member of each...)` with all that playing can change.
template <class Visit, class... Poses>
void for_each_part(const Visit& visit, Poses&... pose) {
  visit("view", pose.view...);
  visit("x", pose.first_person.position.x...);
  visit("y", pose.first_person.position.y...);
  visit("angle", pose.first_person.angle...);
  visit("pitch", pose.first_person.pitch...);
  visit("feet", pose.first_person.feet...);
  visit("eye", pose.first_person.eye...);
  visit("fov", pose.first_person.fov...);
  visit("fisheye", pose.first_person.fisheye...);
  visit("marcher", pose.first_person.marcher...);
  visit("side_x", pose.side.position.x...);
  visit("side_y", pose.side.position.y...);
  visit("side_angle", pose.side.angle...);
  visit("zoom", pose.side.zoom...);
  visit("dolly", pose.side.dolly...);
  visit("snap", pose.side.snap...);
}

template <class Visit, class AnyStep>
void for_each_flag(const Visit& visit, AnyStep& step) {
  visit("paused", step.paused);
  visit("uses", step.uses);
  visit("walks", step.walks);
  visit("cuts", step.cuts);
}

Value spelled(double number) { return number; }
Value spelled(bool truth) { return truth; }
Value spelled(std::optional<double> number) { return number ? Value{*number} : Value{}; }
Value spelled(View view) { return view == View::side ? "side" : "first_person"; }
Value spelled(Marcher marcher) { return marcher == Marcher::dda ? "dda" : "unit_step"; }

// Each is false for a value of another kind.

bool read_part(const Value& value, double& number) {
  number = value.number(std::numeric_limits<double>::quiet_NaN());
  return std::isfinite(number);
}

bool read_part(const Value& value, std::optional<double>& number) {
  number.reset();
  return value.is_null() || read_part(value, number.emplace());
}

template <class OneOfTwo>
bool read_part(const Value& value, OneOfTwo& choice) {
  choice = static_cast<OneOfTwo>(value == spelled(static_cast<OneOfTwo>(1)));
  return value == spelled(choice);
}

Value spelled(const Step& step, const Pose& before) {
  Value::Object members{{"seconds", step.seconds}};
  for_each_flag(
      [&](const char* key, bool is_set) {
        if (is_set) members.emplace_back(key, true);
      },
      step);
  for_each_part(
      [&](const char* key, const auto& now, const auto& was) {
        if (now != was) members.emplace_back(key, spelled(now));
      },
      step.pose, before);
  return members;
}

Result<Step> read_step(const Value& value, const Pose& before) {
  Step step{.seconds = value["seconds"].number(-1), .pose = before};
  if (!(step.seconds >= 0 && step.seconds <= longest_step)) {
    return Problem{.message = fmt::format(R"("seconds" must be a number from 0 to {})", longest_step)};
  }
  for (const auto& member : value.object()) {
    bool understood = member.first == "seconds";
    const auto read = [&](const char* key, auto& part) {
      understood |= member.first == key && read_part(member.second, part);
    };
    for_each_flag(read, step);
    for_each_part(read, step.pose);
    if (!understood)
      return Problem{.message = fmt::format(R"("{:.40}" cannot be {:.40})", member.first, member.second.to_json())};
  }
  return step;
}

}  // namespace

double Walk::seconds() const {
  double sum = 0;
  for (const Step& step : steps) sum += step.seconds;
  return sum;
}

NodeId find_walk(const Scene& scene) {
  for (const NodeId node : scene.find_class(walk_class)) {
    if (scene.parent(node) == Scene::root()) return node;
  }
  return {};
}

Result<Walk> read_walk(const Scene& scene, NodeId node) {
  const Value& properties = scene.properties(node);
  const auto side = [&](int axis) { return properties["frame"][axis].integer(); };
  if (std::min(side(0), side(1)) < 1 || std::max(side(0), side(1)) > std::numeric_limits<int>::max()) {
    return Problem{.message = R"(the walk's "frame" must be a width and a height)"};
  }
  if (properties["steps"].type() != Value::Type::array)
    return Problem{.message = R"(the walk's "steps" must be a list)"};

  const Settings& settings = scene.settings();
  Walk walk{.frame = {static_cast<int>(side(0)), static_cast<int>(side(1))},
            .time = properties["time"].number(),
            .start = {settings.view, settings.side_camera, settings.first_person_camera}};
  for (const Value& value : properties["steps"].array()) {
    const Result<Step> step = read_step(value, walk.steps.empty() ? walk.start : walk.steps.back().pose);
    if (!step)
      return Problem{.message = fmt::format("in step {} of the walk, {}", walk.steps.size() + 1, step.error().message)};
    walk.steps.push_back(*step);
  }
  return walk;
}

void add_walk(Scene& scene, const Walk& walk) {
  Settings& settings = scene.settings();
  settings.view = walk.start.view;
  settings.side_camera = walk.start.side;
  settings.first_person_camera = walk.start.first_person;
  settings.camera_animation = {};

  Value::Array steps;
  const Pose* before = &walk.start;
  for (const Step& step : walk.steps) {
    steps.push_back(spelled(step, *before));
    before = &step.pose;
  }
  Value properties = Value::Object{{"frame", Value::Array{walk.frame.width, walk.frame.height}}, {"time", walk.time}};
  properties.set("steps", std::move(steps));
  scene.remove(find_walk(scene));
  scene.add({.name = "walk", .class_name = walk_class, .properties = std::move(properties)}).value();
}

}  // namespace diorama::app
