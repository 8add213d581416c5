#pragma once

#include <optional>

#include "raster/budget.hpp"
#include "raster/kernels.hpp"
#include "raster/workers.hpp"

namespace diorama {

/// What a renderer paints with.
struct Engine {
  const Kernels& kernels;
  Workers workers;
  Budget budget{};  ///< Of the frame in hand.
};

/// Where a picture goes, and what lies under it.
struct Target {
  Block block{};
  std::optional<Pixel> background{};  ///< None keeps what the block holds.
  bool bgra = false;                  ///< Painting is in RGBA, so each part is swapped while it is still in the cache.
  LabelBuffers labels{};
  bool keeps_labels = false;  ///< Where nothing shows.
  bool has_color = true;      ///< False leaves the block as it is, and writes only the labels.

  [[nodiscard]] Target without_labels() const { return {block, background, bgra}; }
  [[nodiscard]] Target without_color() const { return {block, Pixel{0}, false, labels, keeps_labels, false}; }
};

}  // namespace diorama
