#pragma once

#include "support/files.hpp"

namespace diorama::test {

struct RandomMap {
  std::filesystem::path file{};
  bool resampled = false;  ///< Something in it is scaled, or turned by other than right angles.
};

/// Writes a TMX map, with its tilesets and images, out of all that tmxrasterizer 1.8.2 can draw.
RandomMap write_random_map(const Folder& folder, unsigned seed);

}  // namespace diorama::test
