#pragma once

#include "scene/scene_data.hpp"

namespace diorama {

/// What one update did to the nodes that have content.
struct ContentChanges {
  std::size_t added = 0, moved = 0;
  std::size_t departed = 0;  ///< Those that moved and are still in the index. They are last in `unindexed`.
};

/// Takes what moved out of the index, and puts back what has come to rest. The dirty flags must still be set.
void maintain_index(SceneData& scene, const ContentChanges& changes);

}  // namespace diorama
