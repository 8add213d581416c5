#pragma once

#include <optional>

#include "raster/kernels.hpp"
#include "raster/workers.hpp"

namespace diorama {

/// What a renderer paints with.
struct Engine {
  const Kernels& kernels;
  Workers workers;
};

/// Where a picture goes, and what lies under it.
struct Target {
  Block block{};
  std::optional<Pixel> background{};  ///< None keeps what the block holds.
  bool bgra = false;                  ///< Painting is in RGBA, so each part is swapped while it is still in the cache.
};

}  // namespace diorama
