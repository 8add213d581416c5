#pragma once

#include <unistd.h>

#include <cstddef>
#include <cstdint>

// A guest is a contender in another process. It reads requests from its input, answers on its output, and ends when
// its input does. It times itself, so the pipes cost it nothing.

namespace diorama::bench {

/// A frame's number, which is answered with the milliseconds that it took, as a double; or `send_picture`.
using Request = std::int32_t;
/// Answered with the pixels of the last frame.
inline constexpr Request send_picture = -1;

/// Calls `read` or `write` until all is done. False if the other end has gone.
template <class Call, class Byte>
bool transfer(Call call, int pipe, Byte* bytes, std::size_t count) {
  while (count > 0) {
    const ssize_t done = call(pipe, bytes, count);
    if (done <= 0) return false;
    bytes += done;
    count -= done;
  }
  return true;
}

template <class T>
bool read_from(int pipe, T* values, std::size_t count = 1) {
  return transfer(::read, pipe, reinterpret_cast<std::byte*>(values), count * sizeof(T));
}

template <class T>
bool write_to(int pipe, const T* values, std::size_t count = 1) {
  return transfer(::write, pipe, reinterpret_cast<const std::byte*>(values), count * sizeof(T));
}

}  // namespace diorama::bench
