#include "raycast/backdrop.hpp"

#include <numbers>

#include "raycast/slices.hpp"
#include "scene/drawables/grid.hpp"
#include "trace/endless_flats.hpp"

namespace diorama {
namespace {

FlatSlice endless_slice(const FirstPersonView& view, EndlessFlat flat) {
  const FlatSpan span = endless_span(view.scene, flat);
  const double drop = view.lens.eye - span.height;
  return {.paint = {span.texture, factors_of(view, span.tint, 1, false), reach_of(view, drop), environment_rays},
          .near_row = view.row_at(drop, view.scale_at(span.near)),
          .far_row = view.row_at(drop, view.scale_at(span.far)),
          .near = span.near,
          .far = span.far,
          .drop = drop};
}

bool may_pierce_flats(const SceneData& scene) {
  if (scene.has_storeys) return true;
  return (scene.has_cell_floors || scene.has_cell_ceilings) && std::ranges::any_of(scene.levels, [&](Slot slot) {
           const Grid* grid = scene.tree.lives(slot) ? scene.get<Grid>(slot) : nullptr;
           return grid != nullptr && (GridAccess::holed(*grid) || alpha_of(scene.style(slot).factors) < 255);
         });
}

}  // namespace

Backdrop::Backdrop(const FirstPersonView& view, std::optional<Pixel> background_color)
    : flats{endless_slice(view, EndlessFlat::floor), endless_slice(view, EndlessFlat::ceiling)},
      view_(view),
      sky_texture_(texture_at(view.scene.settings.environment.sky.image, view.scene.time)) {
  const FlatSlice &floor = flats[floor_number], &ceiling = flats[ceiling_number];
  encloses = floor.paint.texture != nullptr && ceiling.paint.texture != nullptr &&
             Rows{ceiling.near_row, floor.near_row} == view.all_rows();
  cells_thin_from = std::sqrt(2 * std::max(floor.paint.reach, ceiling.paint.reach) * view.viewpoint.environment().unit);
  const bool eye_between = floor.drop > 0 && ceiling.drop < 0;
  for (std::size_t i = 0; i < flats.size(); ++i) {
    const FlatPaint& paint = flats[i].paint;
    starts_behind[i] = eye_between && (paint.texture == nullptr || is_opaque(paint.texture, paint.factors));
  }
  if (background_color) background = FlatPaint{.factors = *background_color};
  if (sky_texture_ != nullptr) lay_out_sky();
  if (!view.labels && is_all_fog_beyond_its_end()) {
    const Fog& fog = *view.scene.settings.environment.fog;
    const double margin = (1 + std::abs(fog.start) + std::abs(fog.end)) * 0x1p-10;  // The kernels' floats round.
    sight = std::max({fog.start, fog.end, 0.0}) + margin;
  }
}

/// The sky and the background take no fog, so they must have its colour or be out of sight.
bool Backdrop::is_all_fog_beyond_its_end() const {
  if (view_.fog.most < 255 || view_.fisheye || view_.has_lamps) return false;
  if (sky_texture_ == nullptr && background && background->factors == (view_.fog.color | ~color_bytes)) return true;
  return encloses && starts_behind[floor_number] && starts_behind[ceiling_number] && !may_pierce_flats(view_.scene);
}

void Backdrop::slice_sky(Vec2 step, std::array<WallSlice, 3>& slices) const {
  slices = sky_;
  if (sky_texture_ == nullptr) return;
  const double u = fractional_part(fractional_part(heading(step) / 360) * view_.scene.settings.environment.sky.repeats);
  for (WallSlice& slice : slices) slice.u = texel_column(slice.sampler, u);
}

void Backdrop::lay_out_sky() {
  const Sky& sky = view_.scene.settings.environment.sky;
  const Texels& texels = sky_texture_->texels;
  const double height = view_.lens.vertical_focal * 2 * std::numbers::pi / (std::abs(sky.repeats) * texels.width) *
                        texels.height * sky.stretch;
  const double top = view_.lens.horizon - sky.horizon * height;

  const auto slice_of = [&](Rows rows, double first_v, double v_step) {
    WallSlice slice{.sampler = sampler_of(view_, *sky_texture_, untinted), .rows = rows, .distance = infinity};
    slice.sampler.fogged = slice.sampler.wraps_v = false;
    map_texels(slice, 0, first_v, v_step);
    return slice;
  };
  const int first = view_.row_from(top), end = std::max(first, view_.row_from(top + height));
  sky_ = {slice_of({0, first}, 0, 0),
          slice_of({first, end}, (first + FirstPersonView::pixel_centre - top) / height, 1 / height),
          slice_of({end, view_.lens.picture.height}, 1 - 0x1p-24, 0)};
}

}  // namespace diorama
