#include "raycast/depth_order.hpp"

#include <algorithm>

namespace diorama {

DepthOrder::DepthOrder() {
  constexpr std::size_t usual_occluders = 256;
  occluders_.reserve(usual_occluders);
  order_.reserve(usual_occluders);
}

void DepthOrder::sort(const FirstPersonView& view, const Backdrop& backdrop, Column& column) {
  view_ = &view;
  occluders_.clear();
  for (const WallSlice& wall : column.walls) {
    occluders_.emplace_back() = {.rows = wall.rows,
                                 .near = wall.distance,
                                 .far = wall.distance,
                                 .slot = wall.slot,
                                 .opaque = wall.sampler.opaque,
                                 .wall = &wall};
  }
  for (std::size_t i = 0; i < column.patches.size(); ++i) {
    if (!column.patches[i].behind) add_endless_flat(backdrop.flats[i], column.patches[i]);
  }
  for (const FlatSlice& flat : column.flats) add_flat(flat, flat.paint);

  // They came mostly from near to far. Of two that tie in every way, the one that came first is in front.
  order_.clear();
  for (auto number = static_cast<std::uint32_t>(occluders_.size()); number-- > 0;) order_.push_back(number);
  if (order_.size() < 2) return;
  std::ranges::sort(order_, [this](std::uint32_t a, std::uint32_t b) {
    return ends_nearer(occluders_[b], occluders_[a]) || (a > b && !ends_nearer(occluders_[a], occluders_[b]));
  });
  if (occluders_.size() > column.walls.size()) cut_flats();
}

/// Its patches, and itself in the gaps that they leave.
void DepthOrder::add_endless_flat(const FlatSlice& endless, Patches& patches) {
  if (endless.paint.texture == nullptr && patches.slices.empty()) return;
  std::ranges::sort(patches.slices, {}, &FlatSlice::near);
  std::ranges::sort(patches.cuts, {}, &FlatSlice::near);
  FlatSlice gap = endless;
  for (const FlatSlice& patch : patches.slices) {
    gap.far = patch.near;
    gap.far_row = patch.near_row;
    if (gap.near < gap.far) add_between_cuts(gap, endless.paint, patches.cuts);
    add_between_cuts(patch, patch.paint, patches.cuts);
    if (patch.far < gap.near) continue;
    gap.near = patch.far;
    gap.near_row = patch.far_row;
  }
  gap.far = endless.far;
  gap.far_row = endless.far_row;
  add_between_cuts(gap, endless.paint, patches.cuts);
}

void DepthOrder::add_between_cuts(FlatSlice slice, const FlatPaint& paint, std::span<const FlatSlice> cuts) {
  const auto within_slice = [&](int row) { return std::clamp(row, slice.rows().first, slice.rows().end); };
  for (const FlatSlice& cut : cuts) {
    if (cut.far <= slice.near) continue;
    if (cut.near >= slice.far) break;
    FlatSlice before = slice;
    before.far = cut.near;
    before.far_row = within_slice(cut.near_row);
    if (before.near < before.far) add_flat(before, paint);
    if (cut.far >= slice.far) return;
    slice.near_row = within_slice(cut.far_row);
    slice.near = cut.far;
  }
  add_flat(slice, paint);
}

void DepthOrder::add_flat(const FlatSlice& slice, const FlatPaint& paint) {
  if (paint.texture == nullptr || slice.rows().empty()) return;
  occluders_.emplace_back() = {.rows = slice.rows(),
                               .near = slice.near,
                               .far = std::max(slice.far, view_->least_distance),
                               .drop = slice.drop,
                               .slot = slice.slot,
                               .opaque = is_opaque(paint.texture, paint.factors),
                               .from_behind = slice.from_behind,
                               .paint = &paint};
}

/// Of two at one distance, a flat goes over a wall; then the flat nearer the eye's height; then one that shows its
/// face; then the later in the tree.
inline bool DepthOrder::wins_tie(const Occluder& a, const Occluder& b) const {
  if (std::abs(a.drop) != std::abs(b.drop)) return std::abs(a.drop) < std::abs(b.drop);
  if (a.from_behind != b.from_behind) return b.from_behind;
  return view_->wins_tie(a.slot, b.slot);
}

inline bool DepthOrder::ends_nearer(const Occluder& a, const Occluder& b) const {
  return a.far != b.far ? a.far < b.far : wins_tie(a, b);
}

/// An order by far ends is right at every pixel once each flat is cut in two wherever it passes in front of something
/// that would otherwise be painted over it.
void DepthOrder::cut_flats() {
  for (std::size_t i = 0; i < order_.size(); ++i) {
    Occluder& flat = occluders_[order_[i]];
    for (std::size_t later = i + 1; later < order_.size() && occluders_[order_[later]].far > flat.near; ++later) {
      const Occluder& other = occluders_[order_[later]];
      if (!other.rows.overlaps(flat.rows) || !wins_tie(flat, other)) continue;
      const int cut = std::clamp(view_->row_at(flat.drop, view_->scale_at(other.far)), flat.rows.first, flat.rows.end);
      const Rows above{flat.rows.first, cut}, below{cut, flat.rows.end};
      const Rows near_rows = flat.drop > 0 ? below : above;
      if (near_rows.empty() || !other.rows.overlaps(near_rows)) continue;

      Occluder near_part = flat;
      near_part.rows = near_rows;
      near_part.far = other.far;
      flat.rows = flat.drop > 0 ? above : below;
      flat.near = other.far;
      const auto in_front = std::find_if(order_.begin() + static_cast<std::ptrdiff_t>(later), order_.end(),
                                         [&](std::uint32_t one) { return ends_nearer(occluders_[one], near_part); });
      order_.insert(in_front, static_cast<std::uint32_t>(occluders_.size()));
      occluders_.push_back(near_part);
      break;
    }
  }
}

}  // namespace diorama
