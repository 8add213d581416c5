#pragma once

#include <algorithm>
#include <array>

#include "core/glow.hpp"
#include "core/texture_data.hpp"
#include "raster/block.hpp"

// What the first-person camera hands to the kernels. A wall has one distance in each column, and a flat one in each
// row, so walls are painted down the columns and flats along the rows.

namespace diorama {

/// A range of the picture's rows.
struct Rows {
  int first = 0, end = 0;

  friend bool operator==(Rows, Rows) = default;
  [[nodiscard]] bool empty() const { return first >= end; }
  [[nodiscard]] bool overlaps(Rows other) const { return first < other.end && other.first < end; }
  [[nodiscard]] Rows within(Rows other) const { return {std::max(first, other.first), std::min(end, other.end)}; }
};

/// The horizon, as the nearest row and how far below its centre: one float would blur the rows beside it.
struct Horizon {
  std::int32_t row = 0;
  float offset = 0;
};

/// The share of fog, from 0 to `most` in 255ths, is (distance − start) · rate.
struct FogRamp {
  float start = 0, rate = 0, most = 0;
  Pixel color = 0;
};

/// Some whole rows of the picture, and what all the shapes of a frame share.
struct Band {
  Block block{};
  int top = 0;  ///< The picture's row that is the block's first.
  Horizon horizon{};
  FogRamp fog{};
  float glow = 0;
  bool linear = false;
  float ray_spacing = 0;  ///< How far apart neighbouring columns' rays are, at distance 1.

  [[nodiscard]] Rows rows() const { return {top, top + block.height}; }
  [[nodiscard]] Pixel* row(int y) const { return block.row(y - top); }
};

/// All but alpha.
inline constexpr Pixel color_bytes = 0x00ffffff;

/// What a texel becomes, before fog: itself times `factors`, plus itself times `lamp_factors` and the light of lamps,
/// plus its alpha times `flash`.
struct Coloring {
  Pixel factors = untinted;
  Pixel lamp_factors = 0, flash = 0;  ///< These have no alpha.
};

/// How a wall's texels are read.
struct WallSampler {
  const TextureData* texture = nullptr;
  std::uint8_t mipmap = 0;
  bool linear = false, wraps_u = true, wraps_v = true;
  bool opaque = false, fogged = true;

  friend bool operator==(const WallSampler&, const WallSampler&) = default;
};

/// One texture on a few neighbouring columns, each with its own rows, distance and light.
struct WallStrip {
  static constexpr int width = most_lanes;
  template <class T>
  using Lanes = std::array<T, width>;

  WallSampler sampler{};
  int x = 0;
  Rows rows{};         ///< Around the rows of all the columns.
  Rows shared_rows{};  ///< Those that every column has.
  int period = 1;      ///< In this many rows, no column crosses more than one texel's edge.

  alignas(64) Lanes<std::int32_t> first_row{};
  Lanes<std::int32_t> end_row{};
  Lanes<Pixel> factors{}, lamp_factors{}, flash{};
  Lanes<float> distance{};
  Lanes<std::int32_t> u{};
  Lanes<std::uint32_t> v{}, v_step{};  ///< At row 0, in 2³²ths of the texture's height.
};

/// How some neighbouring columns' rays run along one axis of a flat's image, in repeats of it.
struct RayAxis {
  static constexpr int width = 64;

  /// A column shows `origin` + distance · its step. The last step is repeated, so that a whole vector can be loaded
  /// from any column.
  alignas(64) std::array<float, width + most_lanes> steps{};
  float origin = 0;
  float least = 0, greatest = 0;
};

struct FlatRays {
  RayAxis u{}, v{};
  int first_column = 0;
  float density = 0;                            ///< Repeats in one unit of distance.
  Pixel lamp_factors = color_bytes, flash = 0;  ///< As in a `Coloring`. All the flats of a node share them.
};

/// How a flat's pixels are coloured.
struct FlatPaint {
  const TextureData* texture = nullptr;  ///< Null for the background, whose colour `factors` then is.
  Pixel factors = untinted;
  float reach = 0;         ///< Its distance in the row that is 1 from the horizon.
  std::uint32_t rays = 0;  ///< Which of its fan's FlatRays it takes.
  float light = 1;         ///< Not in `factors`, where the band's glow adds to it.
  // These are set only for labels.
  std::uint32_t id = 0;
  bool bent = false;  ///< By the fisheye.

  friend bool operator==(const FlatPaint&, const FlatPaint&) = default;
};

/// A block of pixels that all show one flat. It lies within the columns of its FlatRays.
struct FlatRect {
  Rows rows{};
  int x = 0, width = 0;
  FlatPaint paint{};
};

}  // namespace diorama
