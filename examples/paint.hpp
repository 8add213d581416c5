#pragma once

#include <diorama/diorama.hpp>

/// A texture whose texel (x, y) is `color_at(x, y)`. A game would call `diorama::load_texture` instead.
template <class Painter>
diorama::Texture paint(int width, int height, Painter color_at) {
  diorama::Image image{width, height};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) image.set(x, y, color_at(x, y));
  }
  return diorama::Texture{std::move(image)};
}

/// A disc `size` texels across.
inline diorama::Texture disc(int size, diorama::Color color) {
  return paint(size, size, [&](int x, int y) {
    const double radius = size / 2.0;
    return length(diorama::Vec2{x + 0.5 - radius, y + 0.5 - radius}) < radius ? color : diorama::transparent;
  });
}
