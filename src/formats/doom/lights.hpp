#pragma once

#include <diorama/sectors.hpp>

#include "formats/doom/neighbours.hpp"

namespace diorama::doom {

// With these, Diorama's law of light is DOOM's, but for its palette's rounding.
inline constexpr double light_glow = 40, light_contrast = 16.0 / 128;
double light_from_level(int level);

/// A track for each sector that blinks or glows, which starts at its stored light. Names those areas.
std::vector<Track> animate_lights(const Map& map, const Neighbours& neighbours, Sectors::Plan& plan);

}  // namespace diorama::doom
