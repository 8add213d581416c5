#include <algorithm>
#include <cstdint>
#include <diorama/geometry.hpp>
#include <numbers>

#include "core/numbers.hpp"

// The standard library's trigonometry differs between machines in the last bit, which is enough to move a pixel.
// These series use only + − × ÷ √, in a fixed order.

namespace diorama {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

/// 1 − x²/(n(n+1)) · (1 − x²/((n+2)(n+3)) · …): the cosine from n = 1, and sine over x from n = 2. For |x| ≤ π/4.
template <int First>
double taylor_series(double x) {
  double sum = 1;
  for (int n = First + 14; n >= First; n -= 2) sum = 1 - sum * (x * x * (1.0 / (n * (n + 1))));
  return sum;
}

/// In degrees, for a slope from 0 to 1.
double arctangent(double slope) {
  if (slope == 1) return 45;
  for (int halving = 0; halving < 2; ++halving) slope /= 1 + std::sqrt(1 + slope * slope);
  double sum = 0;
  for (int n = 23; n >= 1; n -= 2) sum = 1.0 / n - slope * slope * sum;
  return 4 * slope * sum / radians_per_degree;
}

}  // namespace

Vec2 direction(double degrees) {
  if (!std::isfinite(degrees)) return {1, 0};
  const double turn = std::abs(degrees) < 360 ? degrees : std::fmod(degrees, 360);  // fmod is exact.
  const int quarters = floor_within(turn / 90 + 0.5, -4, 4);
  const double x = (turn - 90 * quarters) * radians_per_degree;
  const double cosine = taylor_series<1>(x), sine = x * taylor_series<2>(x);
  switch (quarters & 3) {
    case 0: return {cosine, sine};
    case 1: return {0 - sine, cosine};
    case 2: return {-cosine, 0 - sine};
    default: return {sine, -cosine};
  }
}

double heading(Vec2 v) {
  const double x = std::abs(v.x), y = std::abs(v.y);
  if (x == 0 && y == 0) return 0;
  const double acute = y <= x ? arctangent(y / x) : 90 - arctangent(x / y);
  const double unsigned_angle = v.x < 0 ? 180 - acute : acute;
  return v.y < 0 ? -unsigned_angle : unsigned_angle;
}

Region intersection(Region a, Region b) {
  const int x = std::max(a.x, b.x), y = std::max(a.y, b.y);
  const std::int64_t width = std::min(std::int64_t{a.x} + a.width, std::int64_t{b.x} + b.width) - x;
  const std::int64_t height = std::min(std::int64_t{a.y} + a.height, std::int64_t{b.y} + b.height) - y;
  if (width <= 0 || height <= 0) return {};
  return {x, y, static_cast<int>(width), static_cast<int>(height)};
}

Rect united(const Rect& a, const Rect& b) {
  const double x = std::min(a.x, b.x), y = std::min(a.y, b.y);
  return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

Affine Affine::from(Vec2 position, double rotation, Vec2 scale) {
  if (rotation == 0) return {scale.x, 0, 0, scale.y, position.x, position.y};
  const Vec2 axis = direction(rotation);
  return {axis.x * scale.x, axis.y * scale.x, -axis.y * scale.y, axis.x * scale.y, position.x, position.y};
}

std::optional<Affine> Affine::inverse() const {
  const double determinant = a * d - b * c;
  constexpr double rounding = 0x1p-44;
  if (!(std::abs(determinant) > rounding * (std::abs(a * d) + std::abs(b * c)))) return {};
  Affine inverse{d / determinant, -b / determinant, -c / determinant, a / determinant};
  const Vec2 shift = -inverse.turn(origin());
  inverse.tx = shift.x;
  inverse.ty = shift.y;
  if (!is_finite(inverse)) return {};
  return inverse;
}

Rect Affine::bounds(const Rect& rect) const {
  const Vec2 corner = *this * Vec2{rect.x, rect.y};
  const Vec2 across = Vec2{a, b} * rect.width, down = Vec2{c, d} * rect.height;
  return {corner.x + std::min(across.x, 0.0) + std::min(down.x, 0.0),
          corner.y + std::min(across.y, 0.0) + std::min(down.y, 0.0), std::abs(across.x) + std::abs(down.x),
          std::abs(across.y) + std::abs(down.y)};
}

}  // namespace diorama
