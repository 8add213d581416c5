/// @file
/// Rays among the solid nodes of a side-view level.

#pragma once

#include <cstdint>
#include <diorama/scene.hpp>
#include <optional>

namespace diorama {

/// What `cast_side_ray` passes through.
struct SideRayOptions {
  NodeId ignore{};           ///< Passes through this node and its descendants.
  std::uint32_t mask = ~0U;  ///< Meets only the nodes that are in one of these groups.
  bool one_way = true;       ///< False passes through one-way platforms from above too.
};

/// Where a side ray met something. The pointers last until the scene next changes.
struct SideHit {
  NodeId node{};                 ///< The node whose shape, tile or rectangle it met.
  Vec2 point{};                  ///< Where it ended, in the world.
  Vec2 normal{};                 ///< Of length 1, toward the side that the ray came from.
  double distance = 0;           ///< How far `point` is from the ray's start, in the world's pixels.
  const Shape* shape = nullptr;  ///< The shape that it met; null for the box of a tile or a rectangle.
  const Tile* tile = nullptr;    ///< The tile that it met; null unless the node is a tile layer.
  Point cell{};                  ///< The cell that holds `tile`.
};

/// The first thing between two world points that would stop a `Body`. A ray that starts inside something meets it at
/// once; one that only runs along a surface, or leaves it, does not. Costs what is on the way.
std::optional<SideHit> cast_side_ray(const Scene& scene, Vec2 from, Vec2 to, const SideRayOptions& options = {});

}  // namespace diorama
