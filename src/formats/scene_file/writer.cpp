#include "formats/scene_file/writer.hpp"

#include <fmt/core.h>

#include <cmath>

namespace diorama::scene_file {

const std::string& Writer::Definitions::define(std::string_view hint, const std::string& json) {
  std::string& name = name_by_json[json];
  if (name.empty()) {
    // No hint has a space, so a numbered name cannot meet another hint's.
    const int uses = ++uses_of_hint[std::string{hint}];
    name = uses == 1 ? std::string{hint} : fmt::format("{} {}", hint, uses);
    members.push_back(member(name, json));
  }
  return name;
}

Parts Writer::node_members(const Node& node) {
  Parts parts = members(node);
  if (node.scale != Vec2{1, 1}) {
    parts.push_back(member("scale", node.scale.x == node.scale.y ? write(node.scale.x) : write(node.scale)));
  }
  if (node.drawable.index() != 0) {
    parts.push_back(member(names<Drawable>[node.drawable.index()],
                           std::visit([this](const auto& drawable) { return this->write(drawable); }, node.drawable)));
  }
  return parts;
}

std::string Writer::write(double value) {
  if (!std::isfinite(value)) fail({}, fmt::format("cannot save the scene: it holds the number {}", value));
  return json_number(value);
}

std::string Writer::write(const Keyframe& key) {
  return key.easing == Easing::linear ? list(key.time, key.value) : list(key.time, key.value, key.easing);
}

std::string Writer::write(const Ground& ground) {
  check_range("far", ground.far, {.min = ground.near, .open = true});
  return in_line("{}", members(ground));
}

std::string Writer::write(const Fog& fog) {
  check_range("end", fog.end, {.min = fog.start});
  return in_line("{}", members(fog));
}

void Writer::refuse_number(std::string_view key, double number) {
  fail({}, fmt::format("cannot save the scene: {} is out of range for {}", number, quote(key)));
}

}  // namespace diorama::scene_file
