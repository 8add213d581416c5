#pragma once

#include <diorama/route.hpp>

#include "query/route/terrain.hpp"

namespace diorama::routing {

/// The bends of a short way over `terrain`, with both ends. Empty if there is none within the options' limits.
std::vector<Spot> search(Terrain& terrain, const Spot& start, const Spot& goal, const RouteOptions& options);

}  // namespace diorama::routing
