#include "formats/tiled/opening_view.hpp"

#include <algorithm>

#include "formats/common/text.hpp"

namespace diorama::tiled {
namespace {

/// A loader cannot know the frame, so it composes for the command's default one.
constexpr Vec2 usual_view{1280, 720};

/// The tile layers and sprites that make up the level itself, as opposed to its backdrops.
struct Playfield {
  std::vector<NodeId> nodes{};
  std::optional<Rect> bounds{};
  std::optional<Vec2> start{};
};

bool names_the_player(std::string_view name) {
  const std::string lower = lower_case(name);
  return lower.starts_with("player") || lower == "hero" || lower == "start" || lower == "spawn";
}

Playfield find_playfield(const Scene& scene, const MapNodeKinds& kinds) {
  Playfield field;
  scene.walk([&](NodeId id, const Affine& world, int) {
    const Inherited inherited = scene.inherited(id);
    if (inherited.depth != 1 || inherited.parallax.value_or(Vec2{1, 1}) != Vec2{1, 1}) return;
    const bool is_object = kinds.of(id) == MapNodeKind::object;
    if (!field.start && is_object && (names_the_player(scene.name(id)) || names_the_player(scene.class_name(id)))) {
      field.start = world.origin();
    }
    if (!inherited.visible || (scene.get<TileLayer>(id) == nullptr && scene.get<Sprite>(id) == nullptr)) return;
    if (const std::optional<Rect> bounds = scene.bounds(id)) {
      field.nodes.push_back(id);
      field.bounds = united(field.bounds.value_or(*bounds), *bounds);
    }
  });
  return field;
}

/// `target`, or if the view would be empty there, the nearest thing to it.
Vec2 near_something(const Scene& scene, const std::vector<NodeId>& nodes, Vec2 target) {
  const Rect middle{target.x - usual_view.x / 4, target.y - usual_view.y / 4, usual_view.x / 2, usual_view.y / 2};
  std::optional<Vec2> nearest;
  const auto consider = [&](Vec2 point) {
    if (!nearest || length(point - target) < length(*nearest - target)) nearest = point;
  };
  for (const bool everywhere : {false, true}) {
    for (const NodeId id : nodes) {
      const auto* tiles = scene.get<TileLayer>(id);
      if (tiles == nullptr) {
        consider(scene.bounds(id).value_or(Rect{}).center());
        continue;
      }
      const Vec2 origin = scene.world(id).origin();
      const Lattice& lattice = tiles->lattice();
      tiles->for_each(everywhere ? tiles->extent() : lattice.cells_in(Affine::from(-origin).bounds(middle)),
                      [&](Point cell, TileRef) { consider(origin + lattice.corner(cell) + lattice.cell / 2); });
    }
    if (nearest && middle.contains(*nearest)) return target;
  }
  return nearest.value_or(target);
}

double keep_view_inside(double centre, double view, double start, double length) {
  return std::round(length <= view ? start + length / 2
                                   : std::min(std::max(centre, start + view / 2), start + length - view / 2));
}

}  // namespace

Vec2 opening_position(const Scene& scene, const MapNodeKinds& kinds, const Rect& area) {
  const Playfield field = find_playfield(scene, kinds);
  const Rect level = field.bounds.value_or(area);
  const Vec2 target = field.start ? *field.start : near_something(scene, field.nodes, level.center());
  // Objects may lie far outside a map, and an infinite map's rectangle may miss its tiles.
  const Rect limits = area.contains(target) ? area : united(level, {target.x, target.y, 0, 0});
  return {keep_view_inside(target.x, usual_view.x, limits.x, limits.width),
          keep_view_inside(target.y, usual_view.y, limits.y, limits.height)};
}

}  // namespace diorama::tiled
