#pragma once

#include <diorama/scene.hpp>

namespace diorama {

/// `rest_pose` after `seconds` of steady motion.
Affine with_motion(const Affine& rest_pose, const Animation& animation, double seconds);

/// Sets what the tracks of one node drive, as of the scene's time.
void apply_tracks(Scene& scene, NodeId id);

}  // namespace diorama
