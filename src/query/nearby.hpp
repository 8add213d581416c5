#pragma once

#include "core/texels.hpp"
#include "scene/drawables/tile_layer.hpp"
#include "scene/scene_data.hpp"

namespace diorama {

/// True if `slot` is the living node `top` or one of its descendants.
inline bool is_under(const SceneData& scene, Slot slot, NodeId top) {
  return scene.tree.contains(top) && (top.slot == 0 || scene.tree.is_within(slot, top.slot));
}

/// True if the first-person camera can show the node, as a part of the level rather than of the HUD.
inline bool stands_in_level(const SceneData& scene, Slot slot) {
  return scene.style(slot).visible && !scene.style(slot).screen;
}

/// Calls `visit(Slot)` for at least every node that touches `area`, but for the HUD. The order may break a tie, so it
/// does not depend on how many queries came before.
template <class Visit>
void for_each_near(const SceneData& scene, const Rect& area, const Visit& visit) {
  const auto touches = [&](const Extent& extent) { return extent.touches(area); };
  const auto visit_unless_hud = [&](Slot slot) {
    if (!scene.style(slot).screen) visit(slot);
  };
  if (!scene.crowd.is_ready(scene)) return scene.search(touches, visit_unless_hud);
  scene.search_indexed(touches, visit_unless_hud);
  for (const std::size_t place : scene.crowd.places_near(area)) {
    if (scene.has(scene.unindexed[place], SceneData::has_content)) visit_unless_hud(scene.unindexed[place]);
  }
}

/// Visits at least the tiles that touch `area` of a layer. One that repeats has no end, so it gives only those within
/// 512 cells of the middle.
inline void for_each_tile_near(const TileLayer& layer, const Rect& area,
                               const std::function<void(Point, TileRef)>& visit) {
  constexpr int most = 1024;
  Region block = TileLayerAccess::cells_reaching(layer, area);
  if (layer.repeat() != Repeat::none) {
    block = intersection(block, {block.x + (block.width - most) / 2, block.y + (block.height - most) / 2, most, most});
  }
  TileLayerAccess::for_each_shown(layer, block, visit);
}

/// Moves a point that lies on an edge to the side that the nearest filter takes.
constexpr Vec2 nudged(Vec2 point) { return point + Vec2{texel_epsilon, texel_epsilon}; }

/// The texel that holds a point given in texels.
inline std::optional<Point> texel_at(const Texels& texels, Vec2 point, Repeat repeat = Repeat::none) {
  const auto along = [](double place, int size, bool repeats) {
    const double whole = std::floor(place);
    return floor_within(repeats ? whole - std::floor(whole / size) * size : whole, -1, size);
  };
  const Point texel{along(point.x, texels.width, repeats_x(repeat)), along(point.y, texels.height, repeats_y(repeat))};
  if (texel.x < 0 || texel.y < 0 || texel.x >= texels.width || texel.y >= texels.height) return {};
  return texel;
}

}  // namespace diorama
