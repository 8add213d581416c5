#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "raster/block.hpp"

// What both cameras hand to the kernels about light. It is worked out at the knots of a lattice, and interpolated.

namespace diorama {

/// The light at a knot has 16 bits for each channel, paired as a vector's `Channels` are. This much is full light.
inline constexpr int full_light = 512;
inline constexpr int most_light = 4 * full_light - 1;
/// Between two knots, light takes up to 2⁵ steps. That fills the 16 bits.
inline constexpr int light_step_bits = 5;

/// Red, green and blue, where `full_light` is 1.
using LightColor = std::array<float, 3>;

/// A light as it falls on the side camera's picture, in pixels.
struct LightDisc {
  float x = 0, y = 0, per_radius = 0;
  LightColor color{};
};

/// What happens to pixels that were painted on their own, on their way on to what lies behind them.
struct Finish {
  LightColor ambient{};
  std::span<const LightDisc> discs{};
  int spacing_bits = 0;  ///< Knots lie in each column, on every 2ⁿth row of the picture.
  Pixel flash = 0;
};

/// A direction on the ground, of length 1.
template <class T>
struct Normal {
  T x{}, y{};
};

/// All that lies behind a segment on the ground, as seen from the origin.
template <class T>
struct Wedge {
  Normal<T> away{};  ///< At right angles to the segment, which is `distance` away.
  T distance{};
  Normal<T> left{}, right{};  ///< Out of the wedge's sides.
};

/// A shadow is full behind what casts it, and fades outside that over this share of the distance behind.
inline constexpr float penumbra = 1.F / 6;
/// Its top and bottom edges are this much sharper, or a light would hardly reach the top of a step.
inline constexpr float level_sharpness = 3;
inline constexpr float level_penumbra = penumbra / level_sharpness;

/// The shadows of some upright rectangles, one in each lane. Lanes that are left over cast none.
struct Shadows {
  using Lanes = std::array<float, most_lanes>;
  Wedge<Lanes> wedge{};
  Lanes bottom{}, top{};  ///< As slopes along `away`.
};

/// Where the number of floors and ceilings that lie at some height changes.
struct SlabEdge {
  Wedge<float> wedge{};
  float change = 0;
};

/// All the floors and ceilings at one height.
struct Slab {
  float height = 0;
  float count = 0;  ///< How many lie straight above or below the origin.
  std::size_t first_edge = 0, end_edge = 0;
};

/// From the first-person camera's eye: to the right, forward and up.
template <class T>
struct Vec3Of {
  T x{}, y{}, z{};
};

struct Box {
  Vec3Of<float> middle{}, reach{};
};

/// A light in first person.
struct Lamp {
  Vec3Of<float> position{};
  float per_square_radius = 0;
  LightColor color{};

  Vec3Of<float> origin{};  ///< Of its shadows, which are measured from here.
  std::span<const Shadows> shadows{};
  std::span<const Slab> slabs{};
  const SlabEdge* edges = nullptr;

  [[nodiscard]] bool reaches(const Box& box) const {
    const auto square_gap = [](float offset, float reach) {
      const float gap = std::max(std::abs(offset) - reach, 0.F);
      return gap * gap;
    };
    const float square = square_gap(position.x - box.middle.x, box.reach.x) +
                         square_gap(position.y - box.middle.y, box.reach.y) +
                         square_gap(position.z - box.middle.z, box.reach.z);
    return square * per_square_radius < 1;
  }
};

/// Some points that lie near each other, whose light is wanted.
struct Probes {
  static constexpr int most = 256;
  alignas(64) Vec3Of<std::array<float, most>> places;
  int count = 0;      ///< A multiple of `most_lanes`.
  int period = most;  ///< Those that are this far apart differ only in height. A multiple of `most_lanes`.
  float blur = 0;     ///< How much wider than its penumbra the edge of a shadow is, at distance 1 from the eye.
};

/// The light at some knots.
template <class Word>
struct KnotsOf {
  Word *red_blue = nullptr, *green = nullptr;
  KnotsOf operator+(std::size_t offset) const { return {red_blue + offset, green + offset}; }
};
using Knots = KnotsOf<const std::uint32_t>;

/// What lamps add to a wall strip: a knot for each column, on every 2ⁿth row from the last that is not below its top.
struct StripLight {
  static constexpr int most_spacing_bits = light_step_bits + 2;
  Knots knots{};
  int spacing_bits = 0;

  /// Where knots are far apart, light changes so slowly that it need do so only every 2ⁿ rows.
  [[nodiscard]] int hold_bits() const { return std::clamp((spacing_bits - 1) / 2, 0, 2); }
};

/// What lamps add to a flat's rectangle: rows of knots, in its first column, every 2ⁿth of the picture, and its last.
struct RectLight {
  Knots knots{};
  std::span<const int> rows{};  ///< From its first to its last.
  int spacing_bits = 0;
};

/// The knots across `width` columns from `x`.
struct KnotColumns {
  static constexpr int most_spacing_bits = 4;
  int x = 0, width = 0, spacing_bits = 0;

  [[nodiscard]] int count() const { return ((x + width - 2) >> spacing_bits) - (x >> spacing_bits) + 2; }
  [[nodiscard]] int at(int knot) const {
    return std::clamp(((x >> spacing_bits) + knot) << spacing_bits, x, x + width - 1);
  }
};

}  // namespace diorama
