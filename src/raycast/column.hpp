#pragma once

#include <vector>

#include "raycast/clip.hpp"
#include "trace/spans.hpp"

namespace diorama {

/// A wall span, projected on to its column; or a sky span, which has no texture.
struct WallSlice {
  WallSampler sampler{};
  Slot slot = no_slot;
  Rows rows{};
  Coloring coloring{};
  Pixel tint = untinted;  ///< The span's, as is `light`, for a decal to take on.
  double light = 1;
  double distance = 0;

  // As in WallStrip.
  std::int32_t u = 0;
  std::uint32_t v = 0, v_step = 0;

  bool is_billboard = false;
};

/// A flat span, projected on to its column.
struct FlatSlice {
  FlatPaint paint{};
  Slot slot = no_slot;
  int near_row = 0, far_row = 0;  ///< Its rows lie between these two.
  double near = 0, far = 0;
  double drop = 0;  ///< How far below the eye it lies.
  bool from_behind = false;

  [[nodiscard]] Rows rows() const { return {std::min(near_row, far_row), std::max(near_row, far_row)}; }
};

/// What one column's nodes put in place of an EndlessFlat.
struct Patches {
  std::vector<FlatSlice> slices;
  std::vector<FlatSlice> cuts;  ///< Where neither the flat nor any patch shows.
  /// True, as it mostly is, while the flat needs no ordering, since it is behind all else in the column: nothing passes
  /// through it, it is not cut or translucent, and its patches are opaque and follow one another from near to far.
  bool behind = true;
  bool has_patchwork = false;  ///< Which cannot be ordered.
};

inline constexpr auto floor_number = static_cast<std::size_t>(EndlessFlat::floor);
inline constexpr auto ceiling_number = static_cast<std::size_t>(EndlessFlat::ceiling);

/// All that one ray meets. Each node's slices come from near to far, but the nodes come in any order.
struct Column {
  Vec2 step{};            ///< The ray's.
  double distortion = 1;  ///< The fisheye's, which divides the scale of walls and doors.
  Clip clip{};
  double hidden_beyond = infinity;  ///< At any height, unlike the clip.

  std::vector<WallSlice> walls;
  std::vector<FlatSlice> flats;
  std::array<Patches, 2> patches;  ///< For each EndlessFlat.

  /// Keeps room for what most views hold, so that nothing grows as the camera moves.
  Column() {
    constexpr std::size_t usual_slices = 64;
    walls.reserve(usual_slices);
    flats.reserve(usual_slices);
    for (Patches& of_one_flat : patches) {
      of_one_flat.slices.reserve(usual_slices);
      of_one_flat.cuts.reserve(usual_slices / 4);
    }
  }

  void reset(Vec2 new_step, bool fisheye, double sight, std::array<bool, 2> flats_behind) {
    step = new_step;
    distortion = fisheye ? length(step) : 1;
    clip = {};
    hidden_beyond = sight;
    walls.clear();
    flats.clear();
    for (std::size_t i = 0; i < patches.size(); ++i) {
      patches[i].slices.clear();
      patches[i].cuts.clear();
      patches[i].behind = flats_behind[i];
      patches[i].has_patchwork = false;
    }
  }
};

}  // namespace diorama
