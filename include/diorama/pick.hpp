#pragma once

#include <cstdint>
#include <diorama/ray_cast.hpp>
#include <diorama/scene.hpp>
#include <optional>

namespace diorama {

struct PickOptions {
  bool hud = true;           ///< False looks through `screen` nodes.
  NodeId ignore{};           ///< Looks through this node and its descendants.
  std::uint32_t mask = ~0U;  ///< Looks through the nodes that are in none of these groups.
};

struct Pick {
  NodeId node{};                      ///< None for the environment's floor or ceiling.
  std::optional<Point> cell{};        ///< Of a tile layer or a grid.
  Point texel{};                      ///< Of the image that shows there.
  Vec2 point{};                       ///< In the world; for the side camera, on the node's plane.
  double height = 0;                  ///< For the first-person camera.
  std::optional<int> area{}, line{};  ///< Of sectors.

  // For the first-person camera, as a `RayHit` has them. The HUD has no surface.
  std::optional<Surface> surface{};
  /// Along the camera's forward direction. The side camera has one too: the depth of the plane. The HUD's is 0.
  double distance = 0;
  Face face = Face::north;
  Vec2 normal{};
  double normal_up = 0;
};

/// The foremost thing that is not wholly clear at a pixel of a frame, as the nearest filter draws it.
/// None where only the sky or the background shows. Costs at most what is in view.
std::optional<Pick> pick(const Scene& scene, const Camera& camera, Size frame, Point pixel,
                         const PickOptions& options = {});

}  // namespace diorama
