#pragma once

#include <diorama/pick.hpp>

#include "scene/scene_data.hpp"

namespace diorama {

/// The last thing that the side camera paints at one point of its picture.
std::optional<Pick> pick_from_side(const SceneData& scene, const SideCamera& camera, Size picture, Vec2 pixel,
                                   const PickOptions& options);

/// The same for the HUD alone, which both cameras paint alike.
std::optional<Pick> pick_on_hud(const SceneData& scene, Size picture, Vec2 pixel, const PickOptions& options);

}  // namespace diorama
