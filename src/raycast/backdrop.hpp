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
  /// Beyond this distance, the picture is the fog's colour whatever stands there.
  double sight = infinity;
  /// None where the picture is drawn over what its frame holds.
  std::optional<FlatPaint> background;

  /// Most columns are a ceiling, one wall and a floor, which need no ordering.
  [[nodiscard]] bool is_plain(const Column& column) const {
    if (!encloses || !column.patches[floor_number].behind || !column.patches[ceiling_number].behind) return false;
    if (column.walls.size() != 1 || !column.flats.empty()) return false;
    const WallSlice& wall = column.walls.front();
    return wall.sampler.opaque && wall.rows.first <= flats[ceiling_number].far_row &&
           wall.rows.end >= flats[floor_number].far_row;
  }

  /// Makes a column's slices of the sky: the rows above the panorama, its own, and those below. With no sky, none has
  /// any.
  void slice_sky(Vec2 step, std::array<WallSlice, 3>& slices) const;

 private:
  [[nodiscard]] bool is_all_fog_beyond_its_end() const;
  void lay_out_sky();

  const FirstPersonView& view_;
  const TextureData* sky_texture_;
  std::array<WallSlice, 3> sky_{};
};

}  // namespace diorama
