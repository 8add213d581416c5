#pragma once

#include "raycast/things.hpp"

namespace diorama {

/// A thing, and the neighbouring columns that are to be cast at it.
struct Cast {
  const Sight& sight;
  const Thing& thing;
  std::span<Column> columns;
  int first_column;

  [[nodiscard]] const Affine& world() const { return sight.scene.worlds[thing.slot]; }
  [[nodiscard]] std::uint64_t rank() const { return sight.scene.tree.rank(thing.slot); }
  [[nodiscard]] Pixel factors() const { return sight.scene.style(thing.slot).factors; }
  [[nodiscard]] double distortion(const Column& column) const { return sight.camera.fisheye ? length(column.ray) : 1; }
  /// Under the fisheye walls shrink and sprites do not, so a wall cannot be trusted to hide anything.
  [[nodiscard]] bool hidden_in(const Column& column) const {
    return !sight.camera.fisheye && column.cover.hides(thing.near, thing.height);
  }
};

/// Each adds to the columns what their rays meet.
void cast_grid(const Cast& cast, const Grid& grid);
void cast_wall(const Cast& cast, const Wall& wall);
void cast_billboard(const Cast& cast, const Survey& survey);

}  // namespace diorama
