#pragma once

#include <diorama/walker.hpp>
#include <span>
#include <tuple>
#include <vector>

#include "core/segment.hpp"

namespace diorama {

/// Orders the cells and the areas of one scene.
using PartKey = std::tuple<std::uint32_t, int, int, std::optional<int>>;

inline PartKey key_of(const LevelPart& part) {
  const Point cell = part.cell.value_or(Point{});
  return {part.node.slot, cell.x, cell.y, part.area};
}

struct PartMet {
  double share = 0;  ///< Of the way.
  LevelPart part{};
};

/// From near to far, what lies along `way` at the height of `walker`: the lines that it crosses and the areas and the
/// cells that it enters, and the sprites, walls and shapes that have a trigger.
std::vector<PartMet> parts_along(const Scene& scene, const Segment& way, const Walker& walker);

// What a part has. The results last until the scene next changes.

const Cell* cell_of(const Scene& scene, const LevelPart& part);
const Trigger* trigger_of(const Scene& scene, const LevelPart& part);
std::span<const Mover> movers_of(const Scene& scene, const LevelPart& part);

}  // namespace diorama
