#pragma once

#include "shared_scene.hpp"

namespace diorama::python {

/// A body, a walker or a route, with the scene whose nodes it names.
template <class T>
struct Placed : T {
  SceneRef scene{};
  [[nodiscard]] nb::handle held() const { return scene.held(); }
};

/// Takes a body or a walker into a scene. Its nodes must be that scene's, or those of one that it was copied from.
template <class T>
T& enter(Placed<T>& placed, SharedScene& scene) {
  if (placed.scene && &*placed.scene == &scene) return placed;
  if ((placed.node || placed.ignore) &&
      SceneData::of(placed.scene->peek()).lineage != SceneData::of(scene.peek()).lineage) {
    throw nb::value_error("its `node` or its `ignore` belongs to another scene");
  }
  placed.scene = SceneRef{scene};
  return placed;
}

}  // namespace diorama::python
