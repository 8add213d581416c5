#include "raycast/grid_sweep.hpp"

#include "trace/bare_face.hpp"

namespace diorama {
namespace {

/// Where one column has no bare face, its neighbours seldom do.
constexpr std::size_t columns_between_tries = 8;

/// The first column has `face`.
std::span<Column> run_of(const BareFace& face, std::span<Column> columns) {
  const auto rest = columns.subspan(1);
  auto end = std::ranges::partition_point(rest, [&](const Column& column) { return face.faces(column.step); });
  const auto has_it = [&](const Column& column) { return face.is_bare_along(column.step); };
  if (end != rest.begin() && !has_it(*(end - 1))) end = std::ranges::partition_point(rest.begin(), end - 1, has_it);
  return columns.first(end - rest.begin() + 1);
}

[[gnu::noinline]] void trace_alone(const GridTracer& tracer, const Column& column, ColumnSink& sink) {
  tracer.trace(column.step, sink);
}

[[gnu::flatten]] void add_run(const GridTracer& tracer, BareFace& face, const Candidate& node, std::span<Column> run,
                              ColumnSink& sink) {
  ColumnSink::WallLook look{};
  std::optional<double> light_of_look;
  for (Column& column : run) {
    if (node.hidden_in(column)) continue;
    sink.aim_at(column);
    if (const WallSpan* span = face.approach(column.step, sink)) {
      if (std::exchange(light_of_look, span->light) != span->light) look = sink.look_of(*span);
      sink.add(*span, look);
    } else {
      trace_alone(tracer, column, sink);
    }
  }
}

}  // namespace

void sweep_grid(const FirstPersonView& view, const GridTracer& tracer, const Candidate& node, std::span<Column> columns,
                ColumnSink& sink) {
  while (!columns.empty()) {
    std::span<Column> run = columns.first(std::min(columns_between_tries, columns.size()));
    if (auto face = view.fisheye ? std::nullopt : BareFace::along(tracer, run.front().step, view.highest_seen)) {
      run = run_of(*face, columns);
      add_run(tracer, *face, node, run, sink);
    } else {
      for (Column& column : run) {
        if (node.hidden_in(column)) continue;
        sink.aim_at(column);
        trace_alone(tracer, column, sink);
      }
    }
    columns = columns.subspan(run.size());
  }
}

}  // namespace diorama
