#pragma once

#include "race.hpp"
#include "works/props.hpp"

namespace diorama::bench {

/// Discs that drift across the frame on whole pixels.
struct Crowd {
  static constexpr int count = 50'000, diameter = 32;

  Size frame{};
  std::vector<Texture> images{};

  [[nodiscard]] std::size_t image_of(int disc) const { return disc % images.size(); }
  /// Of its top-left corner.
  [[nodiscard]] Point position(int disc, int number) const {
    const std::uint32_t x = noise(disc, 1), y = noise(disc, 2);
    return {static_cast<int>((x / 8 + (1 + x % 4) * number) % (frame.width + diameter)) - diameter,
            static_cast<int>((y / 8 + (1 + y % 4) * number) % (frame.height + diameter)) - diameter};
  }
  /// A new shuffle on every frame, so that no sort gains from the last one.
  [[nodiscard]] static std::uint32_t order(int disc, int number) { return noise(disc, number, 3) >> 8; }
};

Contender sdl_crowd(const Crowd& crowd, bool run_length);

}  // namespace diorama::bench
