#include "formats/doom/things.hpp"

#include <fmt/core.h>

#include <cmath>

#include "formats/doom/game_data.hpp"

namespace diorama::doom {
namespace {

constexpr int first_player = 1;

bool appears(const Thing& thing, const ThingType& type, Skill skill) {
  if (type.kind == ThingKind::start) return true;
  const int on_the_harder = skill == Skill::hard ? Thing::hard : Thing::medium;
  return thing.single_player && (thing.flags & (skill == Skill::easy ? Thing::easy : on_the_harder)) != 0;
}

double rotation_of(const Thing& thing, const Map& map) {
  constexpr double step = 45;  // The original knows eight directions.
  return 0 - (map.hexen_specials ? thing.angle : step * std::trunc(thing.angle / step));
}

Node thing_node(const Thing& thing, const ThingType& type, const Map& map, const Sectors& sectors) {
  Node node{.name = std::string{type.sprite},
            .class_name = class_name_of(type.kind),
            .properties = properties_of(thing),
            .position = to_world(thing.position),
            .rotation = rotation_of(thing, map)};
  if (node.name.empty()) node.name = thing.number == first_player ? "start" : fmt::format("thing {}", thing.number);
  if (const std::optional<int> area = sectors.area_at(node.position)) {
    const Sector& sector = map.sectors[*area];
    node.base = type.hangs > 0 ? sector.ceiling - type.hangs - thing.z : sector.floor + thing.z;
  }
  if (type.look == ThingType::shadow) {
    node.tint = black;
    node.opacity = 0.25;
  }
  return node;
}

}  // namespace

std::optional<Start> add_things(const Map& map, const Sectors& sectors, Sprites& sprites, LoadContext& context,
                                Scene& scene) {
  const auto group = [&](const char* name) { return context.add(scene, Scene::root(), {.name = name}, map.place); };
  const NodeId objects = group("objects"), enemies = group("enemies"), markers = group("markers");
  std::optional<Start> start;
  NodeId start_node;
  for (const Thing& thing : map.things) {
    const ThingType type = thing_type(thing.number);
    if (!appears(thing, type, context.options().skill)) continue;
    Node node = thing_node(thing, type, map, sectors);
    NodeId parent = markers;
    if (!type.sprite.empty()) {
      node.drawable = sprites.of(type);
      parent = type.kind == ThingKind::enemy ? enemies : objects;
    }
    if (thing.number == first_player) start = {node.position, node.rotation};
    const NodeId added = context.add(scene, parent, std::move(node), map.place);
    if (thing.number != first_player) continue;
    // The player starts at the last. Mappers work machinery with the others.
    if (start_node) scene.set_name(start_node, "voodoo doll");
    start_node = added;
  }
  return start;
}

}  // namespace diorama::doom
