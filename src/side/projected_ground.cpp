#include "side/projected_ground.hpp"

#include "scene/drawables/ground.hpp"

namespace diorama {
namespace {

/// What the `positions` kernel gives, for a single coordinate.
std::int32_t position(double texel, int size, bool wraps, bool linear) {
  const int steps = linear ? 1 << subtexel_bits : 1;
  const auto whole = static_cast<std::int64_t>(std::floor((texel - (linear ? 0.5 : 0)) * steps));
  const std::int64_t last = std::int64_t{size - 1} * steps;
  return static_cast<std::int32_t>(wraps ? floor_modulo(whole, last + steps)
                                         : std::clamp<std::int64_t>(whole, 0, last));
}

/// The part of a row whose pixels are from 0 to `width` along a ramp that starts at pixel 0.
Region between_sides(Region row, const Ramp& across, double width) {
  const double one = -across.base / across.step, other = (width - across.base) / across.step;
  const int first = ceil_within(std::min(one, other), row.x, row.x + row.width);
  return {first, row.y, ceil_within(std::max(one, other), first, row.x + row.width) - first, 1};
}

}  // namespace

void ProjectedGround::lay_out(const SideView& view, const Ground& ground, Vec2 origin, const Material& material) {
  view_ = &view;
  ground_ = &ground;
  origin_ = origin;
  material_ = material;
}

std::optional<Vec2> ProjectedGround::place_at(int x, int y) const {
  return view_->ground_at(*ground_, origin_, {x + 0.5, y + 0.5});
}

Lookup ProjectedGround::lookup(const std::int32_t* u, const std::int32_t* v) const {
  return {material_.texels, u, v, material_.linear, true, ground_->period.has_value()};
}

std::int32_t ProjectedGround::position_down(Vec2 texel) const {
  return position(texel.y, material_.texels.height, ground_->period.has_value(), material_.linear);
}

Region ProjectedGround::box() const {
  const Size picture = view_->picture();
  if (!level()) return {0, 0, picture.width, picture.height};
  int first = 0, end = picture.height;
  while (first < end && !place_at(0, first)) ++first;
  while (first < end && !place_at(0, end - 1)) --end;
  return {0, first, picture.width, end - first};
}

void ProjectedGround::classify(Region part, std::vector<ShownColumns>& found) const {
  found.push_back({part.x, part.x + part.width, level() && !ground_->width && material_.opaque()});
}

void ProjectedGround::paint(const PaintContext& context, Region part) const {
  const bool rows_are_level = level();
  for (int y = part.y; y < part.y + part.height; ++y) {
    const Region row{part.x, y, part.width, 1};
    rows_are_level ? paint_level_row(context, row) : paint_turned_row(context, row);
  }
}

Label ProjectedGround::label_at(const Stencil& stencil, Vec2 place) const {
  return label_of(stencil.label.id, depth_on(*ground_, place));
}

void ProjectedGround::paint_level_row(const PaintContext& context, Region row) const {
  const int width = view_->picture().width;
  const auto first = place_at(0, row.y), last = place_at(width, row.y);
  if (!first || !last) return;
  const Vec2 left = unbounded_texel_on(*ground_, *first, material_.texels.height);
  const Vec2 right = unbounded_texel_on(*ground_, *last, material_.texels.height);
  const Ramp across{0.5, (right.x - left.x) / width, left.x, material_.texels.width, true};
  if (ground_->width) row = between_sides(row, across, *ground_->width);
  if (row.empty()) return;
  context.kernels.positions(across, material_.linear, row.x, row.width, context.scratch.u.data());
  const std::int32_t v = position_down(left);
  Block out = context.picture.part(row);
  Stencil of_row;
  if (out.stencil != nullptr) {
    of_row = {out.stencil->buffers, label_at(*out.stencil, *first)};
    out.stencil = &of_row;
  }
  context.kernels.stretch(out, lookup(context.scratch.u.data(), &v), material_.ink_for(false));
}

/// Under a turned camera a row crosses depths, so each pixel needs a division of its own.
void ProjectedGround::paint_turned_row(const PaintContext& context, Region row) const {
  const Stencil* stencil = context.picture.stencil;
  Region covered{row.x, row.y, 0, 1};
  for (int x = row.x; x < row.x + row.width; ++x) {
    const auto place = place_at(x, row.y);
    const auto texel = place ? texel_on(*ground_, *place, material_.texels.height) : std::nullopt;
    if (!texel && covered.width > 0) break;
    if (!texel) {
      ++covered.x;
      continue;
    }
    const std::int32_t u = position(texel->x, material_.texels.width, true, material_.linear),
                       v = position_down(*texel);
    context.scratch.u[covered.width] = u;
    context.scratch.v[covered.width++] = v;
    if (stencil != nullptr && alpha_of(material_.texels.at(u, v)) != 0) {
      stencil->buffers.set(stencil->buffers.index(x, row.y), label_at(*stencil, *place));
    }
  }
  if (covered.empty() || stencil != nullptr) return;
  const Lookup from = lookup(context.scratch.u.data(), context.scratch.v.data());
  context.kernels.scatter(context.picture.part(covered), from, material_.ink_for(false));
}

}  // namespace diorama
