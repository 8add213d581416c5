#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

// A pixel's label is its entry in the id buffer together with its entry in the depth buffer.

namespace diorama {

/// By default, that of a pixel that shows nothing.
struct Label {
  std::uint32_t id = 0;
  float depth = std::numeric_limits<float>::infinity();
};

/// The two buffers of a picture, or of some of its rows, each row after row with no gaps. Either may be null.
struct LabelBuffers {
  std::uint32_t* ids = nullptr;
  float* depth = nullptr;
  int width = 0;
  int top = 0;  ///< The picture's row that is their first.

  explicit operator bool() const { return ids != nullptr || depth != nullptr; }
  [[nodiscard]] std::ptrdiff_t index(int x, int y) const { return std::ptrdiff_t{y - top} * width + x; }
  /// The kernels that only move depths take them as pixels.
  [[nodiscard]] std::uint32_t* depth_bits() const { return reinterpret_cast<std::uint32_t*>(depth); }
  [[nodiscard]] std::uint32_t* either() const { return ids != nullptr ? ids : depth_bits(); }

  void set(std::ptrdiff_t at, Label label) const {
    if (ids != nullptr) ids[at] = label.id;
    if (depth != nullptr) depth[at] = label.depth;
  }
};

/// Turns painting into labelling: wherever a texel is not clear, the buffers get the label.
struct Stencil {
  LabelBuffers buffers{};
  Label label{};
};

}  // namespace diorama
