#pragma once

#include <algorithm>
#include <cmath>
#include <diorama/geometry.hpp>
#include <limits>

namespace diorama {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// Added to a texel coordinate before rounding down, so that a sample on an edge falls on one side everywhere.
inline constexpr double texel_epsilon = 0x1p-20;

/// Like std::clamp, but NaN gives `low`.
constexpr double confine(double value, double low, double high) {
  return value > low ? (value < high ? value : high) : low;
}

/// These are safe for any double, NaN included, and never leave [low, high].
inline int floor_within(double value, int low, int high) {
  const double confined = confine(value, low, high);
  const int whole = static_cast<int>(confined);
  return whole - static_cast<int>(whole > confined);
}
inline int ceil_within(double value, int low, int high) {
  const double confined = confine(value, low, high);
  const int whole = static_cast<int>(confined);
  return whole + static_cast<int>(whole < confined);
}

/// From 0 up to, and never reaching, 1. NaN and infinity give 0.
inline double fractional_part(double value) { return confine(value - std::floor(value), 0, 1 - 0x1p-53); }

/// Division that rounds down, and its remainder. The divisor is positive.
template <class Integer>
constexpr Integer floor_divide(Integer value, Integer divisor) {
  return value / divisor - static_cast<Integer>(value % divisor < 0);
}
template <class Integer>
constexpr Integer floor_modulo(Integer value, Integer divisor) {
  return value - floor_divide(value, divisor) * divisor;
}

inline bool is_finite(Vec2 v) { return std::isfinite(v.x) && std::isfinite(v.y); }
inline bool is_finite(const Affine& m) {
  return is_finite(Vec2{m.a, m.b}) && is_finite(Vec2{m.c, m.d}) && is_finite(m.origin());
}

constexpr Vec2 to_vec(Size size) { return {static_cast<double>(size.width), static_cast<double>(size.height)}; }
constexpr Vec2 to_vec(Point point) { return {static_cast<double>(point.x), static_cast<double>(point.y)}; }
constexpr Rect rect_at(Vec2 corner, Vec2 size) { return {corner.x, corner.y, size.x, size.y}; }
constexpr Rect square_around(Vec2 center, double reach) {
  return {center.x - reach, center.y - reach, 2 * reach, 2 * reach};
}

}  // namespace diorama
