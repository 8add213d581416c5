#pragma once

#include <functional>
#include <optional>

#include "formats/common/context.hpp"

namespace diorama {

/// Where a first-person level begins, in the world.
struct Start {
  Vec2 position{};
  double angle = 0;
};

/// For a door that has no image.
inline constexpr Color plain_door = rgb(0x7a5230);

constexpr Vec2 cell_center(Point cell, double unit) { return {(cell.x + 0.5) * unit, (cell.y + 0.5) * unit}; }

/// For a level that marks no start: warns, and gives the open cell nearest the middle among those that are `inside`.
Point choose_start(const Grid& grid, const std::function<bool(Point)>& inside, const Place& place,
                   LoadContext& context);

/// Spends the lines that the plan's polygons make, and the work of finding them. Fails for a plan that is not valid.
Sectors build_sectors(Sectors::Plan plan, const Place& place, LoadContext& context);

/// For an `elevation` that someone gave to what is not a sprite.
void note_idle_elevation(const Place& place, LoadContext& context, std::string_view owner = "this node");

/// For each polygon of which nothing shows.
void warn_of_covered_areas(const Sectors& sectors, const Place& place, LoadContext& context);

/// Opens the scene in first person, and gives the side camera all of `area` as the level's map.
void set_up_views(Settings& settings, const Start& start, const Rect& area);

}  // namespace diorama
