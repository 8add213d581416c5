#pragma once

#include "race.hpp"

// Each builds one piece of work for Diorama and, if the setup asks, for its rivals.

namespace diorama::bench {

/// An opaque sky and ridges with soft edges, each twice as wide as the frame.
Race parallax(const Setup& setup, int layers, double zoom, Filter filter);
/// Eight of those, whose ridges are half clear, so that nothing is hidden.
Race half_clear_parallax(const Setup& setup);

/// The tile layers of a map of the corpus, repeated until they more than fill the frame.
Race tile_map(const Setup& setup, const std::string& file, int zoom);
/// The same, or one layer of random tiles, panning under a camera that is turned or zoomed; against a frame copy.
Race tile_map_under(const Setup& setup, const std::string& file, const SideCamera& camera);
Race random_tiles_under(const Setup& setup, const SideCamera& camera);
/// A map of 4096 by 4096 cells against one of 200 by 200.
Race huge_tile_map(const Setup& setup);
double bytes_per_cell();

Race plain_maze(const Setup& setup);
/// With 500 sprites, doors, grates and low walls, against the plain maze.
Race furnished_maze(const Setup& setup);
/// With 10,000 copies of `thing` all around its outside, against the plain maze.
Race surrounded_maze(const Setup& setup, const Drawable& thing);
Race wolfenstein(const Setup& setup);
/// A turn in one of Freedoom's maps, at `place` or else at its start.
Race freedoom(const Setup& setup, const std::string& map, std::optional<Vec2> place);

/// Sixteen lights that move within the view, against the same scene with none: in the maze, and in a hall of sectors.
Race lit_maze(const Setup& setup);
Race lit_hall(const Setup& setup);
/// The same over the parallax layers. The sky may be `full_bright`.
Race lit_parallax(const Setup& setup, bool bright_sky);

enum class Variety { light, floor };
/// A turn in the middle of an open room, `side` cells wide, against the same room with all its cells alike.
Race varied_room(const Setup& setup, int side, Variety variety);
/// The room of 1024 lit cells a side, in fog that closes at eight, against one of 64 in the same fog.
Race fogged_room(const Setup& setup);

/// Moves the root of a million nodes, each of which holds `drawable`.
Race move_root(const Setup& setup, const Drawable& drawable);
/// Moves a leaf of a million nodes a thousand times, against a leaf of a thousand.
Race move_leaf(const Setup& setup);
double bytes_per_node(const Drawable& drawable);

/// One view in a world of 200,000 sprites, against the same in a world of 1,000.
Race crowded_world(const Setup& setup);
/// 50,000 discs that all move and change their order on every frame.
Race discs(const Setup& setup);

/// `diorama render --whole` on each Tiled map of the corpus that tmxrasterizer can draw.
Race whole_command(const Setup& setup);

}  // namespace diorama::bench
