#pragma once

#include "core/range.hpp"
#include "scene/scene_data.hpp"

namespace diorama {

/// `rest_pose` after `seconds` of steady motion.
Affine with_motion(const Affine& rest_pose, const Animation& animation, double seconds);

/// Sets what the tracks of one node drive, as of the scene's time.
void apply_tracks(SceneData& scene, Slot slot);

/// The range that a track is held within, on a node or on a camera. None if it drives nothing there.
std::optional<Range> track_range(const Track& track, const Node& node);
std::optional<Range> track_range(const Track& track, View camera);

}  // namespace diorama
