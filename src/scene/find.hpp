#pragma once

#include "scene/scene_data.hpp"

namespace diorama {

/// The first descendant of `under` at a path of names; `no_slot` if there is none.
Slot follow_path(const SceneData& scene, Slot under, std::string_view path);

}  // namespace diorama
