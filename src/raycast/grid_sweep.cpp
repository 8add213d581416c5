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

[[gnu::flatten]] void add_run(BareFace face, const Candidate& node, std::span<Column> run, ColumnSink& sink) {
  std::optional<ColumnSink::WallLook> look;
  double light = 0;
  for (Column& column : run) {
    if (node.hidden_in(column)) continue;
    const WallSpan& span = face.span_along(column.step);
    if (!look || span.light != light) look = sink.look_of(span);
    light = span.light;
    sink.aim_at(column);
    sink.add(span, *look);
  }
}

}  // namespace

void sweep_grid(const FirstPersonView& view, const GridTracer& tracer, const Candidate& node, std::span<Column> columns,
                ColumnSink& sink) {
  while (!columns.empty()) {
    std::span<Column> run = columns.first(std::min(columns_between_tries, columns.size()));
    if (const auto face = view.fisheye ? std::nullopt : BareFace::along(tracer, run.front().step, view.highest_seen)) {
      run = run_of(*face, columns);
      add_run(*face, node, run, sink);
    } else {
      for (Column& column : run) {
        if (node.hidden_in(column)) continue;
        sink.aim_at(column);
        tracer.trace(column.step, sink);
      }
    }
    columns = columns.subspan(run.size());
  }
}

}  // namespace diorama
