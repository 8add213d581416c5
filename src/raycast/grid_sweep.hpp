#pragma once

#include <span>

#include "raycast/column_sink.hpp"
#include "raycast/culler.hpp"
#include "trace/grid_tracer.hpp"

namespace diorama {

/// Traces a grid in neighbouring columns. Of a run of them that show one `BareFace`, only the ends walk the grid.
void sweep_grid(const FirstPersonView& view, const GridTracer& tracer, const Candidate& node, std::span<Column> columns,
                ColumnSink& sink);

}  // namespace diorama
