#include <array>

#include "sheets.hpp"

namespace diorama::demo {
namespace {

/// Each texel is the mean of `factor` by `factor` premultiplied ones.
Texture reduced(const Texture& texture, int factor) {
  Image small{texture.size().width / factor, texture.size().height / factor};
  const Region from = texture.region();
  for (int y = 0; y < small.height(); ++y) {
    for (int x = 0; x < small.width(); ++x) {
      std::array<std::uint32_t, 4> sums{};
      for (int i = 0; i < factor * factor; ++i) {
        const std::uint32_t texel =
            texture.sheet_image().row(from.y + y * factor + i / factor)[from.x + x * factor + i % factor];
        for (int channel = 0; channel < 4; ++channel) sums[channel] += texel >> 8 * channel & 255;
      }
      for (int channel = 0; channel < 4; ++channel) small.row(y)[x] |= sums[channel] / (factor * factor) << 8 * channel;
    }
  }
  return Texture{std::move(small)};
}

}  // namespace

Sheets tower_sheets(const Sheets& maze) {
  const Texture& crystals = maze.at("crystal.png");
  const int side = crystals.size().height;
  return {{"tiles.png", reduced(maze.at("surfaces.png"), 3)},
          {"lift.png", reduced(maze.at("lift.png"), 3)},
          {"crystal.png", reduced(crystals.crop({0, 0, side, side}), 3)},
          {"sky.png", reduced(maze.at("sky.png"), 2)}};
}

}  // namespace diorama::demo
