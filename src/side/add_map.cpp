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
  node.list.add_quad(node.material(*texture, node.ink.factors), place * to_square);
}

Pixel texel_in_repeats(const Texels& texels, Vec2 point) {
  return texels.at(floor_within(fractional_part(point.x) * texels.width, 0, texels.width - 1),
                   floor_within(fractional_part(point.y) * texels.height, 0, texels.height - 1));
}

Pixel sample_grid(const Grid& grid, Vec2 point, double time) {
  const Cell& cell =
      grid.at({floor_within(point.x, -1, grid.size().width), floor_within(point.y, -1, grid.size().height)});
  const TextureData* texture = texture_at(cell.is_door() ? cell.door : seen_from_above(cell), time);
  return texture != nullptr ? texel_in_repeats(texture->texels, point) : 0;
}

/// A row of the picture is a ray through the lines, on which the distance of each pixel's centre is its index.
void paint_floors(const SceneData& scene, const Sectors& sectors, const Ray& ray, std::span<Pixel> row) {
  const Environment& environment = scene.settings.environment;
  const auto width = static_cast<int>(row.size());
  std::ranges::fill(row, 0);
  int x = 0;
  SectorsAccess::blockmap(sectors).for_each_crossing(ray, [&](const Crossing& at) {
    const Line& line = sectors.lines()[at.segment];
    if (!borders_an_area(line)) return true;
    const std::optional<int> area = area_of(side_of(line, at.from_front));
    const TextureData* texture =
        area ? texture_at(seen_from_above(sectors.areas()[*area], environment), scene.time) : nullptr;
    for (const int end = ceil_within(at.distance, 0, width); x < end; ++x) {
      if (texture != nullptr) row[x] = texel_in_repeats(texture->texels, ray.at(x) / environment.unit);
    }
    return x < width;
  });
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

void add_sectors_map(const NodeContext& node, const Sectors& sectors) {
  const Blockmap& blockmap = SectorsAccess::blockmap(sectors);
  const Size picture = node.list.picture();
  const Rect covered = node.to_picture.bounds(blockmap.bounds());
  const int left = floor_within(covered.x, 0, picture.width), top = floor_within(covered.y, 0, picture.height);
  const Region part{left, top, ceil_within(covered.right(), 0, picture.width) - left,
                    ceil_within(covered.bottom(), 0, picture.height) - top};
  if (!part.empty()) {
    node.add_painted(part, [&](std::span<Pixel> row, const Affine& to_node, int y) {
      paint_floors(node.scene, sectors, {to_node * Vec2{0.5, y + 0.5}, to_node.turn({1, 0})}, row);
    });
  }
  const double unit = node.scene.settings.environment.unit;
  const Rect visible = grown(node.visible_area(), unit * panel_thickness);
  for (const Line& line : sectors.lines()) {
    if (!grown(Segment{line.from, line.to}.bounds(), 1).overlaps(visible)) continue;
    const LineStrip strip = line_strip(sectors, line, unit);
    if (strip.art != nullptr) add_square(node, *strip.art, with_epsilon(node.to_picture) * strip.place);
  }
}

}  // namespace diorama
