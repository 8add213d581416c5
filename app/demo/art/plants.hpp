#pragma once

#include "demo/paint/noise.hpp"
#include "demo/paint/painting.hpp"

namespace diorama::demo {

/// A plant's colour in shadow, and where the low sun catches it from the left.
struct Tones {
  Color shade, light;
};

// These paint one plant that stands on `foot`.
void paint_pine(Painting& sheet, Random& random, Vec2 foot, double height, Tones tones);
void paint_tuft(Painting& sheet, Random& random, Vec2 foot, double height, Tones tones);
void paint_lupin(Painting& sheet, Random& random, Vec2 foot, double height, Color stem, Tones petals);

Cutout pine_tree(std::uint32_t seed, double height, Tones tones);
Cutout blossom_tree(std::uint32_t seed);
/// Bushes, boulders and reeds along the water's edge. This and the next repeat along x.
Cutout thicket();
/// A strip of grass and lupins, up to `height` tall.
Cutout meadow(std::uint32_t seed, double height, Tones grass, Tones petals);

}  // namespace diorama::demo
