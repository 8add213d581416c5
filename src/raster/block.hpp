#pragma once

#include <diorama/image.hpp>

#include "core/pixel.hpp"
#include "raster/labels.hpp"

namespace diorama {

/// The pixels of the widest vector, and of a cache line.
inline constexpr int most_lanes = 16;

/// Pixels to paint.
struct Block {
  Pixel* data = nullptr;
  int width = 0, height = 0;
  std::ptrdiff_t stride = 0;  ///< In pixels.
  /// If set, the block lies in `either` of its buffers, and the side camera's unfiltered kernels label it.
  const Stencil* stencil = nullptr;
  int top = 0;  ///< The number of the row at `data`. The kernels take only parts, whose is 0.

  static Block of(const ImageView& view) { return {view.row(0), view.size.width, view.size.height, view.stride / 4}; }
  [[nodiscard]] Size size() const { return {width, height}; }
  [[nodiscard]] std::int64_t area() const { return std::int64_t{width} * height; }
  [[nodiscard]] Pixel* row(int y) const { return data + (y - top) * stride; }
  [[nodiscard]] Block part(Region region) const {
    return {row(region.y) + region.x, region.width, region.height, stride, stencil};
  }
};

}  // namespace diorama
