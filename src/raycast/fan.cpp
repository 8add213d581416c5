#include "raycast/fan.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "core/allocatable.hpp"
#include "raycast/first_person_view.hpp"

namespace diorama {

namespace {

constexpr Cost strip_cost = 700 * byte_cost, rect_cost = 64 * byte_cost, pixel_cost = 4;

/// `gradient` takes a step in the world to one along the axis.
void aim(RayAxis& axis, double origin, Vec2 gradient, std::span<const Column> columns) {
  constexpr double longest = 1e9;
  axis.origin = static_cast<float>(fractional_part(origin));
  float least = longest, greatest = -longest;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    axis.steps[i] = static_cast<float>(confine(dot(gradient, columns[i].step), -longest, longest));
    least = std::min(least, axis.steps[i]);
    greatest = std::max(greatest, axis.steps[i]);
  }
  std::fill(axis.steps.begin() + std::ssize(columns), axis.steps.end(), axis.steps[columns.size() - 1]);
  axis.least = least;
  axis.greatest = greatest;
}

}  // namespace

// Room for what most views hold, so that nothing grows as the camera moves.
Fan::Fan() {
  constexpr std::size_t usual_rects = 4096, usual_strips = 512, usual_rays = 32;
  rays_.reserve(usual_rays);
  patchworks_.reserve(usual_rays);
  rects_.reserve(usual_rects);
  strips_.reserve(usual_strips);
  shapes_.reserve(usual_rects + usual_strips);
  by_band_.reserve(2 * shapes_.capacity());
}

void Fan::reset(int first_column) {
  first_column_ = first_column;
  rays_.clear();
  patchworks_.clear();
  rects_.clear();
  strips_.clear();
  shapes_.clear();
  light_.clear();
}

std::uint32_t Fan::add_rays(const FlatMapping& mapping, std::span<const Column> columns, Pixel lamp_factors,
                            Pixel flash) {
  FlatRays& rays = rays_.emplace_back();
  const Affine& turn = mapping.to_repeats;
  aim(rays.u, mapping.origin.x, {turn.a, turn.c}, columns);
  aim(rays.v, mapping.origin.y, {turn.b, turn.d}, columns);
  rays.first_column = first_column_;
  rays.density = narrowed(mapping.density);
  rays.lamp_factors = lamp_factors;
  rays.flash = flash;
  return static_cast<std::uint32_t>(rays_.size() - 1);
}

FlatPaint Fan::add(const Patchwork& patchwork) {
  patchworks_.push_back(patchwork);
  return {.texture = Patchwork::stand_in(), .rays = static_cast<std::uint32_t>(patchworks_.size() - 1)};
}

void Fan::add(const FlatRect& rect, std::uint32_t pass) {
  shapes_.emplace_back() = {pass, {false, static_cast<std::uint32_t>(rects_.size())}};
  rects_.push_back(rect);
}

std::uint32_t Fan::add_strip(std::uint32_t pass, const WallSlice& first) {
  const auto number = static_cast<std::uint32_t>(strips_.size());
  shapes_.emplace_back() = {pass, {true, number}};
  FanStrip& strip = strips_.emplace_back();
  strip.is_billboard = first.is_billboard;
  strip.slot = first.slot;
  return number;
}

void Fan::finish(const Bands& bands, CostMeter& meter) {
  // The opaque shapes, which are most, need no order.
  const auto translucent =
      std::partition(shapes_.begin(), shapes_.end(), [](const Shape& shape) { return shape.pass == 0; });
  all_opaque_ = translucent == shapes_.end();
  std::ranges::sort(translucent, shapes_.end(), {}, [](const Shape& one) {
    return std::tuple{one.pass, one.id.is_wall, one.id.number};
  });

  // A counting sort, in which a shape counts in each band that it reaches.
  band_ends_.assign(bands.count(), 0);
  for (Shape& shape : shapes_) {
    const Rows rows = shape.id.is_wall ? strips_[shape.id.number].shape.rows : rects_[shape.id.number].rows;
    const int columns = shape.id.is_wall ? WallStrip::width : rects_[shape.id.number].width;
    meter.add((shape.id.is_wall ? strip_cost : rect_cost) +
              cost_of({0, 0, columns, rows.end - rows.first}, pixel_cost));
    shape.first_band = bands.holding(rows.first);
    shape.last_band = bands.holding(rows.end - 1);
    for (int band = shape.first_band; band <= shape.last_band; ++band) ++band_ends_[band];
  }
  by_band_.resize(allocatable<ShapeId>(std::accumulate(band_ends_.begin(), band_ends_.end(), std::uint64_t{0})));
  std::exclusive_scan(band_ends_.begin(), band_ends_.end(), band_ends_.begin(), std::size_t{0});
  for (const Shape& shape : shapes_) {
    for (int band = shape.first_band; band <= shape.last_band; ++band) by_band_[band_ends_[band]++] = shape.id;
  }
}

std::span<const Fan::ShapeId> Fan::shapes_in(int band) const {
  return std::span{by_band_}.first(band_ends_[band]).subspan(band > 0 ? band_ends_[band - 1] : 0);
}

void Fan::paint(const Kernels& kernels, const Band& band, int number) const {
  for (const ShapeId shape : shapes_in(number)) {
    if (shape.is_wall) {
      kernels.paint_wall(band, strips_[shape.number].shape, light_.on_strip(shape.number));
    } else if (const FlatRect& rect = rects_[shape.number]; is_patchwork(rect)) {
      patchworks_[rect.paint.rays].paint(kernels, band, rect, rays_);
    } else {
      kernels.paint_flat(band, rect, rays_[rect.paint.rays], light_.on_rect(shape.number));
    }
  }
}

void Fan::finish_labels(const Kernels& kernels, const Band& band, int number, const LabelBuffers& out) const {
  if (all_opaque_ && !has_patchworks()) return;
  for (const ShapeId shape : shapes_in(number)) {
    if (shape.is_wall) {
      const FanStrip& strip = strips_[shape.number];
      if (strip.shape.sampler.opaque || strip.slot == no_slot || !strip.shape.rows.overlaps(band.rows())) continue;
      kernels.label_wall(band, out, strip.shape, strip.slot);
    } else if (const FlatRect& rect = rects_[shape.number]; is_patchwork(rect)) {
      if (out.ids != nullptr) patchworks_[rect.paint.rays].label(kernels, band, rect, out);
    } else if (rect.paint.texture != nullptr && !is_opaque(rect.paint.texture, rect.paint.factors)) {
      kernels.label_flat(band, out, rect, rays_[rect.paint.rays], labels.unbending());
    }
  }
}

}  // namespace diorama
