#pragma once

#include <diorama/scene_stamp.hpp>

#include "scene/scene_data.hpp"

namespace diorama {

inline detail::SceneStamp stamp_of(const Scene& scene) {
  return {SceneData::of(scene).lineage, SceneData::of(scene).updates};
}

inline bool is_blank(detail::SceneStamp stamp) { return stamp.lineage == 0 && stamp.updates == 0; }

/// True if `scene` is not the one that gave `stamp`, or is a copy from before it did. A blank stamp suits any scene.
inline bool is_stale(detail::SceneStamp stamp, const Scene& scene) {
  const detail::SceneStamp now = stamp_of(scene);
  return !is_blank(stamp) && (stamp.lineage != now.lineage || stamp.updates > now.updates);
}

}  // namespace diorama
