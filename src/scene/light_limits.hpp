#pragma once

#include <cstddef>
#include <stdexcept>

namespace diorama {

/// A frame's lights would take more time or memory than any game means to give them.
struct TooMuchLight : std::length_error {
  using std::length_error::length_error;
};

inline constexpr std::size_t most_lights_in_view = 1 << 14;

inline void check_lights_in_view(std::size_t count) {
  if (count > most_lights_in_view) throw TooMuchLight{"more than 16,384 lights are in view"};
}

}  // namespace diorama
