#include "raycast/first_person_renderer.hpp"

#include "raycast/casting.hpp"

namespace diorama {
namespace {

/// Things are found in rings, measured in cells, so that the walls of each spare the search for what they hide.
constexpr std::array<double, 5> ring_edges{-infinity, 0, 8, 48, infinity};

/// With fewer, starting each layer again costs more; with more, the rows of some widths crowd one set of the cache.
constexpr int band_rows = 48;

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
  strips_.resize(std::max<std::size_t>(strips_.size(), (picture.width - 1) / strip_width + 1));

  constexpr int pixels_a_ray = 400;  // About what can be painted in the time that casting one takes.
  const std::int64_t work = picture.area() + std::int64_t{pixels_a_ray} * picture.width;
  engine.workers.run((picture.width - 1) / fan_width + 1, work, [&](int number, int worker) {
    Workspace& workspace = workspaces_[worker];
    const int first = number * fan_width, count = std::min(fan_width, picture.width - first);
    const std::span<Column> columns = std::span{workspace.columns}.first(count);
    cast_fan(sight, columns, first, workspace.things);
    for (int x = 0; x < count; x += strip_width) {
      workspace.builder.build(sight, columns.subspan(x, std::min(strip_width, count - x)),
                              strips_[(first + x) / strip_width]);
    }
  });
  engine.workers.run((picture.height - 1) / band_rows + 1, work, [&](int number, int /*worker*/) {
    const int top = number * band_rows;
    const Block band = picture.part({0, top, picture.width, std::min(band_rows, picture.height - top)});
    paint_band(engine.kernels, sight.strip_view(), {band, target.background, target.bgra}, top);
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

void FirstPersonRenderer::paint_band(const Kernels& kernels, const StripView& view, const Target& band, int top) const {
  const auto paint = [&](const Strip& strip, const Block& out) {
    const int first = std::max(strip.bare.first - top, 0), end = std::min(strip.bare.end - top, out.height);
    if (band.background && first < end) kernels.fill(out.part({0, first, out.width, end - first}), *band.background);
    kernels.paint_strip(out, top, strip.layers, view);
  };

  const Block& block = band.block;
  if (band.bgra && !band.background) kernels.swap_red_and_blue(block);
  int x = 0;
  for (; x + strip_width <= block.width; x += strip_width)
    paint(strips_[x / strip_width], block.part({x, 0, strip_width, block.height}));
  if (x < block.width) {  // The kernel paints whole strips, so the last few columns are painted apart.
    std::array<Pixel, std::size_t{strip_width} * band_rows> pixels{};
    const Block rest = block.part({x, 0, block.width - x, block.height}),
                whole{pixels.data(), strip_width, block.height, strip_width};
    for (int y = 0; y < rest.height; ++y) std::copy_n(rest.row(y), rest.width, whole.row(y));
    paint(strips_[x / strip_width], whole);
    for (int y = 0; y < rest.height; ++y) std::copy_n(whole.row(y), rest.width, rest.row(y));
  }
  if (band.bgra) kernels.swap_red_and_blue(block);
}

}  // namespace diorama
