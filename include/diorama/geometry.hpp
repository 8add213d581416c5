#pragma once

#include <cmath>
#include <optional>

// A program's own copy of these, built with other floating-point flags, must never stand in for the library's.
#define DIORAMA_INLINE [[gnu::always_inline]]

namespace diorama {

/// A point or an offset, in pixels of art. x runs right and y down.
struct Vec2 {
  double x = 0, y = 0;

  friend constexpr bool operator==(Vec2, Vec2) = default;
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
  friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
  friend constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
  /// Axis by axis.
  friend constexpr Vec2 operator*(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
  constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
  constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

DIORAMA_INLINE constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
/// Positive when `b` lies clockwise of `a`.
DIORAMA_INLINE constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
DIORAMA_INLINE inline double length(Vec2 v) { return std::sqrt(dot(v, v)); }

/// The unit vector `degrees` clockwise from +x. Exact at right angles, and the same on every machine.
Vec2 direction(double degrees);
/// The inverse of `direction`, above -180 and up to 180. The zero vector gives 0.
double heading(Vec2 v);

/// A pixel or a cell: its column and row.
struct Point {
  int x = 0, y = 0;
  friend constexpr bool operator==(Point, Point) = default;
};

/// A count of pixels or cells.
struct Size {
  int width = 0, height = 0;
  friend constexpr bool operator==(Size, Size) = default;
};

/// A block of whole pixels or cells.
struct Region {
  int x = 0, y = 0, width = 0, height = 0;

  friend constexpr bool operator==(Region, Region) = default;
  [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
};

/// What two regions share; empty if nothing.
Region intersection(Region a, Region b);

/// An upright rectangle. It holds its top and left edges, and not the other two.
struct Rect {
  double x = 0, y = 0, width = 0, height = 0;

  friend constexpr bool operator==(const Rect&, const Rect&) = default;
  [[nodiscard]] constexpr double right() const { return x + width; }
  [[nodiscard]] constexpr double bottom() const { return y + height; }
  [[nodiscard]] constexpr Vec2 center() const { return {x + width / 2, y + height / 2}; }
  [[nodiscard]] constexpr bool contains(Vec2 p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }
  [[nodiscard]] constexpr bool overlaps(const Rect& other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
};

/// The smallest rectangle around both.
Rect united(const Rect& a, const Rect& b);

/// x' = a·x + c·y + tx, y' = b·x + d·y + ty.
struct Affine {
  double a = 1, b = 0, c = 0, d = 1, tx = 0, ty = 0;

  /// translate(position) · rotate(rotation) · scale(scale), with the rotation in degrees.
  static Affine from(Vec2 position, double rotation = 0, Vec2 scale = {1, 1});

  friend constexpr bool operator==(const Affine&, const Affine&) = default;
  /// Applies `n` first, then `m`.
  DIORAMA_INLINE friend constexpr Affine operator*(const Affine& m, const Affine& n) {
    return {m.a * n.a + m.c * n.b, m.b * n.a + m.d * n.b,          m.a * n.c + m.c * n.d,
            m.b * n.c + m.d * n.d, m.a * n.tx + m.c * n.ty + m.tx, m.b * n.tx + m.d * n.ty + m.ty};
  }
  DIORAMA_INLINE friend constexpr Vec2 operator*(const Affine& m, Vec2 point) { return m.turn(point) + m.origin(); }

  /// Transforms an offset, which the translation does not move.
  [[nodiscard]] DIORAMA_INLINE constexpr Vec2 turn(Vec2 v) const { return {a * v.x + c * v.y, b * v.x + d * v.y}; }
  [[nodiscard]] constexpr Vec2 origin() const { return {tx, ty}; }
  /// None if the matrix is not finite, or flattens the plane to within rounding.
  [[nodiscard]] std::optional<Affine> inverse() const;
  /// The smallest upright rectangle around the transformed `rect`.
  [[nodiscard]] Rect bounds(const Rect& rect) const;
};

}  // namespace diorama

#undef DIORAMA_INLINE
