#pragma once

#include <diorama/walker.hpp>

// What a walker's hand can work.

namespace diorama {

/// The first of a part's movers that needs no trigger. Null for none.
const Mover* mover_by_hand(const Scene& scene, const LevelPart& part);

/// True of a push wall, and of a door that no mover of its own slides.
bool is_for_doors(const Cell* cell);

}  // namespace diorama
