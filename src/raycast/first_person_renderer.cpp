#include "raycast/first_person_renderer.hpp"

#include "raycast/casting.hpp"

namespace diorama {
namespace {

/// Things are found in rings, measured in cells, so that the walls of each spare the search for what they hide.
constexpr std::array<double, 5> ring_edges{-infinity, 0, 8, 48, infinity};

// Room for what most views hold, so that nothing grows as the camera moves.
constexpr std::size_t usual_pieces = 64, usual_patches = 16, usual_things = 1024;

}  // namespace

FirstPersonRenderer::Workspace::Workspace() {
  things.reserve(usual_things);
  for (Column& column : columns) {
    column.pieces.reserve(usual_pieces);
    column.floor_patches.reserve(usual_patches);
    column.ceiling_patches.reserve(usual_patches);
  }
}

void FirstPersonRenderer::draw(Engine& engine, const SceneData& scene, const FirstPersonCamera& camera,
                               const Target& target, bool linear) {
  const Block& picture = target.block;
  const Sight sight{scene, camera, picture.size(), linear};
  survey_.begin(sight);
  workspaces_.resize(engine.workers.size());
  for (Workspace& workspace : workspaces_) {
    if (workspace.edge_strip.height() < picture.height) workspace.edge_strip = Image{strip_width, picture.height};
  }

  constexpr int pixels_a_ray = 400;  // About what can be painted in the time that casting one takes.
  const std::int64_t work = picture.area() + std::int64_t{pixels_a_ray} * picture.width;
  engine.workers.run((picture.width - 1) / fan_width + 1, work, [&](int number, int worker) {
    Workspace& workspace = workspaces_[worker];
    const int first = number * fan_width, count = std::min(fan_width, picture.width - first);
    cast_fan(sight, std::span{workspace.columns}.first(count), first, workspace.things);
    paint_fan(sight, engine.kernels, {picture.part({first, 0, count, picture.height}), target.background, target.bgra},
              workspace);
  });
}

void FirstPersonRenderer::cast_fan(const Sight& sight, std::span<Column> columns, int first_column,
                                   std::vector<Thing>& things) const {
  int x = first_column;
  for (Column& column : columns) column.reset(sight.lens.ray(x++ + 0.5));

  const double unit = sight.environment.unit;
  for (std::size_t ring = 1; ring < ring_edges.size(); ++ring) {
    survey_.find(sight, columns, first_column, ring_edges[ring - 1] * unit, ring_edges[ring] * unit, things);
    for (const Thing& thing : things) {
      const int first = std::max(thing.first_column, first_column), end = std::min(thing.end_column, x);
      if (first >= end) continue;
      const Cast cast{sight, thing, columns.subspan(first - first_column, end - first), first};
      if (const auto* grid = sight.scene.get<Grid>(thing.slot)) {
        cast_grid(cast, *grid);
      } else if (const auto* wall = sight.scene.get<Wall>(thing.slot)) {
        cast_wall(cast, *wall);
      } else {
        cast_billboard(cast, survey_);
      }
    }
  }
}

void FirstPersonRenderer::paint_fan(const Sight& sight, const Kernels& kernels, const Target& fan,
                                    Workspace& workspace) {
  const Block& block = fan.block;
  if (fan.bgra && !fan.background) kernels.swap_red_and_blue(block);
  for (int x = 0; x < block.width; x += strip_width) {
    const Block out = block.part({x, 0, std::min(strip_width, block.width - x), block.height});
    const auto columns = std::span{workspace.columns}.subspan(x, out.width);
    if (out.width == strip_width) {
      workspace.strip.paint(sight, kernels, columns, out, fan.background);
      continue;
    }
    const Block whole{workspace.edge_strip.row(0), strip_width, out.height, strip_width};
    for (int y = 0; !fan.background && y < out.height; ++y) std::copy_n(out.row(y), out.width, whole.row(y));
    workspace.strip.paint(sight, kernels, columns, whole, fan.background);
    kernels.paste(out, whole.data, whole.stride, {.mix = Ink::copy});
  }
  if (fan.bgra) kernels.swap_red_and_blue(block);
}

}  // namespace diorama
