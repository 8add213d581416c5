#pragma once

#include <cstddef>
#include <cstdint>
#include <new>

namespace diorama {

/// `count` as a `size_t`, which may have 32 bits. Throws std::bad_alloc if no array of `T` can be that long.
template <class T>
std::size_t allocatable(std::uint64_t count) {
  // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a pointer.
  if (count > PTRDIFF_MAX / sizeof(T)) throw std::bad_alloc{};
  return static_cast<std::size_t>(count);
}

}  // namespace diorama
