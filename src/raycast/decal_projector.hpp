#pragma once

#include "raycast/column_sink.hpp"
#include "scene/picture.hpp"

namespace diorama {

/// Lays a decal on the walls that a column already holds, so that it ends where they do.
class DecalProjector {
 public:
  DecalProjector(const Viewpoint& from, Slot slot, const Decal& decal);

  /// False from behind, too.
  [[nodiscard]] bool shows() const { return texture_ != nullptr; }
  [[nodiscard]] Footprint footprint() const;
  /// `sink` is aimed at `column`.
  void project(Column& column, ColumnSink& sink) const;

 private:
  const Viewpoint& from_;
  Slot slot_;
  const TextureData* texture_ = nullptr;
  Vec2 middle_;           // As an offset from the viewpoint.
  Vec2 facing_, across_;  // Of length 1. The second runs to the right of someone who looks at it.
  Billboard board_;
};

}  // namespace diorama
