#pragma once

#include <optional>

#include "core/numbers.hpp"

namespace diorama {

/// Where a camera's picture lies in the frame.
struct Letterbox {
  Size picture;  ///< The size to draw at.
  Region place;  ///< What that is enlarged to: by a whole factor, unless it must `fit` or the frame is too small.

  template <class AnyCamera>
  Letterbox(const AnyCamera& camera, Size frame)
      : picture(camera.resolution.value_or(frame)), place{0, 0, frame.width, frame.height} {
    if (picture == frame || picture.width <= 0 || picture.height <= 0) return;
    const double fit = std::min(1.0 * frame.width / picture.width, 1.0 * frame.height / picture.height);
    const double factor = fit >= 1 && !camera.fit ? std::floor(fit) : fit;
    const int width = floor_within(picture.width * factor + 0.5, 1, frame.width);
    const int height = floor_within(picture.height * factor + 0.5, 1, frame.height);
    place = {(frame.width - width) / 2, (frame.height - height) / 2, width, height};
  }

  /// From the picture's pixels to the frame's.
  [[nodiscard]] Affine to_frame() const {
    return Affine::from(to_vec(Point{place.x, place.y}), 0,
                        {1.0 * place.width / picture.width, 1.0 * place.height / picture.height});
  }
};

}  // namespace diorama
