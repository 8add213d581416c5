#pragma once

#include <diorama/color.hpp>

#include "formats/wolfenstein/data_set.hpp"

namespace diorama::wolfenstein {

Color palette_color(Game game, std::uint8_t index);
Color floor_color(Game game);
Color ceiling_color(Game game, std::size_t slot);

}  // namespace diorama::wolfenstein
