#pragma once

#include "raster/first_person_shapes.hpp"

namespace diorama {

/// How the picture's rows are cut into bands, each of which one task paints.
class Bands {
 public:
  /// Every band starts each wall strip again, so they are as tall as the cache allows, and as leaves each of several
  /// threads a few, and the same number of rows.
  Bands(Size picture, int threads) : picture_height_(picture.height) {
    constexpr int bands_a_thread = 4, shortest = 32, cached_pixels = 96 * 1920;
    const int share = threads > 1 ? picture.height / (bands_a_thread * threads) : picture.height + most_lanes;
    const int tallest = std::max(96, cached_pixels / picture.width);
    height_ = std::max(shortest, std::min(share, tallest) / most_lanes * most_lanes);
    if (threads > 1 && height_ > shortest) {
      const int turns = (count() - 1) / threads + 1;
      height_ = (picture.height - 1) / (turns * threads) + 1;
    }
  }

  [[nodiscard]] int count() const { return holding(picture_height_ - 1) + 1; }
  [[nodiscard]] int holding(int row) const { return row / height_; }
  [[nodiscard]] Rows rows(int band) const { return {band * height_, std::min((band + 1) * height_, picture_height_)}; }

 private:
  int picture_height_, height_;
};

}  // namespace diorama
