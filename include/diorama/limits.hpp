/// @file
/// Bounds on the memory and the work that a file or a frame may ask for.

#pragma once

#include <cstdint>

namespace diorama {

/// How much one load, or one frame, may ask for. Each is checked before the memory is taken, and going over one is a
/// problem with the code `over_limit`.
struct Limits {
  std::uint64_t file_bytes = 1ULL << 29;          ///< The bytes of one file, and of all that a level places or repeats.
  std::uint64_t image_pixels = 1ULL << 28;        ///< The pixels of one image.
  std::uint64_t total_pixels = 1ULL << 30;        ///< The pixels of all the images of a load.
  std::uint64_t decompressed_bytes = 1ULL << 29;  ///< The bytes of one unpacked block or decoded sound.
  std::uint64_t cells = 1ULL << 28;               ///< The cells of all the tile layers and grids of a load.
  std::uint64_t nodes = 1ULL << 22;               ///< The nodes of a load, with placed files and particles.
  std::uint64_t nesting = 256;                    ///< How deeply properties, layer groups and placed files nest.
  std::uint64_t frame_pixels = 1ULL << 28;        ///< The pixels of one frame.
  /// The work of drawing one frame, in translucent layers over all of it, or over a megapixel if it is smaller.
  std::uint64_t overdraw = 2048;
  /// The memory for what a load makes out of a few words: pictures of text, and copies of placed files beyond the
  /// first. It has no limit of its own unless set.
  std::uint64_t generated_bytes = UINT64_MAX;
};

}  // namespace diorama
