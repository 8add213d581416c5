#pragma once

#include <cstdint>
#include <diorama/scene.hpp>
#include <optional>

namespace diorama {

struct SideRayOptions {
  NodeId ignore{};           ///< With its descendants.
  std::uint32_t mask = ~0U;  ///< Meets only the nodes that are in one of these groups.
  bool one_way = true;       ///< False passes through one-way platforms from above too.
};

/// The pointers last until the scene next changes.
struct SideHit {
  NodeId node{};
  Vec2 point{};
  Vec2 normal{};  ///< Of length 1, toward the side that the ray came from.
  double distance = 0;
  const Shape* shape = nullptr;  ///< Null for the box of a tile or a rectangle.
  const Tile* tile = nullptr;    ///< Null unless the node is a tile layer.
  Point cell{};                  ///< Of that tile.
};

/// The first thing between two world points that would stop a `Body`. A ray that starts inside something meets it at
/// once; one that only runs along a surface, or leaves it, does not. Costs what is on the way.
std::optional<SideHit> cast_side_ray(const Scene& scene, Vec2 from, Vec2 to, const SideRayOptions& options = {});

}  // namespace diorama
