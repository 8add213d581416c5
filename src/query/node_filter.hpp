#pragma once

#include <diorama/collision.hpp>
#include <diorama/walker.hpp>

#include "query/nearby.hpp"

namespace diorama {

/// Which nodes count for a query.
struct NodeFilter {
  NodeId ignore{};
  std::uint32_t mask = ~0U;
  NodeId own{};  ///< That of the body that asks.

  static NodeFilter of(const Body& body) { return {body.ignore, body.mask, body.node}; }
  static NodeFilter of(const Walker& walker) { return {walker.ignore, walker.mask, walker.node}; }

  [[nodiscard]] bool counts(const SceneData& scene, Slot slot) const {
    return (scene.style(slot).groups & mask) != 0 && !is_under(scene, slot, ignore) && !is_under(scene, slot, own);
  }
};

}  // namespace diorama
