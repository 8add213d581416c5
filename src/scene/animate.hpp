#pragma once

#include "core/range.hpp"
#include "scene/scene_data.hpp"

namespace diorama {

/// `rest_pose` after the steady motion up to the scene's time `seconds`, and the other way round.
Affine with_motion(const Affine& rest_pose, const Animation& animation, double seconds);
Affine without_motion(const Affine& pose, const Animation& animation, double seconds);

/// The node that a track or a clip of the node in `slot` drives; `no_slot` if there is none.
Slot target_of(const SceneData& scene, Slot slot, std::string_view target);

/// Null if the node has none of that name.
const NamedAnimation* named_animation(const SceneData& scene, Slot slot, std::string_view name);

/// Sets what a node's named animation drives, as of the scene's time.
void apply_playback(SceneData& scene, Slot slot);
/// Puts what a node's named animation drives back to its first keys, before another takes over.
void rewind_playback(SceneData& scene, Slot slot);

/// Applies every node's animation, as of the scene's time. The tree's ranks must be settled.
void animate(SceneData& scene);

/// The range that a track is held within, on its target or on a camera. None if it drives nothing there.
std::optional<Range> track_range(const Track& track, const SceneData& scene, Slot target);
std::optional<Range> track_range(const Track& track, View camera);

}  // namespace diorama
