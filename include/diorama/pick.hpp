/// @file
/// Finds what shows at a pixel, under either camera.

#pragma once

#include <cstdint>
#include <diorama/ray_cast.hpp>
#include <diorama/scene.hpp>
#include <optional>

namespace diorama {

/// What `pick` looks through.
struct PickOptions {
  bool hud = true;           ///< False looks through `screen` nodes.
  NodeId ignore{};           ///< Looks through this node and its descendants.
  std::uint32_t mask = ~0U;  ///< Looks through the nodes that are in none of these groups.
};

/// What shows at a pixel.
struct Pick {
  NodeId node{};                ///< The node that draws it; none for the environment's floor or ceiling.
  std::optional<Point> cell{};  ///< The cell, if the node is a tile layer or a grid.
  Point texel{};                ///< The texel of the image that shows there.
  Vec2 point{};                 ///< Where it is in the world; for the side camera, on the node's plane.
  double height = 0;            ///< In first person: the height of that point.
  std::optional<int> area{};    ///< For sectors: the index of the area, as `RayHit::area` has it.
  std::optional<int> line{};    ///< For sectors: the index of the line, if it is on one.

  std::optional<Surface> surface{};  ///< In first person: what kind of surface it is. The HUD has none.
  /// How far it is along the camera's forward direction. From the side, that is the depth of its plane; the HUD's is 0.
  double distance = 0;
  Face face = Face::north;  ///< In first person: which side of a grid's wall, door or step it is.
  Vec2 normal{};            ///< In first person: of length 1, out of an upright surface. Zero on a level one.
  double normal_up = 0;     ///< In first person: 1 on something level seen from above, -1 from below, else 0.
};

/// The foremost thing that is not wholly clear at a pixel of a frame, as the nearest filter draws it.
/// None where only the sky or the background shows. Costs at most what is in view.
std::optional<Pick> pick(const Scene& scene, const Camera& camera, Size frame, Point pixel,
                         const PickOptions& options = {});

}  // namespace diorama
