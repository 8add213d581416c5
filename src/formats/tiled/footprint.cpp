#include "formats/tiled/footprint.hpp"

namespace diorama::tiled {

std::size_t footprint(const Value& value) {
  std::size_t bytes = sizeof value + value.string().size();
  for (const Value& item : value.array()) bytes += footprint(item);
  for (const auto& [key, member] : value.object()) bytes += sizeof(std::string) + key.size() + footprint(member);
  return bytes;
}

std::size_t footprint(const Properties& properties) {
  std::size_t bytes = 0;
  for (const auto& [name, value] : properties) bytes += sizeof(std::string) + name.size() + footprint(value);
  return bytes;
}

std::size_t footprint(const std::vector<Shape>& shapes) {
  std::size_t bytes = 0;
  for (const Shape& shape : shapes) {
    bytes += sizeof shape + shape.points.size() * sizeof(Vec2) + shape.name.size() + shape.class_name.size() +
             footprint(shape.properties);
  }
  return bytes;
}

std::size_t footprint(const Object& object) {
  return object.name.size() + object.class_name.size() + footprint(object.properties) +
         object.points.size() * sizeof(Vec2) + (object.label ? object.label->text.size() : 0);
}

std::size_t footprint(const Node& node) {
  std::size_t bytes = node.class_name.size() + footprint(node.properties) + footprint(node.shapes);
  for (const Track& track : node.animation.tracks) bytes += track.keys.size() * sizeof(Keyframe);
  return bytes;
}

}  // namespace diorama::tiled
