#pragma once

#include <cstdint>
#include <span>

#include "core/texels.hpp"
#include "raster/block.hpp"
#include "raster/first_person_shapes.hpp"
#include "raster/light_shapes.hpp"
#include "raster/mosaic.hpp"

namespace diorama {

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

/// One texture coordinate over all of the picture.
struct Gradient {
  Vec2 origin{}, step{};
  int size = 1;
  bool wraps = false;

  [[nodiscard]] Ramp along_row(int y) const { return {origin.x, step.x, (y + 0.5 - origin.y) * step.y, size, wraps}; }
};

/// A texture under any affine transform. It is clear outside its edges.
struct Warp {
  Texels texels{};
  Gradient u{}, v{};
  bool linear = false;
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
  int step, stride;  ///< From one texel to the next: across, and down.
  int x, width;
  Pixel factors;
  Ink::Mix mix;
};

/// The span kernels of one instruction set. They decide nothing and allocate nothing, and all sets give the same bytes.
struct Kernels {
  const char* name;
  /// Brings pixels that are about to be painted into the cache, where kernels cannot ask for them as they go.
  void (*warm)(const Block& out);
  void (*fill)(const Block& out, Pixel color);
  /// Copies straight to memory, past the caches.
  void (*stream)(const std::uint32_t* from, std::size_t count, std::uint32_t* to);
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
  /// The first pixel of `out` is the picture's `corner`.
  void (*warp)(const Block& out, Point corner, const Warp& from, Ink ink);
  /// Each pixel shows the texel of a mosaic that its column and its row name.
  void (*mosaic)(const Block& out, const Mosaic& cells, const MosaicAxis& across, const MosaicAxis& down, Ink::Mix mix);
  /// The same under any affine transform, with `u` and `v` in the texels that `grid` is laid out in. A single
  /// upright row of cells must cover each of the rows of `out`.
  void (*placed_mosaic)(const Block& out, Point corner, const Mosaic& cells, const MosaicGrid& grid, const Gradient& u,
                        const Gradient& v, Ink::Mix mix);
  /// Lights and flashes `out`, whose first pixel is the picture's `corner`, and slips `behind` under it.
  void (*finish)(const Block& out, Point corner, const Finish& finish, const Block& behind, Ink::Mix mix);
  /// Gives a knot for each probe: the light of the lamps there, less what fog takes of it.
  void (*illuminate)(const Probes& probes, std::span<const Lamp* const> lamps, const FogRamp& fog,
                     KnotsOf<std::uint32_t> out);
  /// These two paint the rows of their shape that the band holds. `light` is null where no lamp shines.
  void (*paint_wall)(const Band& band, const WallStrip& strip, const StripLight* light);
  void (*paint_flat)(const Band& band, const FlatRect& rect, const FlatRays& rays, const RectLight* light);
  /// Labels a row from what each column shows: a wall at its distance, or a flat whose `reach` is minus that number.
  /// A whole vector may be read past the end of either table.
  void (*label_row)(const LabelBuffers& out, int y, const std::uint32_t* ids, const float* distances, Horizon horizon);
  /// These two label a shape wherever its texels are not clear. `unbending` has a factor for each column of `rays`.
  void (*label_wall)(const Band& band, const LabelBuffers& out, const WallStrip& strip, std::uint32_t id);
  void (*label_flat)(const Band& band, const LabelBuffers& out, const FlatRect& rect, const FlatRays& rays,
                     const float* unbending);
};

/// From the narrowest. The three in the middle are x86's.
enum class InstructionSet { portable, sse4, avx2, avx512, any };

/// The widest that this processor runs, up to `widest`.
const Kernels& choose_kernels(InstructionSet widest);

}  // namespace diorama
