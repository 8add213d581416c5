#pragma once

#include "formats/tiled/model.hpp"

namespace diorama {
class LoadContext;
}

// Inheritance copies data to every heir, so a small file could ask for a great deal of memory.

namespace diorama::tiled {

/// Roughly the bytes that each takes.
std::size_t footprint(const Value& value);
std::size_t footprint(const Properties& properties);
std::size_t footprint(const std::vector<Shape>& shapes);
std::size_t footprint(const Object& object);
std::size_t footprint(const Node& node);

/// Counts an unusually large copy against `Limits::nodes`.
void spend_copy(std::size_t bytes, const Place& place, LoadContext& context);

}  // namespace diorama::tiled
