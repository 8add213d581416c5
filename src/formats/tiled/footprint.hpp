#pragma once

#include "formats/tiled/model.hpp"

// Inheritance copies data to every heir, so a small file could ask for a great deal of memory.

namespace diorama::tiled {

/// Roughly the bytes that each takes, for `LoadContext::spend_copies`.
std::uint64_t footprint(const Value& value);
std::uint64_t footprint(const Properties& properties);
std::uint64_t footprint(const std::vector<Shape>& shapes);
std::uint64_t footprint(const Object& object);
std::uint64_t footprint(const Node& node);

}  // namespace diorama::tiled
