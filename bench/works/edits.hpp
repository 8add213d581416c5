#pragma once

#include "race.hpp"

// Changing, asking about and loading scenes. Each races the same work under kinder conditions.

namespace diorama::bench {

enum class Query { overlaps, move, slide, ray, side_ray, pick };
/// Moves 1,600 actors, updates, and asks a query for each; against the same actors standing.
Race moving_actors(const Setup& setup, Query query);

/// The worst of 500 frames among 200,000 sprites, against their median. In each, ten sprites move, and ten are
/// replaced.
Race worst_frame(const Setup& setup, View view);

/// Erases 512 by 512 tiles, by rows or in a scattered order, against filling them in that order.
Race erase_tiles(const Setup& setup, bool scattered);
/// Lights each cell of a grid of 1024 by 1024, against as many cells in grids of 256 by 256.
Race light_cells(const Setup& setup);
/// Finds each of 20,000 nodes by its name, against as many in scenes of 2,000.
Race find_nodes(const Setup& setup);

/// Loads a world of 500 maps whose tileset has 1,000 tiles with shapes, against one whose tileset has none.
Race shared_tileset(const Setup& setup);
/// Checks 200 LDtk levels in first person, against as many in projects of 20.
Race check_levels(const Setup& setup);

}  // namespace diorama::bench
