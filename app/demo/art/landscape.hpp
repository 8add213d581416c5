#pragma once

#include "demo/art/plants.hpp"

/// The land and the sky, at the size they have on a frame 720 pixels tall. The horizon, or the water line, is y = 0.
namespace diorama::demo {

Cutout sky();
Cutout sun();
// These repeat along x.
Cutout stars();
Cutout clouds();
Cutout high_peaks();
Cutout low_peaks();
Cutout forest();
/// All of those on one sheet, for the first-person camera's sky.
Cutout panorama();

Cutout castle_island();
Cutout islet(std::uint32_t seed, double width);

}  // namespace diorama::demo
