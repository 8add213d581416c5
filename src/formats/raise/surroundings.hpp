#pragma once

#include "formats/common/context.hpp"

namespace diorama::raising {

/// What a property names: a colour, or an image file. A file that is not there gives a warning, and no art.
Art art_named(std::string_view text, const Place& place, LoadContext& context);

/// For an image that says nothing of how it goes round: as often as makes it about 45 degrees tall.
Sky sky_of(const Art& image);

/// Sets what the map's own properties say of fog, the sky, the endless floor and ceiling, and light.
void read_surroundings(const Value& properties, const Place& place, LoadContext& context, Environment& environment);

}  // namespace diorama::raising
