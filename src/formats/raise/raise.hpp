#pragma once

#include "formats/common/context.hpp"
#include "formats/common/flat_map.hpp"

namespace diorama {

/// The last step in loading a flat map: lights it, and if the first-person view was asked for, makes walls, floors and
/// sprites of it.
void raise_if_first_person(Scene& scene, const MapNodeKinds& kinds, const Place& place, LoadContext& context);

}  // namespace diorama
