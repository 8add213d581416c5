#pragma once

#include <cstdint>
#include <diorama/image.hpp>

namespace diorama::test {

/// Carries on from `hash`.
inline std::uint64_t hash_of(const Image& image, std::uint64_t hash) {
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) hash = (hash ^ image.row(y)[x] ^ hash >> 32) * 0x100000001b3U;
  }
  return hash;
}

}  // namespace diorama::test
