#include "formats/tiled/footprint.hpp"

namespace diorama::tiled {
namespace {

// Not `sizeof`, so that a limit refuses the same files on every machine.
constexpr std::uint64_t value_bytes = 40, string_bytes = 32, shape_bytes = 176, point_bytes = 16, keyframe_bytes = 24;

}  // namespace

std::uint64_t footprint(const Value& value) {
  std::uint64_t bytes = value_bytes + value.string().size();
  for (const Value& item : value.array()) bytes += footprint(item);
  for (const auto& [key, member] : value.object()) bytes += string_bytes + key.size() + footprint(member);
  return bytes;
}

std::uint64_t footprint(const Properties& properties) {
  std::uint64_t bytes = 0;
  for (const auto& [name, value] : properties) bytes += string_bytes + name.size() + footprint(value);
  return bytes;
}

std::uint64_t footprint(const std::vector<Shape>& shapes) {
  std::uint64_t bytes = 0;
  for (const Shape& shape : shapes) {
    bytes += shape_bytes + shape.points.size() * point_bytes + shape.name.size() + shape.class_name.size() +
             footprint(shape.properties);
  }
  return bytes;
}

std::uint64_t footprint(const Object& object) {
  return object.name.size() + object.class_name.size() + footprint(object.properties) +
         object.points.size() * point_bytes + (object.label ? object.label->text.size() : 0);
}

std::uint64_t footprint(const Node& node) {
  std::uint64_t bytes = node.class_name.size() + footprint(node.properties) + footprint(node.shapes);
  for (const Track& track : node.animation.tracks) bytes += track.keys.size() * keyframe_bytes;
  return bytes;
}

}  // namespace diorama::tiled
