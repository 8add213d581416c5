#pragma once

#include <diorama/collision.hpp>
#include <functional>
#include <span>

#include "core/segment.hpp"
#include "query/node_filter.hpp"

namespace diorama {

/// A shape, a tile's box or a picture's box, as corners in the world.
struct Outline {
  Overlap source{};
  std::span<const Vec2> corners{};  ///< One alone is a point.
  bool closed = true;

  [[nodiscard]] std::size_t sides() const { return closed ? corners.size() : corners.size() - 1; }
  [[nodiscard]] Segment side(std::size_t i) const { return {corners[i], corners[(i + 1) % corners.size()]}; }
  /// 1 if the corners go clockwise, -1 if they go the other way, and 0 if they surround nothing.
  [[nodiscard]] double winding() const;
  [[nodiscard]] bool one_way() const {
    return (source.shape != nullptr && source.shape->one_way) ||
           (source.tile != nullptr && source.tile->collision == TileCollision::one_way);
  }
};

using OutlineVisitor = std::function<void(const Outline&)>;

/// Visits at least the outlines that stop side-view bodies and touch `area`.
void for_each_solid(const Scene& scene, const Rect& area, const NodeFilter& filter, const OutlineVisitor& visit);

/// The same for the shapes of one node, solid or not.
void for_each_shape(const Scene& scene, NodeId node, const Rect& area, const OutlineVisitor& visit);

}  // namespace diorama
