#pragma once

#include "demo/paint/painting.hpp"

/// Walls, doors and floors for the first-person camera. Each covers one cell, and tiles.
namespace diorama::demo {

enum class Ornament { none, ivy, window, banner, crack };

Art stone_wall(Ornament ornament = Ornament::none);
Art bookshelf();
Art hedge();
Art wooden_door(Color boss);
Art door_jamb();
Art pillar();

// These have holes.
Art grate();
Art stained_glass();
Art arcade();
/// The lowest `balustrade_height` of a cell, as is the next.
Art balustrade();
Art battlement();
inline constexpr double balustrade_height = 18;

Art flagstones();
Art lawn();
Art carpet();
Art mosaic();
Art rafters();
Art starry_vault();
Art lake_water();

}  // namespace diorama::demo
