#include "raycast/fan_caster.hpp"

#include "raycast/decal_projector.hpp"
#include "raycast/grid_sweep.hpp"
#include "trace/tracers.hpp"

namespace diorama {
namespace {

/// Nodes are found in rings, measured in cells, so that the walls of each spare the search for what they hide.
constexpr std::array<double, 5> ring_edges{-infinity, 0, 8, 48, infinity};

constexpr Cost candidate_cost = 256, ray_cost = 32, line_cost = 32, stop_cost = 160;

/// At the most. A walk tells no one of the open cells that it passes.
Cost cost_of_crossing(const Grid* grid) {
  return grid != nullptr ? 6 * (Cost{0} + grid->size().width + grid->size().height) : 0;
}

bool has_patchwork_to_order(const Column& column) {
  return std::ranges::any_of(column.patches, [](const Patches& one) { return one.has_patchwork && !one.behind; });
}

bool is_bare(const Backdrop& backdrop, const Column& column) {
  return backdrop.is_plain(column) && column.patches[floor_number].slices.empty() &&
         column.patches[ceiling_number].slices.empty();
}

/// A small picture has too few rows for the kernels to ask ahead. So each column asks for a share of it, meanwhile.
[[gnu::always_inline]] inline void prefetch_share(const Block& picture, int column) {
  constexpr int most_pixels = 128 * 128;
  if (picture.area() > most_pixels) return;
  for (int y = column; y < picture.height; y += picture.width) {
    for (int x = 0; x < picture.width; x += most_lanes) __builtin_prefetch(picture.row(y) + x, 0, 2);
  }
}

}  // namespace

FanCaster::FanCaster() {
  constexpr std::size_t usual_candidates = 1024;
  candidates_.reserve(usual_candidates);
  decals_.reserve(usual_candidates / 4);
}

bool FanCaster::cast(const CastingScene& scene, int first_column, Fan& fan) {
  const FirstPersonView& view = scene.view;
  const std::span<Column> columns =
      std::span{columns_}.first(std::min(Fan::width, view.lens.picture.width - first_column));
  Viewpoint viewpoint = view.viewpoint;
  viewpoint.lights = &scene.lights;
  viewpoint.sight = scene.backdrop.sight;
  viewpoint.takes_patchworks = !view.has_lamps && scene.backdrop.starts_behind == std::array{true, true};

  trace_nodes(scene, viewpoint, columns, first_column, fan);
  if (fan.has_patchworks() && std::ranges::any_of(columns, has_patchwork_to_order)) {
    viewpoint.takes_patchworks = false;
    trace_nodes(scene, viewpoint, columns, first_column, fan);
  }
  batch(scene, columns, first_column, fan);
  return met_effects_;
}

void FanCaster::trace_nodes(const CastingScene& scene, const Viewpoint& viewpoint, std::span<Column> columns,
                            int first_column, Fan& fan) {
  const FirstPersonView& view = scene.view;
  int x = first_column;
  for (Column& column : columns) {
    column.reset(view.lens.ray(x++ + 0.5), view.fisheye, viewpoint.sight, scene.backdrop.starts_behind);
  }
  fan.reset(first_column);
  fan.add_rays(environment_mapping(viewpoint), columns);
  const auto columns_of = [&](const Candidate& node) {
    const int first = std::max(node.first_column - first_column, 0);
    const int end = std::min(node.end_column - first_column, static_cast<int>(columns.size()));
    return columns.subspan(first, std::max(end - first, 0));
  };

  decals_.clear();
  met_effects_ = false;
  const double unit = viewpoint.environment().unit;
  FanView open{view.lens, first_column, x, viewpoint.sight};
  for (std::size_t ring = 1; ring < ring_edges.size(); ++ring) {
    scene.culler.find(view, open, ring_edges[ring - 1] * unit, ring_edges[ring] * unit, memo_, candidates_);
    scene.meter.add(candidate_cost * candidates_.size());
    for (const Candidate& node : candidates_) {
      const std::span<Column> reached = columns_of(node);
      if (std::ranges::all_of(reached, [&](const Column& column) { return node.hidden_in(column); })) continue;
      const bool is_decal = !node.particle && viewpoint.scene.get<Decal>(node.slot) != nullptr;
      if (is_decal || node.particle) {
        if (!scene.shows_effects) continue;
        met_effects_ = true;
      }
      if (is_decal) {
        decals_.push_back(node);
        continue;
      }
      ColumnSink sink{view, scene.backdrop, columns, fan, scene.meter};
      trace_node(scene, viewpoint, node, reached, sink);
      scene.meter.add(stop_cost * sink.stops());
    }
    if (!candidates_.empty()) open.narrow_to(columns);
  }

  for (const Candidate& node : decals_) {
    const DecalProjector projector{viewpoint, node.slot, *viewpoint.scene.get<Decal>(node.slot)};
    ColumnSink sink{view, scene.backdrop, columns, fan, scene.meter};
    for (Column& column : columns_of(node)) {
      scene.meter.add(ray_cost + 24 * Cost{column.walls.size()});
      sink.aim_at(column);
      projector.project(column, sink);
    }
  }
}

void FanCaster::trace_node(const CastingScene& scene, const Viewpoint& viewpoint, const Candidate& node,
                           std::span<Column> columns, ColumnSink& sink) {
  scene.meter.add(columns.size() * (ray_cost + cost_of_crossing(viewpoint.scene.get<Grid>(node.slot))));
  const auto for_each_column = [&](const auto& trace) {
    for (Column& column : columns) {
      if (node.hidden_in(column)) continue;
      sink.aim_at(column);
      trace(column.step);
    }
  };
  const auto trace_each = [&](const auto& tracer) { for_each_column([&](Vec2 step) { tracer.trace(step, sink); }); };
  if (node.particle) return trace_each(BillboardTracer{viewpoint, node.slot, scene.culler.particle(*node.particle)});
  with_tracer(viewpoint, node.slot,
              Overloaded{[&](const GridTracer& grid) { sweep_grid(scene.view, grid, node, columns, sink); },
                         [&](const SectorsTracer& sectors) {
                           sectors_.begin(sectors, columns.back().step);
                           for_each_column([&](Vec2 step) { scene.meter.add(line_cost * sectors_.trace(step, sink)); });
                         },
                         [&](const auto& tracer) { trace_each(tracer); }});
}

void FanCaster::batch(const CastingScene& scene, std::span<Column> columns, int first_column, Fan& fan) {
  walls_.begin(fan, first_column);
  flats_.begin(fan, first_column);
  const bool labels = scene.view.labels;
  if (labels) fan.labels.reset(first_column);
  int x = first_column;
  for (Column& column : columns) {
    prefetch_share(scene.picture, x++);
    if (is_bare(scene.backdrop, column)) {
      walls_.add_column(column.walls.front());
      flats_.add_column(scene.backdrop, column.walls.front().rows);
      if (labels) fan.labels.add_column(column, scene.backdrop);
    } else {
      visibility_.resolve(scene.view, scene.backdrop, column);
      walls_.add_column(visibility_);
      flats_.add_column(visibility_.flats());
      if (labels) fan.labels.add_column(column, visibility_);
    }
  }
  walls_.finish();
  flats_.finish();
  fan.finish(scene.bands, scene.meter);
}

}  // namespace diorama
