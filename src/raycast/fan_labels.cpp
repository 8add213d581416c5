#include "raycast/fan_labels.hpp"

namespace diorama {
namespace {

/// Room for what most views hold, so that nothing grows as the camera moves.
constexpr std::size_t usual_runs_a_column = 64;

}  // namespace

void FanLabels::reset(int first_column) {
  first_column_ = first_column;
  column_ = 0;
  runs_.clear();
  runs_.reserve(usual_runs_a_column * RayAxis::width);
}

[[gnu::flatten]] void FanLabels::add_column(const Column& column, const Visibility& visible) {
  unbending_[column_] = static_cast<float>(1 / column.distortion);
  for (const VisibleWall& wall : visible.opaque_walls()) add(wall.rows, *wall.slice);
  for (const VisibleFlat& flat : visible.flats()) {
    if (flat.pass == 0) add(flat.rows, *flat.paint);
  }
  ++column_;
}

[[gnu::flatten]] void FanLabels::add_column(const Column& column, const Backdrop& backdrop) {
  const WallSlice& wall = column.walls.front();
  const FlatSlice &floor = backdrop.flats[floor_number], &ceiling = backdrop.flats[ceiling_number];
  add({ceiling.near_row, wall.rows.first}, 0, -ceiling.paint.reach);
  add(wall.rows, wall);
  add({wall.rows.end, floor.near_row}, 0, -floor.paint.reach);
  ++column_;
}

inline void FanLabels::add(Rows rows, const WallSlice& wall) {
  if (wall.slot == no_slot) return add(rows, 0, Label{}.depth);  // The sky.
  add(rows, wall.slot, narrowed(wall.distance));
}

inline void FanLabels::add(Rows rows, const FlatPaint& flat) {
  if (flat.texture == nullptr) return add(rows, 0, Label{}.depth);  // The background.
  add(rows, flat.id, -flat.reach * (flat.bent ? unbending_[column_] : 1));
}

inline void FanLabels::add(Rows rows, std::uint32_t id, float distance) {
  runs_.emplace_back() = {rows, first_column_ + column_, id, distance};
}

void RunLabeller::prepare(Size picture) {
  starts_.reserve(usual_runs_a_column * std::min(picture.width, 4096));
  lists_.reserve(picture.height);
  ids_.resize(picture.width + most_lanes);
  distances_.resize(ids_.size());
}

void RunLabeller::begin(Rows band) {
  band_ = band;
  starts_.clear();
  lists_.assign(band.end - band.first, 0);
}

void RunLabeller::add(const FanLabels& fan) {
  const Rows band = band_;
  for (const FanLabels::Run& run : fan.runs()) {
    const Rows rows = run.rows.within(band);
    if (rows.empty()) continue;
    if (rows.first == band.first) {
      ids_[run.x] = run.id;
      distances_[run.x] = run.distance;
      continue;
    }
    std::uint32_t& list = lists_[rows.first - band.first];
    starts_.emplace_back() = {run.x, run.id, run.distance, list};
    list = static_cast<std::uint32_t>(starts_.size());
  }
}

void RunLabeller::label(const Kernels& kernels, const LabelBuffers& out, Rows rows, Horizon horizon) {
  for (int y = rows.first; y < rows.end; ++y) {
    for (std::uint32_t number = lists_[y - band_.first]; number != 0; number = starts_[number - 1].next) {
      const Start& start = starts_[number - 1];
      ids_[start.x] = start.id;
      distances_[start.x] = start.distance;
    }
    kernels.label_row(out, y, ids_.data(), distances_.data(), horizon);
  }
}

}  // namespace diorama
