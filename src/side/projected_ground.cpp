#include "side/projected_ground.hpp"

namespace diorama {
namespace {

constexpr double farthest_texel = 1e15;

/// What the `positions` kernel gives, for a single coordinate.
std::int32_t position(double texel, int size, bool wraps, bool linear) {
  const int steps = linear ? 1 << subtexel_bits : 1;
  const auto whole = static_cast<std::int64_t>(std::floor((texel - (linear ? 0.5 : 0)) * steps));
  const std::int64_t last = std::int64_t{size - 1} * steps;
  return static_cast<std::int32_t>(wraps ? floor_modulo(whole, last + steps)
                                         : std::clamp<std::int64_t>(whole, 0, last));
}

}  // namespace

std::optional<Vec2> ProjectedGround::texel_at(int x, int y) const {
  const auto point = view->ground_at(*ground, origin, {x + 0.5, y + 0.5});
  if (!point) return {};
  return Vec2{confine(point->x, -farthest_texel, farthest_texel) + texel_epsilon,
              point->y * material.texels.height + texel_epsilon};
}

Region ProjectedGround::box() const {
  const Size picture = view->picture();
  if (!level()) return {0, 0, picture.width, picture.height};
  int first = 0, end = picture.height;
  while (first < end && !texel_at(0, first)) ++first;
  while (first < end && !texel_at(0, end - 1)) --end;
  return {0, first, picture.width, end - first};
}

Coverage::Kind ProjectedGround::classify() const {
  return level() && material.opaque() ? Coverage::Kind::opaque : Coverage::Kind::mixed;
}

void ProjectedGround::paint(const PaintContext& context, Region part) const {
  const bool rows_are_level = level();
  for (int y = part.y; y < part.y + part.height; ++y) {
    const Region row{part.x, y, part.width, 1};
    rows_are_level ? paint_level_row(context, row) : paint_turned_row(context, row);
  }
}

void ProjectedGround::paint_level_row(const PaintContext& context, Region row) const {
  const int width = view->picture().width;
  const auto left = texel_at(0, row.y), right = texel_at(width, row.y);
  if (!left || !right) return;
  const Ramp across{0.5, (right->x - left->x) / width, left->x, material.texels.width, true};
  context.kernels.positions(across, material.linear, row.x, row.width, context.tables.u.data());
  const std::int32_t v = position(left->y, material.texels.height, false, material.linear);
  context.kernels.stretch(context.picture.part(row),
                          {material.texels, context.tables.u.data(), &v, material.linear, true},
                          material.ink_for(false));
}

/// Under a turned camera a row crosses depths, so each pixel needs a division of its own.
void ProjectedGround::paint_turned_row(const PaintContext& context, Region row) const {
  Region covered{row.x, row.y, 0, 1};
  for (int x = row.x; x < row.x + row.width; ++x) {
    const auto texel = texel_at(x, row.y);
    if (!texel && covered.width > 0) break;
    if (!texel) {
      ++covered.x;
      continue;
    }
    context.tables.u[covered.width] = position(texel->x, material.texels.width, true, material.linear);
    context.tables.v[covered.width++] = position(texel->y, material.texels.height, false, material.linear);
  }
  if (covered.empty()) return;
  const Lookup from{material.texels, context.tables.u.data(), context.tables.v.data(), material.linear, true};
  context.kernels.scatter(context.picture.part(covered), from, material.ink_for(false));
}

}  // namespace diorama
