#pragma once

#include "raycast/column.hpp"
#include "raycast/first_person_view.hpp"

namespace diorama {

/// What every column shows where no node does: the endless flats, then the sky, then the background.
class Backdrop {
 public:
  Backdrop(const FirstPersonView& view, std::optional<Pixel> background_color);

  /// Each whole EndlessFlat. One that the environment lacks has no texture.
  std::array<FlatSlice, 2> flats;
  /// The `Patches::behind` of each, in a column that holds nothing yet.
  std::array<bool, 2> starts_behind{};
  /// True if the two have art, and between them fill every row.
  bool encloses = false;
  /// The distance at which a cell of either is half a row deep.
  double cells_thin_from = 0;
  /// None where the picture is drawn over what its frame holds.
  std::optional<FlatPaint> background;

  /// The rows above the panorama, its own, and those below. With no sky, none has any.
  [[nodiscard]] std::array<WallSlice, 3> sky(Vec2 step) const;

 private:
  const FirstPersonView& view_;
  const TextureData* sky_texture_;
};

}  // namespace diorama
