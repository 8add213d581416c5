#pragma once

#include <cstdint>

namespace diorama {

/// How much one load, or one frame, may ask for. Each is checked before the memory is taken.
struct Limits {
  std::uint64_t file_bytes = 1ULL << 29;          ///< One file.
  std::uint64_t image_pixels = 1ULL << 28;        ///< One image.
  std::uint64_t total_pixels = 1ULL << 30;        ///< All the images of a load.
  std::uint64_t decompressed_bytes = 1ULL << 29;  ///< One compressed block.
  std::uint64_t cells = 1ULL << 28;               ///< All the tile layers and grids of a load.
  std::uint64_t nodes = 1ULL << 22;               ///< All the nodes of a load, with placed files.
  std::uint64_t nesting = 256;                    ///< Properties, layer groups and placed files within one another.
  std::uint64_t frame_pixels = 1ULL << 28;        ///< One frame.
  /// The work of drawing one frame, in translucent layers over all of it, or over a megapixel if it is smaller.
  std::uint64_t overdraw = 2048;
  /// The memory for what a load makes out of a few words: pictures of text, and copies of placed files beyond the
  /// first. It has no limit of its own unless set.
  std::uint64_t generated_bytes = UINT64_MAX;
};

}  // namespace diorama
