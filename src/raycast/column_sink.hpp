#pragma once

#include "raycast/backdrop.hpp"
#include "raycast/fan.hpp"
#include "raycast/slices.hpp"

namespace diorama {

/// The sink that draws: it projects one node's spans on to the columns of a fan, and narrows their clips.
class ColumnSink {
 public:
  ColumnSink(const FirstPersonView& view, const Backdrop& backdrop, std::span<const Column> columns, Fan& fan,
             CostMeter& meter)
      : view_(view), backdrop_(backdrop), columns_(columns), fan_(fan), meter_(meter) {}

  /// The spans that follow are this column's.
  void aim_at(Column& column) {
    column_ = &column;
    last_ends_ = {};
  }

  /// How often tracers have asked `hides_beyond`, as they do wherever a ray stops, even if nothing shows there.
  [[nodiscard]] std::uint32_t stops() const { return stops_; }

  [[nodiscard]] bool hides_beyond(double distance, double top) const {
    ++stops_;
    const Clip& clip = column_->clip;
    if (distance < clip.distance) return false;
    if (clip.open.empty()) return true;
    return clip.open.within(view_.rows_beyond(distorted(view_.scale_at(distance)), ground_level, top)).empty();
  }

  void hide_beyond(double distance) {
    // The fisheye bends what hides, but not the billboards behind it.
    if (!view_.fisheye) column_->hidden_beyond = std::min(column_->hidden_beyond, distance);
  }

  /// Those of the picture's top and bottom edges.
  [[nodiscard]] Slopes slopes() const {
    const Lens& lens = view_.lens;
    return {(lens.horizon - lens.picture.height) / distorted(lens.vertical_focal),
            lens.horizon / distorted(lens.vertical_focal)};
  }

  /// Far off, many cells lie between two rows. Nearer, it does not pay to work out how many.
  [[nodiscard]] double patches_matter_from(double distance) const {
    if (distance < backdrop_.cells_thin_from) return 0;
    return std::min(view_.stays_in_row_until(backdrop_.flats[floor_number].drop, distance),
                    view_.stays_in_row_until(backdrop_.flats[ceiling_number].drop, distance));
  }

  /// What the slices of spans that differ only in their places share.
  struct WallLook {
    WallSampler sampler;
    Coloring coloring;
  };

  [[nodiscard]] WallLook look_of(const WallSpan& span) const {
    const Style& style = view_.scene.style(span.slot);
    return {sampler_of(view_, *span.texture, span.tint),
            coloring_of(view_, span.tint, span.light, span.full_bright || style.full_bright, style.flash)};
  }

  [[gnu::flatten]] void add(const WallSpan& span) { add(span, look_of(span)); }

  void add(const WallSpan& span, const WallLook& look) {
    const Lens& lens = view_.lens;
    const bool billboard = span.surface == Surface::sprite;
    // A billboard's edges fall between pixels as the rows do, by their centres.
    const double u = billboard ? span.u + texel_epsilon * span.u_rate / lens.focal : span.u;
    if (billboard && !(u >= 0 && u < 1)) return;
    const double scale = view_.scale_at(span.distance), shown_scale = billboard ? scale : distorted(scale);
    const Rows rows{view_.row_at(lens.eye - span.top, shown_scale), view_.row_at(lens.eye - span.bottom, shown_scale)};
    if (rows.empty()) return;

    WallSlice& slice = add_to(column_->walls);
    slice.sampler = look.sampler;
    slice.slot = span.slot;
    slice.is_billboard = billboard;
    slice.rows = rows;
    slice.coloring = look.coloring;
    slice.tint = span.tint;
    slice.light = span.light;
    const double distance = std::max(span.distance, view_.least_distance);
    slice.distance = view_.scene.has_storeys ? coarse(distance) : distance;
    lay_image(slice, span, u, shown_scale);

    const double bottom_drop = lens.eye - span.bottom, top_drop = lens.eye - span.top;
    if (bottom_drop > backdrop_.flats[floor_number].drop) column_->patches[floor_number].behind = false;
    if (top_drop < backdrop_.flats[ceiling_number].drop) column_->patches[ceiling_number].behind = false;

    if (!slice.sampler.opaque || (billboard && view_.fisheye)) return;
    column_->clip.close(rows, distance,
                        fills_the_room(span) ? rows : view_.rows_beyond(shown_scale, ground_level, infinity));
  }

  void add(const FlatSpan& span) {
    if (span.replaces) return add_patch(span, static_cast<std::size_t>(*span.replaces));
    const auto scale_at = [&](double distance) {
      return span.meets_walls ? distorted(view_.scale_at(distance)) : view_.scale_at(distance);
    };
    const double drop = view_.lens.eye - span.height, far_scale = scale_at(span.far);
    const int near_row = view_.row_at(drop, scale_at(span.near)), far_row = view_.row_at(drop, far_scale);
    if (near_row == far_row) return;

    FlatPaint paint = paint_of(span, reach_of(view_, drop));
    if (view_.labels) {
      paint.id = span.slot;
      paint.bent = view_.fisheye && span.meets_walls;
    }
    if (FlatSlice* last = flat_leading_to(span, drop, near_row, paint)) {
      last->far = span.far;
      last->far_row = far_row;
    } else {
      add_slice(column_->flats, span, near_row, far_row, drop, paint);
    }
    if (drop >= backdrop_.flats[floor_number].drop) column_->patches[floor_number].behind = false;
    if (drop <= backdrop_.flats[ceiling_number].drop) column_->patches[ceiling_number].behind = false;
    if (is_opaque(span.texture, span.tint) && !view_.fisheye) {
      column_->clip.close({std::min(near_row, far_row), std::max(near_row, far_row)},
                          std::max(span.far, view_.least_distance),
                          view_.rows_beyond(far_scale, ground_level, infinity));
    }
  }

  void add(const SkySpan& span) {
    const double scale = distorted(view_.lens.vertical_focal);
    const Rows rows{view_.row_at(-span.slopes.high, scale), view_.row_at(-span.slopes.low, scale)};
    if (rows.empty()) return;
    column_->walls.push_back(
        {.sampler = {.opaque = true}, .rows = rows, .distance = std::max(span.distance, view_.least_distance)});
    for (Patches& patches : column_->patches) patches.behind = false;
  }

  void cut(EndlessFlat flat, double near, double far) {
    const double drop = backdrop_.flats[static_cast<std::size_t>(flat)].drop;
    Patches& patches = column_->patches[static_cast<std::size_t>(flat)];
    const auto row_at = [&](double distance) { return view_.row_at(drop, distorted(view_.scale_at(distance))); };
    if (patches.cuts.empty() || patches.cuts.back().far != near) {
      patches.cuts.push_back({.near_row = row_at(near), .near = near});
    }
    patches.cuts.back().far_row = row_at(far);
    patches.cuts.back().far = far;
    patches.behind = false;
  }

 private:
  static constexpr Cost slice_cost = 128;

  /// Storeys often have walls in one plane. These must tie in every column, however each node's sums were rounded.
  [[nodiscard]] double coarse(double distance) const {
    const double grain = view_.viewpoint.environment().unit * 0x1p-18;
    return std::max(std::floor(distance / grain + 0.5) * grain, view_.least_distance);
  }

  /// Where a flat span ended, since the next one mostly starts there.
  struct SpanEnd {
    double distance = -1;
    int row = 0;
  };

  /// Under the fisheye, the clip is in the rows of walls and doors, which nothing else shrinks with.
  [[nodiscard]] double distorted(double scale) const { return view_.fisheye ? scale / column_->distortion : scale; }

  /// A patch leaves the clip as it is. Nothing is below the floor, and a ceiling's cells are too many to be worth it.
  void add_patch(const FlatSpan& span, std::size_t number) {
    const FlatSlice& endless = backdrop_.flats[number];
    SpanEnd& last = last_ends_[number];
    const int far_row = view_.row_at(endless.drop, view_.scale_at(span.far));
    const int near_row = span.near == last.distance ? last.row : view_.row_at(endless.drop, view_.scale_at(span.near));
    last = {span.far, far_row};
    if (near_row == far_row) return;

    Patches& patches = column_->patches[number];
    const bool follows = patches.slices.empty() || patches.slices.back().far <= span.near;
    const FlatPaint paint =
        span.patchwork != nullptr ? patchwork_paint(span, number) : paint_of(span, endless.paint.reach);
    if (!follows || !is_opaque(paint.texture, span.tint)) patches.behind = false;
    patches.has_patchwork |= span.patchwork != nullptr;
    add_slice(patches.slices, span, near_row, far_row, endless.drop, paint);
  }

  /// The slice, if any, that a span merely carries on: a floor that goes on under a new ceiling, say.
  [[nodiscard]] FlatSlice* flat_leading_to(const FlatSpan& span, double drop, int near_row,
                                           const FlatPaint& paint) const {
    if (view_.has_lamps || view_.fisheye) return nullptr;
    std::vector<FlatSlice>& flats = column_->flats;
    for (FlatSlice& last : std::span{flats}.last(std::min<std::size_t>(flats.size(), 2))) {
      if (last.far_row == near_row && last.far == span.near && last.drop == drop && last.paint == paint &&
          last.slot == span.slot && last.from_behind == span.from_behind)
        return &last;
    }
    return nullptr;
  }

  /// To put a column's slices in order may take the square of their number.
  template <class Slice>
  Slice& add_to(std::vector<Slice>& slices) {
    constexpr std::size_t free_slices = 32;  // Most columns have fewer, and counting would slow them.
    if (slices.size() >= free_slices) [[unlikely]]
      meter_.add(slice_cost + slices.size());
    return slices.emplace_back();
  }

  /// Field by field: to copy a struct whose fields were just written stalls the processor.
  void add_slice(std::vector<FlatSlice>& slices, const FlatSpan& span, int near_row, int far_row, double drop,
                 const FlatPaint& paint) {
    FlatSlice& slice = add_to(slices);
    slice.paint.texture = paint.texture;
    slice.paint.factors = paint.factors;
    slice.paint.reach = paint.reach;
    slice.paint.rays = paint.rays;
    slice.paint.light = paint.light;
    slice.paint.id = paint.id;
    slice.paint.bent = paint.bent;
    slice.slot = span.slot;
    slice.near_row = near_row;
    slice.far_row = far_row;
    slice.near = span.near;
    slice.far = span.far;
    slice.drop = drop;
    slice.from_behind = span.from_behind;
  }

  FlatPaint paint_of(const FlatSpan& span, float reach) {
    return flat_paint_of(view_, look_of(span), span.texture, span.light, reach);
  }

  [[gnu::noinline]] const FlatPaint& patchwork_paint(const FlatSpan& span, std::size_t number) {
    std::optional<FlatPaint>& paint = patchworks_[number];
    if (!paint) {
      paint = fan_.add(
          Patchwork{view_, *span.patchwork, *span.mapping, look_of(span), *span.replaces, backdrop_.flats[number]});
      paint->reach = backdrop_.flats[number].paint.reach;
    }
    return *paint;
  }

  [[nodiscard]] bool fills_the_room(const WallSpan& span) const {
    return span.bottom <= ground_level && view_.lens.eye >= ground_level && span.top >= view_.highest_seen;
  }

  void lay_image(WallSlice& slice, const WallSpan& span, double u, double scale) const {
    const double v_step = 1 / (scale * span.image_height);
    if (slice.sampler.linear) choose_filter(slice.sampler, span, v_step);
    const double image_top_row = view_.lens.horizon + (view_.lens.eye - span.image_top) * scale;
    map_texels(slice, u, (slice.rows.first + FirstPersonView::pixel_centre - image_top_row) * v_step, v_step);
  }

  void choose_filter(WallSampler& sampler, const WallSpan& span, double v_step) const {
    const Texels& texels = span.texture->texels;
    const double u_step = std::abs(span.u_rate / view_.lens.focal);
    sampler.mipmap = mipmap_for(narrowed(std::max(u_step * texels.width, v_step * texels.height)));
    sampler.wraps_u = span.surface != Surface::door && span.surface != Surface::sprite;
    sampler.wraps_v = span.wraps_down || (sampler.wraps_u && span.top - span.bottom > span.image_height);
  }

  const FlatLook& look_of(const FlatSpan& span) {
    static constexpr FlatLook of_environment{};
    if (span.mapping == nullptr) return of_environment;
    if (span.mapping != mapping_) take_look(span);
    return look_;
  }

  [[gnu::noinline]] void take_look(const FlatSpan& span) {
    const Style& style = view_.scene.style(span.slot);
    const Coloring coloring = coloring_of(view_, span.tint, 1, style.full_bright, style.flash);
    mapping_ = span.mapping;
    look_ = {fan_.add_rays(*mapping_, columns_, coloring.lamp_factors, coloring.flash),
             under_flash(span.tint, style.flash), style.full_bright, view_.labels ? span.slot : 0};
  }

  const FirstPersonView& view_;
  const Backdrop& backdrop_;
  std::span<const Column> columns_;
  Fan& fan_;
  CostMeter& meter_;
  mutable std::uint32_t stops_ = 0;
  Column* column_ = nullptr;
  std::array<SpanEnd, 2> last_ends_{};
  const FlatMapping* mapping_ = nullptr;
  FlatLook look_{};
  std::array<std::optional<FlatPaint>, 2> patchworks_{};
};

}  // namespace diorama
