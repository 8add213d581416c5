#pragma once

#include <diorama/scene.hpp>

#include "formats/common/json.hpp"

namespace diorama::scene_file {

/// These warn of each track that drives nothing, or that leaves its channel's range. `json` is the animation's.
void warn_about_tracks(const Json& json, const Node& node, LoadContext& context);
void warn_about_tracks(const Json& json, const Settings& settings, LoadContext& context);

}  // namespace diorama::scene_file
