#include "raycast/fan_caster.hpp"

#include "raycast/column_sink.hpp"
#include "raycast/decal_projector.hpp"
#include "trace/tracers.hpp"

namespace diorama {
namespace {

/// Nodes are found in rings, measured in cells, so that the walls of each spare the search for what they hide.
constexpr std::array<double, 5> ring_edges{-infinity, 0, 8, 48, infinity};

}  // namespace

FanCaster::FanCaster() {
  constexpr std::size_t usual_candidates = 1024;
  candidates_.reserve(usual_candidates);
  decals_.reserve(usual_candidates / 4);
}

void FanCaster::cast(const CastingScene& scene, int first_column, Fan& fan) {
  const FirstPersonView& view = scene.view;
  const std::span<Column> columns =
      std::span{columns_}.first(std::min(Fan::width, view.lens.picture.width - first_column));
  int x = first_column;
  for (Column& column : columns) column.reset(view.lens.ray(x++ + 0.5), view.fisheye, scene.backdrop.starts_behind);
  fan.reset(first_column);
  fan.add_rays(environment_mapping(view.viewpoint), columns);
  trace_nodes(scene, columns, first_column, fan);
  batch(scene, columns, first_column, fan);
}

void FanCaster::trace_nodes(const CastingScene& scene, std::span<Column> columns, int first_column, Fan& fan) {
  Viewpoint viewpoint = scene.view.viewpoint;
  viewpoint.lights = &scene.lights;
  const auto columns_of = [&](const Candidate& node) {
    const int first = std::max(node.first_column - first_column, 0);
    const int end = std::min(node.end_column - first_column, static_cast<int>(columns.size()));
    return columns.subspan(first, std::max(end - first, 0));
  };

  decals_.clear();
  const double unit = viewpoint.environment().unit;
  for (std::size_t ring = 1; ring < ring_edges.size(); ++ring) {
    scene.culler.find(scene.view, columns, first_column, ring_edges[ring - 1] * unit, ring_edges[ring] * unit,
                      candidates_);
    for (const Candidate& node : candidates_) {
      const std::span<Column> reached = columns_of(node);
      if (std::ranges::all_of(reached, [&](const Column& column) { return node.hidden_in(column); })) continue;

      const auto trace_with = [&](auto&& tracer) {
        ColumnSink sink{scene.view, scene.backdrop, columns, fan};
        for (Column& column : reached) {
          if (node.hidden_in(column)) continue;
          sink.aim_at(column);
          tracer.trace(column.step, sink);
        }
      };
      const auto sweep = [&](const SectorsTracer& tracer) {
        sectors_.begin(tracer, reached.back().step);
        trace_with(sectors_);
      };
      if (node.particle) {
        trace_with(BillboardTracer{viewpoint, node.slot, scene.culler.particle(*node.particle)});
      } else if (viewpoint.scene.get<Decal>(node.slot) != nullptr) {
        decals_.push_back(node);
      } else {
        with_tracer(viewpoint, node.slot, Overloaded{sweep, [&](const auto& tracer) { trace_with(tracer); }});
      }
    }
  }

  for (const Candidate& node : decals_) {
    const DecalProjector projector{viewpoint, node.slot, *viewpoint.scene.get<Decal>(node.slot)};
    ColumnSink sink{scene.view, scene.backdrop, columns, fan};
    for (Column& column : columns_of(node)) {
      sink.aim_at(column);
      projector.project(column, sink);
    }
  }
}

void FanCaster::batch(const CastingScene& scene, std::span<Column> columns, int first_column, Fan& fan) {
  walls_.begin(fan, first_column);
  flats_.begin(fan, first_column);
  for (Column& column : columns) {
    visibility_.resolve(scene.view, scene.backdrop, column);
    walls_.add_column(visibility_);
    flats_.add_column(visibility_.flats());
  }
  walls_.finish();
  flats_.finish();
  fan.finish(scene.bands);
}

}  // namespace diorama
