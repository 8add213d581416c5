#pragma once

#include <diorama/scene.hpp>

#include "formats/common/json.hpp"

// These warn of what an animation names and cannot drive, and of a track that leaves its range.

namespace diorama::scene_file {

/// For a node that was read from `node`, once its descendants are in the scene.
void warn_about_tracks(const Json& node, const Scene& scene, NodeId id, LoadContext& context);
/// For the camera's animation, which was read from `json`.
void warn_about_tracks(const Json& json, const Settings& settings, LoadContext& context);

}  // namespace diorama::scene_file
