#include <fmt/core.h>

#include <algorithm>

#include "scene/drawables/drawable.hpp"
#include "scene/property_table.hpp"

namespace diorama {

std::string range_error(std::string_view owner, std::string_view key, const Range& range) {
  const std::string expected = range == any_finite ? "finite" : describe("a number", range);
  if (owner == property_table<Node>.name) return fmt::format("{} must be {}", key, expected);
  return fmt::format("the {}'s {} must be {}", owner, key, expected);
}

std::size_t keys_in_order(const Track& track) {
  return std::ranges::is_sorted_until(track.keys, {}, &Keyframe::time) - track.keys.begin();
}

ValidationError validate(const Track& track) {
  if (ValidationError error = validate_ranges(track)) return error;
  if (keys_in_order(track) < track.keys.size()) return "keyframes must be in order of time";
  return std::nullopt;
}

ValidationError validate(const Node& node) {
  if (ValidationError error = validate_ranges(node)) return error;
  return validate_drawable(node.drawable);
}

FirstPersonCamera with_usable_fov(FirstPersonCamera camera) {
  if (camera.vertical_fov && !field_of_view.holds(camera.fov)) camera.fov = FirstPersonCamera{}.fov;
  return camera;
}

ValidationError validate(const FirstPersonCamera& camera) { return validate_ranges(with_usable_fov(camera)); }

ValidationError validate_view(const Camera& camera, const Environment& environment) {
  if (ValidationError error = std::visit([](const auto& either) { return validate(either); }, camera)) return error;
  return validate(environment);
}

}  // namespace diorama
