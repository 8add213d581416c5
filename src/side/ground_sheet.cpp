#include "side/ground_sheet.hpp"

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

std::optional<Vec2> GroundSheet::texel_at(int x, int y) const {
  const auto point = view->ground_at(*ground, origin, {x + 0.5, y + 0.5});
  if (!point) return {};
  return Vec2{confine(point->x, -farthest_texel, farthest_texel) + texel_epsilon,
              point->y * look.texels.height + texel_epsilon};
}

Region GroundSheet::box() const {
  const Size picture = view->picture();
  if (!level()) return {0, 0, picture.width, picture.height};
  int first = 0, end = picture.height;
  while (first < end && !texel_at(0, first)) ++first;
  while (first < end && !texel_at(0, end - 1)) --end;
  return {0, first, picture.width, end - first};
}

Coverage::Kind GroundSheet::classify() const {
  return level() && look.opaque() ? Coverage::Kind::opaque : Coverage::Kind::mixed;
}

void GroundSheet::paint(const Brush& brush, Region part) const {
  const bool rows_are_level = level();
  for (int y = part.y; y < part.y + part.height; ++y) {
    const Region row{part.x, y, part.width, 1};
    rows_are_level ? paint_level_row(brush, row) : paint_turned_row(brush, row);
  }
}

void GroundSheet::paint_level_row(const Brush& brush, Region row) const {
  const int width = view->picture().width;
  const auto left = texel_at(0, row.y), right = texel_at(width, row.y);
  if (!left || !right) return;
  const Ramp across{0.5, (right->x - left->x) / width, left->x, look.texels.width, true};
  brush.kernels.positions(across, look.linear, row.x, row.width, brush.tables.u.data());
  const std::int32_t v = position(left->y, look.texels.height, false, look.linear);
  brush.kernels.stretch(brush.picture.part(row), {look.texels, brush.tables.u.data(), &v, look.linear, true},
                        look.ink_for(false));
}

/// Under a turned camera a row crosses depths, so each pixel needs a division of its own.
void GroundSheet::paint_turned_row(const Brush& brush, Region row) const {
  Region shown{row.x, row.y, 0, 1};
  for (int x = row.x; x < row.x + row.width; ++x) {
    const auto texel = texel_at(x, row.y);
    if (!texel && shown.width > 0) break;
    if (!texel) {
      ++shown.x;
      continue;
    }
    brush.tables.u[shown.width] = position(texel->x, look.texels.width, true, look.linear);
    brush.tables.v[shown.width++] = position(texel->y, look.texels.height, false, look.linear);
  }
  if (shown.empty()) return;
  const Lookup from{look.texels, brush.tables.u.data(), brush.tables.v.data(), look.linear, true};
  brush.kernels.scatter(brush.picture.part(shown), from, look.ink_for(false));
}

}  // namespace diorama
