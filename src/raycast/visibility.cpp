#include "raycast/visibility.hpp"

#include <algorithm>

namespace diorama {

Visibility::Visibility() {
  constexpr std::size_t usual_fragments = 256;
  open_.reserve(usual_fragments);
  still_open_.reserve(usual_fragments);
  sky_rows_.reserve(usual_fragments);
  translucent_.reserve(usual_fragments);
  opaque_walls_.reserve(usual_fragments);
  translucent_walls_.reserve(usual_fragments);
  flats_.reserve(usual_fragments);
}

void Visibility::resolve(const FirstPersonView& view, const Backdrop& backdrop, Column& column) {
  opaque_walls_.clear();
  translucent_walls_.clear();
  flats_.clear();
  if (!resolve_plain(backdrop, column)) resolve_any(view, backdrop, column);
}

/// False, with nothing done, for a column that is not plain.
inline bool Visibility::resolve_plain(const Backdrop& backdrop, const Column& column) {
  if (!backdrop.is_plain(column)) return false;
  const Patches &on_floor = column.patches[floor_number], &on_ceiling = column.patches[ceiling_number];
  const FlatSlice &floor = backdrop.flats[floor_number], &ceiling = backdrop.flats[ceiling_number];
  const WallSlice& wall = column.walls.front();
  show(ceiling, on_ceiling.slices, {ceiling.near_row, wall.rows.first});
  opaque_walls_.emplace_back() = {wall.rows, 0, &wall};
  show(floor, on_floor.slices, {wall.rows.end, floor.near_row});
  return true;
}

void Visibility::resolve_any(const FirstPersonView& view, const Backdrop& backdrop, Column& column) {
  open_.clear();
  open_.push_back(view.all_rows());
  sky_rows_.clear();
  translucent_.clear();

  if (!admit_side_by_side(view, backdrop, column)) {
    order_.sort(view, backdrop, column);
    const auto numbers = order_.back_to_front();
    for (auto number = numbers.rbegin(); number != numbers.rend() && !open_.empty(); ++number) admit(order_[*number]);
  }
  for (const std::size_t i : {ceiling_number, floor_number}) {
    if (column.patches[i].behind) admit_behind(backdrop.flats[i], column.patches[i].slices);
  }

  open_.insert(open_.end(), sky_rows_.begin(), sky_rows_.end());
  if (!open_.empty()) {
    backdrop.slice_sky(column.step, sky_);
    for (const WallSlice& sky : sky_) admit({.rows = sky.rows, .opaque = sky.sampler.opaque, .wall = &sky});
  }
  if (backdrop.background) {
    for (const Rows bare : open_) flats_.push_back({bare, 0, &*backdrop.background});
  }
  assign_passes();
  const auto place_of = [](const VisibleFlat& flat) { return flat.place(); };
  if (!std::ranges::is_sorted(flats_, {}, place_of)) std::ranges::sort(flats_, {}, place_of);
}

/// Does the work of `admit` with no ordering, where no two opaque slices overlap. False, with nothing done, elsewhere.
inline bool Visibility::admit_side_by_side(const FirstPersonView& view, const Backdrop& backdrop,
                                           const Column& column) {
  if (!stack_.build(view, backdrop, column)) return false;
  open_.clear();
  stack_.for_each_gap([&](Rows gap) { open_.push_back(gap); });
  stack_.for_each_flat([&](const FlatSlice& flat) { flats_.emplace_back() = {flat.rows(), 0, &flat.paint}; });
  for (const WallSlice& wall : column.walls) {
    if (!wall.sampler.opaque) continue;
    if (wall.sampler.texture != nullptr) {
      opaque_walls_.emplace_back() = {wall.rows, 0, &wall};
    } else {
      sky_rows_.push_back(wall.rows);
    }
  }
  for (const WallSlice* wall : stack_.translucent_walls()) {
    stack_.for_each_bare_part(*wall, [&](Rows rows) { translucent_.emplace_back() = {.rows = rows, .wall = wall}; });
  }
  return true;
}

/// Keeps the parts of `occluder` that lie in open rows, and closes those if it is opaque.
inline void Visibility::admit(const Occluder& occluder) {
  if (!occluder.opaque) {
    for (const Rows gap : open_) {
      const Rows shown = gap.within(occluder.rows);
      if (!shown.empty()) translucent_.emplace_back() = {.rows = shown, .wall = occluder.wall, .paint = occluder.paint};
    }
    return;
  }
  still_open_.clear();
  for (const Rows gap : open_) {
    const Rows shown = gap.within(occluder.rows);
    if (shown.empty()) {
      still_open_.push_back(gap);
      continue;
    }
    if (occluder.wall == nullptr) {
      flats_.emplace_back() = {shown, 0, occluder.paint};
    } else if (occluder.wall->sampler.texture != nullptr) {
      opaque_walls_.emplace_back() = {shown, 0, occluder.wall};
    } else {
      sky_rows_.push_back(shown);
    }
    if (gap.first < shown.first) still_open_.push_back({gap.first, shown.first});
    if (shown.end < gap.end) still_open_.push_back({shown.end, gap.end});
  }
  open_.swap(still_open_);
}

/// Gives an endless flat and its patches all the open rows that they have.
inline void Visibility::admit_behind(const FlatSlice& endless, const std::vector<FlatSlice>& patches) {
  still_open_.clear();
  for (const Rows gap : open_) {
    const Rows shown = gap.within(endless.rows());
    if (shown.empty()) {
      still_open_.push_back(gap);
      continue;
    }
    if (gap.first < shown.first) still_open_.push_back({gap.first, shown.first});
    show(endless, patches, shown);
    if (shown.end < gap.end) still_open_.push_back({shown.end, gap.end});
  }
  open_.swap(still_open_);
}

/// Rows that neither the flat nor a patch has any art for stay open.
[[gnu::flatten]] inline void Visibility::show(const FlatSlice& endless, const std::vector<FlatSlice>& patches,
                                              Rows shown) {
  const auto paint_down_to = [&](int end, const FlatPaint& paint) {
    if (end <= shown.first || shown.empty()) return;
    const Rows rows{shown.first, std::min(end, shown.end)};
    if (paint.texture != nullptr) {
      flats_.emplace_back() = {rows, 0, &paint};
    } else {
      still_open_.push_back(rows);
    }
    shown.first = rows.end;
  };
  if (endless.drop > 0) {  // A floor's farthest row is its highest.
    for (auto patch = patches.rbegin(); patch != patches.rend(); ++patch) {
      paint_down_to(patch->far_row, endless.paint);
      paint_down_to(patch->near_row, patch->paint);
    }
  } else {
    for (const FlatSlice& patch : patches) {
      paint_down_to(patch.near_row, endless.paint);
      paint_down_to(patch.far_row, patch.paint);
    }
  }
  paint_down_to(shown.end, endless.paint);
}

/// A pass paints its walls in order, but its flats in none and first. So a flat needs a later pass than all that is
/// behind it, and a wall only one that is no earlier.
void Visibility::assign_passes() {
  std::uint32_t last_pass = 1;
  for (auto fragment = translucent_.rbegin(); fragment != translucent_.rend(); ++fragment) {
    const std::uint32_t later = fragment->wall != nullptr ? 0 : 1;
    for (auto behind = fragment.base(); behind != translucent_.end() && fragment->pass < last_pass + later; ++behind) {
      if (behind->rows.overlaps(fragment->rows)) fragment->pass = std::max(fragment->pass, behind->pass + later);
    }
    last_pass = std::max(last_pass, fragment->pass);
    if (fragment->wall != nullptr) {
      translucent_walls_.push_back({fragment->rows, fragment->pass, fragment->wall});
    } else {
      flats_.push_back({fragment->rows, fragment->pass, fragment->paint});
    }
  }
}

}  // namespace diorama
