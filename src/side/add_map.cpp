// First-person drawables as the side camera sees them: from above.

#include "scene/art_facts.hpp"
#include "scene/drawables/grid.hpp"
#include "scene/drawables/wall.hpp"
#include "side/node_context.hpp"

namespace diorama {
namespace {

/// Stretches `art` over a unit square, which `place` takes to the picture.
void add_square(const NodeContext& node, const Art& art, const Affine& place) {
  const TextureData* texture = texture_at(art, node.scene.time);
  if (texture == nullptr) return;
  const Affine to_square{1.0 / texture->texels.width, 0, 0, 1.0 / texture->texels.height};
  node.list.add_quad(node.material(*texture, node.ink.factors), place * to_square);
}

Pixel sample_grid(const Grid& grid, Vec2 point, double time) {
  const Cell& cell =
      grid.at({floor_within(point.x, -1, grid.size().width), floor_within(point.y, -1, grid.size().height)});
  const TextureData* texture = texture_at(cell.is_door() ? cell.door : seen_from_above(cell), time);
  if (texture == nullptr) return 0;
  const Texels& texels = texture->texels;
  return texels.at(floor_within(fractional_part(point.x) * texels.width, 0, texels.width - 1),
                   floor_within(fractional_part(point.y) * texels.height, 0, texels.height - 1));
}

}  // namespace

void add_grid_map(const NodeContext& node, const Grid& grid) {
  const double unit = node.scene.settings.environment.unit;
  const Region cells =
      intersection(Lattice{{unit, unit}}.cells_in(node.visible_area()), {0, 0, grid.size().width, grid.size().height});
  if (1.0 * cells.width * cells.height > node.most_quads()) {
    return node.add_sampled([&](Vec2 point) { return sample_grid(grid, point / unit, node.scene.time); });
  }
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

}  // namespace diorama
