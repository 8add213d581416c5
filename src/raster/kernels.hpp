#pragma once

#include <array>
#include <cstdint>
#include <diorama/image.hpp>
#include <span>

#include "core/texels.hpp"

namespace diorama {

namespace detail {
struct TextureData;
}

/// Pixels to paint.
struct Block {
  Pixel* data = nullptr;
  int width = 0, height = 0;
  std::ptrdiff_t stride = 0;  ///< In pixels.

  static Block of(const ImageView& view) { return {view.row(0), view.size.width, view.size.height, view.stride / 4}; }
  [[nodiscard]] Size size() const { return {width, height}; }
  [[nodiscard]] std::int64_t area() const { return std::int64_t{width} * height; }
  [[nodiscard]] Pixel* row(int y) const { return data + y * stride; }
  [[nodiscard]] Block part(Region region) const {
    return {row(region.y) + region.x, region.width, region.height, stride};
  }
};

inline constexpr Pixel untinted = 0xffffffff;

/// How texels go on to pixels.
struct Ink {
  enum Mix : std::uint8_t { normal, add, multiply, screen, copy };
  Pixel factors = untinted;
  Mix mix = normal;
};

/// Linear filtering takes positions in 256ths of a texel, from the centre of the first.
inline constexpr int subtexel_bits = 8;
/// False for a single texel, which has nothing to mix, and where positions would not fit 31 bits.
constexpr bool can_filter(const Texels& texels) {
  const int longest = std::max(texels.width, texels.height);
  return longest > 1 && longest <= 1 << 22;
}
/// A table of positions has room for a whole vector after its end.
inline constexpr int table_slack = 16;

/// One texture coordinate along a line of pixels. It is a function of the pixel alone, wherever a span begins.
struct Ramp {
  double origin = 0, step = 0, base = 0;
  int size = 1;        ///< Of the texture along this coordinate.
  bool wraps = false;  ///< Or else it is clamped.

  [[nodiscard]] double at(int pixel) const { return (pixel + 0.5 - origin) * step + base; }
};

/// A texture, and a table of positions in it for each of its axes.
struct Lookup {
  Texels texels{};
  const std::int32_t *u = nullptr, *v = nullptr;
  bool linear = false;
  bool wraps_u = false, wraps_v = false;
  bool transposed = false;  ///< For `stretch`: u goes with the block's rows, and v with its columns.
};

/// One of several narrow pastes that share their rows, as tiles do. It has no defaults, so a list of them is free.
struct Paste {
  const Pixel* texels;
  int stride;
  int x, width;
  Pixel factors;
  Ink::Mix mix;
};

/// The first-person picture is painted in upright strips this many columns wide.
inline constexpr int strip_width = 16;

/// One texture's part in a strip: a run of rows in each column.
struct StripLayer {
  template <class T>
  using Lanes = std::array<T, strip_width>;

  /// What all the columns share.
  struct Surface {
    const detail::TextureData* texture = nullptr;
    float drop = 0;  ///< A level surface's distance, one row from the horizon; 0 for an upright one.
    float origin_x = 0, origin_y = 0;
    float density = 0;  ///< Repeats of the texture in one unit of distance.
    Pixel level_factors = untinted;
    std::uint8_t mipmap = 0;
    bool linear = false, opaque = false, wraps_u = true, wraps_v = true, fogged = true;

    friend bool operator==(const Surface&, const Surface&) = default;
  } surface{};

  int top = 0, bottom = 0;              ///< Around the rows of all the columns.
  int shared_top = 0, shared_rows = 0;  ///< The rows that every column has.
  int period = 1;  ///< In this many rows, no column of an upright surface crosses more than one texel's edge.

  alignas(64) Lanes<std::int32_t> first_row{};
  Lanes<std::int32_t> end_row{};
  Lanes<Pixel> factors{};

  // An upright surface has one distance and one texel column in each column of the picture.
  Lanes<float> distance{};
  Lanes<std::int32_t> u{};
  Lanes<std::uint32_t> v{}, v_step{};  ///< At row 0, in 2³²ths of the texture's height.

  // A level surface has one distance in each row. It shows the point `origin` + distance · `ray`, in repeats.
  Lanes<float> ray_x{}, ray_y{};
};

/// What a frame's strips share.
struct StripView {
  /// The horizon, as the nearest row and how far below its centre: one float would blur the rows beside it.
  std::int32_t horizon_row = 0;
  float horizon_offset = 0;
  float spread = 0;  ///< How far apart neighbouring columns' rays are, for each unit of their length.
  float fog_start = 0, fog_rate = 0, fog_most = 0;  ///< The mix, from 0 to 255, is (distance − start) · rate.
  Pixel fog_color = 0;
};

/// The span kernels of one instruction set. They decide nothing and allocate nothing, and all sets give the same bytes.
struct Kernels {
  const char* name;
  void (*fill)(const Block& out, Pixel color);
  void (*swap_red_and_blue)(const Block& out);
  /// Fills `table` for `count` pixels from `first`.
  void (*positions)(const Ramp& ramp, bool linear, int first, int count, std::int32_t* table);
  /// Texel for pixel. `stride` may be negative.
  void (*paste)(const Block& out, const Pixel* texels, std::ptrdiff_t stride, Ink ink);
  void (*paste_each)(const Block& out, std::span<const Paste> pastes);
  /// Pixel (x, y) shows position (u[x], v[y]).
  void (*stretch)(const Block& out, const Lookup& from, Ink ink);
  /// Pixel x of one row shows position (u[x], v[x]).
  void (*scatter)(const Block& out, const Lookup& from, Ink ink);
  /// `out` is a whole strip wide, and holds the picture's rows from `top` on.
  void (*paint_strip)(const Block& out, int top, std::span<const StripLayer> layers, const StripView& view);
};

/// From the narrowest. The three in the middle are x86's.
enum class InstructionSet { portable, sse4, avx2, avx512, any };

/// The widest that this processor runs, up to `widest`.
const Kernels& choose_kernels(InstructionSet widest);

}  // namespace diorama
