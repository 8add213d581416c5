#include "formats/scene_file/writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/overloaded.hpp"

namespace diorama::scene_file {
namespace {

/// A track may have left an end of a ground out of range. It sets that end again in every frame, so any will do.
void reset_driven_ends(Ground& ground, const Animation& animation) {
  if (!validate(ground)) return;
  const auto is_driven = [&](Channel end) {
    return std::ranges::any_of(animation.tracks,
                               [&](const Track& track) { return track.channel == end && !track.keys.empty(); });
  };
  if (is_driven(Channel::ground_far)) ground.far = positive.clamp(ground.near * 2);
  if (is_driven(Channel::ground_near)) ground.near = ground.far / 2;
}

}  // namespace

void require_valid(const ValidationError& error) {
  if (error) fail({}, "cannot save the scene: " + *error);
}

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

Parts Writer::node_members(Node node) {
  if (auto* ground = std::get_if<Ground>(&node.drawable)) reset_driven_ends(*ground, node.animation);
  require_valid(validate(node));
  Parts parts = members(node);
  if (const std::size_t kind = node.drawable.index(); kind != 0) {
    parts.push_back(member(drawable_kinds()[kind - 1].name, write_drawable(node.drawable)));
  }
  return parts;
}

std::string Writer::write_drawable(const Drawable& drawable) {
  const Overloaded spell{
      [](std::monostate) { return std::string{}; },
      [&](const Sprite& sprite) { return write(sprite); },
      [&](const Rectangle& rectangle) { return write(rectangle); },
      [&](const Text& text) { return write(text); },
      [&](const TileLayer& layer) { return write(layer); },
      [&](const Ground& ground) { return write(ground); },
      [&](const Grid& grid) { return write(grid); },
      [&](const Wall& wall) { return write(wall); },
      [&](const Sectors& sectors) { return write(sectors.plan()); },
      [&](const Emitter& emitter) { return write(emitter); },
      [&](const Decal& decal) { return write(decal); },
  };
  return std::visit(spell, drawable);
}

std::string Writer::write(double value) {
  for (const NonFinite& spelled : non_finite_numbers) {
    if (std::isnan(value) ? std::isnan(spelled.number) : value == spelled.number) return json_string(spelled.word);
  }
  return json_number(value);
}

std::string Writer::write_word(std::span<const std::string_view> words, std::size_t index) {
  if (index >= words.size())
    require_valid(fmt::format("{} is no value of the enumeration that starts with {}", index, words.front()));
  return json_string(words[index]);
}

std::string Writer::write(const Keyframe& key) {
  return key.easing == Easing::linear ? list(key.time, key.value) : list(key.time, key.value, key.easing);
}

std::string Writer::write(const Sectors::Face& face) {
  return face == Sectors::Face{face.art} ? write(face.art) : in_line("{}", members(face));
}

std::string Writer::write(const std::map<int, Sectors::Edge>& edges) {
  Parts parts;
  for (const auto& [number, edge] : edges) parts.push_back(member(std::to_string(number), write(edge)));
  return in_line("{}", parts);
}

/// A fog that ends before it starts is drawn as one that ends where it starts.
std::string Writer::write(const Fog& fog) {
  const double edge = any_finite.clamp(fog.start);
  return in_line("{}", members(fog.end < fog.start ? Fog{fog.color, edge, edge} : fog));
}

}  // namespace diorama::scene_file
