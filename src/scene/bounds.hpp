#pragma once

#include "scene/scene_data.hpp"

namespace diorama {

/// Where a node's drawable can ever show, to either camera.
struct DrawableBounds {
  std::optional<Rect> local{};     ///< In the node's coordinates. What repeats counts once.
  std::optional<double> radius{};  ///< How far a billboard or a pillar reaches from the node, in the world's pixels.
  double bottom = 0, top = 0;      ///< Its heights in first person, from the node's base.
  Repeat repeat = Repeat::none;    ///< The node's own axes along which it has no end.
  bool on_a_plane = true;          ///< False if the side camera does not place it by the node's depth.
};

/// Around a node's drawable and shapes, for the index.
Extent extent_of(const SceneData& scene, Slot slot);

inline void include(std::optional<Rect>& bounds, const Rect& more) { bounds = bounds ? united(*bounds, more) : more; }

}  // namespace diorama
