#pragma once

#include <span>
#include <vector>

#include "raster/kernels.hpp"
#include "raycast/bands.hpp"
#include "raycast/column.hpp"
#include "raycast/fan_labels.hpp"
#include "raycast/fan_light.hpp"
#include "raycast/patchwork.hpp"
#include "trace/spans.hpp"

namespace diorama {

/// All that some neighbouring columns show, ready to paint. It is painted in passes, each one its flats and then its
/// walls. Pass 0 holds all that is opaque, of which nothing overlaps.
class Fan {
 public:
  static constexpr int width = RayAxis::width;

  Fan();

  void reset(int first_column);
  /// Says which number the rays got.
  std::uint32_t add_rays(const FlatMapping& mapping, std::span<const Column> columns, Pixel lamp_factors = color_bytes,
                         Pixel flash = 0);
  /// Says which paint stands for it.
  FlatPaint add(const Patchwork& patchwork);
  [[nodiscard]] bool has_patchworks() const { return !patchworks_.empty(); }
  void add(const FlatRect& rect, std::uint32_t pass);
  /// Starts a strip, to be filled in place, and says which number it got. Of two in one pass that overlap, the later
  /// is in front.
  std::uint32_t add_strip(std::uint32_t pass, const WallSlice& first);
  WallStrip& strip(std::uint32_t number) { return strips_[number].shape; }
  /// Comes between the last shape and `paint`.
  void finish(const Bands& bands, CostMeter& meter);
  /// So does this, in a frame that has lamps.
  void light(const Kernels& kernels, const FirstPersonView& view, const Lamps& lamps, CostMeter& meter) {
    light_.find(kernels, view, lamps, first_column_, strips_, rects_, rays_, meter);
  }

  void paint(const Kernels& kernels, const Band& band, int number) const;
  /// Adds to a band that has the runs of `labels`: the cells of patchworks, and all that is not opaque.
  void finish_labels(const Kernels& kernels, const Band& band, int number, const LabelBuffers& out) const;

  FanLabels labels;  ///< Filled only for a view that has them.

 private:
  struct ShapeId {
    bool is_wall = false;
    std::uint32_t number = 0;  // Among the strips, or the rectangles.
  };
  struct Shape {
    std::uint32_t pass = 0;
    ShapeId id{};
    int first_band = 0, last_band = 0;
  };

  [[nodiscard]] std::span<const ShapeId> shapes_in(int band) const;
  [[nodiscard]] bool is_patchwork(const FlatRect& rect) const {
    return has_patchworks() && rect.paint.texture == Patchwork::stand_in();
  }

  int first_column_ = 0;
  bool all_opaque_ = true;
  std::vector<FlatRays> rays_;
  std::vector<Patchwork> patchworks_;
  std::vector<FlatRect> rects_;
  std::vector<FanStrip> strips_;
  FanLight light_;
  std::vector<Shape> shapes_;
  std::vector<ShapeId> by_band_;  // Each band's shapes in the order of painting, one band after another.
  std::vector<std::size_t> band_ends_;
};

}  // namespace diorama
