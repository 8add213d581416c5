#pragma once

#include "support/dice.hpp"
#include "support/pictures.hpp"

namespace diorama::test {

/// Patches of clear, opaque and half-clear noise; with `holes` false, all opaque.
Texture patchwork(Dice& dice, Size size, bool holes = true);

struct Shot {
  Scene scene;
  Camera camera;
};

/// Sprites alone, of every kind, on several planes.
Shot random_sprites(int seed);
/// Those, with tile layers, a ground, text, blend modes and a map.
Shot random_stage(int seed);
/// Grids, doors, low and tall walls, glass, segments and sprites; with `dressed`, sky, fog and a HUD too.
Shot random_level(int seed, bool dressed);

}  // namespace diorama::test
