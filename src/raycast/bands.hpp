#pragma once

#include "raster/first_person_shapes.hpp"

namespace diorama {

/// How the picture's rows are cut into bands, each of which one task paints.
class Bands {
 public:
  /// Every band starts each wall strip again, so they are as tall as leaves each thread a few.
  Bands(int picture_height, int threads) : picture_height_(picture_height) {
    constexpr int bands_a_thread = 4, shortest = 32, tallest = 96;
    const int share = picture_height / (bands_a_thread * threads);
    height_ = std::clamp(share / most_lanes * most_lanes, shortest, tallest);
  }

  [[nodiscard]] int count() const { return holding(picture_height_ - 1) + 1; }
  [[nodiscard]] int holding(int row) const { return row / height_; }
  [[nodiscard]] Rows rows(int band) const { return {band * height_, std::min((band + 1) * height_, picture_height_)}; }

 private:
  int picture_height_, height_;
};

}  // namespace diorama
