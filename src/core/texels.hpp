#pragma once

#include <cstddef>
#include <diorama/geometry.hpp>

#include "core/pixel.hpp"

namespace diorama {

/// Borrowed pixels to sample from. They always lie in an Image, so one whole vector may be loaded from any of them.
struct Texels {
  const Pixel* data = nullptr;
  int width = 0, height = 0;
  int stride = 0;  ///< In pixels.

  [[nodiscard]] Size size() const { return {width, height}; }
  [[nodiscard]] const Pixel* row(int y) const { return data + std::ptrdiff_t{y} * stride; }
  [[nodiscard]] Pixel at(int x, int y) const { return row(y)[x]; }
};

}  // namespace diorama
