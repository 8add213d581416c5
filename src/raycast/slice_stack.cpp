#include "raycast/slice_stack.hpp"

#include <algorithm>

namespace diorama {

SliceStack::SliceStack() {
  constexpr std::size_t usual_slices = 256;
  upper_.reserve(usual_slices);
  lower_.reserve(usual_slices);
  translucent_.reserve(usual_slices);
}

bool SliceStack::build(const FirstPersonView& view, const Backdrop& backdrop, const Column& column) {
  view_ = &view;
  translucent_.clear();
  if (view.fisheye || !stack_opaque(column)) return false;
  for (std::size_t i = 0; i < column.patches.size(); ++i) {
    if (!column.patches[i].behind && !hides_endless_flat(backdrop.flats[i], column.patches[i], column)) return false;
  }
  if (translucent_.empty()) return true;
  if (view.has_lamps && !column.flats.empty()) return false;  // To order them cuts the flats.
  if (translucent_.size() > 1) {
    std::ranges::sort(translucent_, [this](const WallSlice* a, const WallSlice* b) { return is_in_front(*a, *b); });
  }
  return true;
}

/// Slices come from near to far, and so each must touch the top or the bottom of what those before it left open. The
/// last may stand anywhere in that.
inline bool SliceStack::stack_opaque(const Column& column) {
  upper_.clear();
  lower_.clear();
  Rows open = view_->all_rows();
  const auto stack = [&](Rows rows, const WallSlice* wall, const FlatSlice* flat) {
    if (rows.first == open.first && rows.end <= open.end) {
      upper_.emplace_back() = {rows, wall, flat};
      open.first = rows.end;
    } else if (rows.end == open.end && rows.first >= open.first) {
      lower_.emplace_back() = {rows, wall, flat};
      open.end = rows.first;
    } else {
      return false;
    }
    return true;
  };

  const FlatSlice *flat = column.flats.data(), *const flats_end = flat + column.flats.size();
  const auto stack_flats = [&] {
    while (flat != flats_end && is_opaque(flat->paint.texture, flat->paint.factors) && stack(flat->rows(), {}, flat)) {
      ++flat;
    }
  };
  const WallSlice* adrift = nullptr;
  double reached = 0;
  stack_flats();
  for (const WallSlice& wall : column.walls) {
    if (!wall.sampler.opaque) {
      translucent_.push_back(&wall);
      continue;
    }
    if (adrift != nullptr || wall.distance < reached) return false;
    reached = wall.distance;
    if (!stack(wall.rows, &wall, {})) adrift = &wall;
    stack_flats();
  }
  if (flat != flats_end) return false;

  gaps_ = {open, {}};
  if (adrift == nullptr) return true;
  if (adrift->rows.within(open) != adrift->rows) return false;
  upper_.emplace_back() = {adrift->rows, adrift, nullptr};
  gaps_ = {Rows{open.first, adrift->rows.first}, Rows{adrift->rows.end, open.end}};
  return true;
}

/// True if it has no art, or is cut away as far as the stack reaches and the stack fills the column.
inline bool SliceStack::hides_endless_flat(const FlatSlice& endless, const Patches& patches,
                                           const Column& column) const {
  if (!patches.slices.empty()) return false;
  if (endless.paint.texture == nullptr) return true;
  if (!gaps_[0].empty() || !gaps_[1].empty() || patches.cuts.size() != 1 || patches.cuts.front().near > 0) return false;
  const double end = patches.cuts.front().far;
  return std::ranges::all_of(column.walls, [end](const WallSlice& wall) { return wall.distance <= end; }) &&
         std::ranges::all_of(column.flats, [end](const FlatSlice& flat) { return flat.far <= end; });
}

/// Ties go as they do in `DepthOrder`.
bool SliceStack::is_in_front(const WallSlice& a, const WallSlice& b) const {
  if (a.distance != b.distance) return a.distance < b.distance;
  return a.slot == b.slot ? &a < &b : view_->wins_tie(a.slot, b.slot);
}

Rows SliceStack::in_front_of(const WallSlice& wall, const Tier& tier) const {
  if (tier.wall != nullptr) return is_in_front(*tier.wall, wall) ? tier.rows : Rows{};
  const FlatSlice& flat = *tier.flat;
  if (std::max(flat.far, view_->least_distance) <= wall.distance) return tier.rows;
  if (wall.distance <= flat.near) return {};
  const int cut = view_->row_at(flat.drop, view_->scale_at(wall.distance));
  return tier.rows.within(flat.drop > 0 ? Rows{cut, tier.rows.end} : Rows{tier.rows.first, cut});
}

}  // namespace diorama
