#pragma once

#include "scene/scene_data.hpp"

namespace diorama {

/// How thick doors and thin walls are on the side camera's map, in cells.
inline constexpr double panel_thickness = 0.125;

/// Around all that the side camera can ever draw of one node, in its own coordinates. What repeats counts once.
std::optional<Rect> drawn_bounds(const SceneData& scene, Slot slot);

Extent extent_of(const SceneData& scene, Slot slot);

}  // namespace diorama
