// First-person drawables as the side camera sees them: from above.

#include "scene/art_facts.hpp"
#include "scene/drawables/grid.hpp"
#include "scene/drawables/sectors.hpp"
#include "scene/drawables/wall.hpp"
#include "side/node_context.hpp"

namespace diorama {
namespace {

/// Stretches `art` over a unit square, which `place` takes to the picture.
void add_square(const NodeContext& node, const Art& art, const Affine& place) {
  const TextureData* texture = texture_at(art, node.scene.time);
  if (texture == nullptr) return;
  const Affine to_square{1.0 / texture->texels.width, 0, 0, 1.0 / texture->texels.height};
  node.add_quad(node.material(*texture, node.ink.factors), place * to_square);
}

/// Adds a map pixel by pixel, within some `bounds` in the picture.
void add_sampled(const NodeContext& node, SampledMap::Source source, const Rect& bounds) {
  const Size picture = node.list.picture();
  node.add_painter<SampledMap>(source, node.scene, with_epsilon(node.to_picture),
                               pixels_touching(bounds, {0, 0, picture.width, picture.height}), node.ink);
}

}  // namespace

void add_grid_map(const NodeContext& node, const Grid& grid) {
  const double unit = node.scene.settings.environment.unit;
  const Region cells =
      intersection(Lattice{{unit, unit}}.cells_in(node.visible_area()), {0, 0, grid.size().width, grid.size().height});
  if (1.0 * cells.width * cells.height > node.most_quads()) {
    return add_sampled(node, &grid, rect_at({}, to_vec(node.list.picture())));
  }
  node.engine.budget.spend(cost_of(cells, cell_lookup_cost));
  const Affine to_picture = with_epsilon(node.to_picture) * Affine{unit, 0, 0, unit};
  for (int y = cells.y; y < cells.y + cells.height; ++y) {
    for (int x = cells.x; x < cells.x + cells.width; ++x) {
      const Cell& cell = grid.at({x, y});
      const Affine square = to_picture * Affine::from(to_vec(Point{x, y}));
      add_square(node, seen_from_above(cell), square);
      if (cell.is_door() && cell.open < 1) add_square(node, cell.door, square * door_strip(grid, {x, y}));
    }
  }
}

void add_wall_map(const NodeContext& node, const Wall& wall) {
  if (wall.from == wall.to) return;
  const double unit = node.scene.settings.environment.unit;
  add_square(node, wall.image, with_epsilon(node.to_picture) * wall_strip(wall, unit));
}

void add_sectors_map(const NodeContext& node, const Sectors& sectors) {
  add_sampled(node, &sectors, node.to_picture.bounds(SectorsAccess::blockmap(sectors).bounds()));
  const double unit = node.scene.settings.environment.unit;
  const Rect visible = grown(node.visible_area(), unit * panel_thickness);
  for (const Line& line : sectors.lines()) {
    if (!grown(Segment{line.from, line.to}.bounds(), 1).overlaps(visible)) continue;
    const LineStrip strip = line_strip(sectors, line, unit);
    if (strip.art != nullptr) add_square(node, *strip.art, with_epsilon(node.to_picture) * strip.place);
  }
}

}  // namespace diorama
