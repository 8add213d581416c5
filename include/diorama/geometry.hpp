/// @file
/// Points, sizes, rectangles and affine transforms.

#pragma once

#include <cmath>
#include <optional>

// A program's own copy of these, built with other floating-point flags, must never stand in for the library's.
#define DIORAMA_INLINE [[gnu::always_inline]]

namespace diorama {

/// A point or an offset, in pixels of art. x runs right and y down.
struct Vec2 {
  double x = 0;  ///< Rightward.
  double y = 0;  ///< Downward.

  friend constexpr bool operator==(Vec2, Vec2) = default;
  /// Adds axis by axis.
  friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
  /// The offset from `b` to `a`.
  friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
  /// The same length, the opposite way.
  friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
  /// Multiplies both axes by `factor`.
  friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
  /// Divides both axes by `divisor`.
  friend constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
  /// Multiplies axis by axis.
  friend constexpr Vec2 operator*(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
  /// Moves this by `other`.
  constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
  /// Moves this back by `other`.
  constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

/// The dot product: 0 for vectors at right angles, and positive if they are closer than that.
DIORAMA_INLINE constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
/// The cross product: positive when `b` lies clockwise of `a`.
DIORAMA_INLINE constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
/// The distance from the origin to `v`.
DIORAMA_INLINE inline double length(Vec2 v) { return std::sqrt(dot(v, v)); }

/// The unit vector `degrees` clockwise from +x. Exact at right angles, and the same on every machine.
Vec2 direction(double degrees);
/// The angle of `v` in degrees clockwise from +x, above -180 and up to 180. The zero vector gives 0.
double heading(Vec2 v);

/// A pixel or a cell: its column and row.
struct Point {
  int x = 0;  ///< The column, counting rightward.
  int y = 0;  ///< The row, counting downward.
  friend constexpr bool operator==(Point, Point) = default;
};

/// A width and a height, in whole pixels or cells.
struct Size {
  int width = 0;   ///< The number of columns.
  int height = 0;  ///< The number of rows.
  friend constexpr bool operator==(Size, Size) = default;
};

/// A block of whole pixels or cells.
struct Region {
  int x = 0;       ///< Its leftmost column.
  int y = 0;       ///< Its top row.
  int width = 0;   ///< The number of columns.
  int height = 0;  ///< The number of rows.

  friend constexpr bool operator==(Region, Region) = default;
  /// True if it holds no pixel or cell.
  [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
};

/// What two regions share; empty if nothing.
Region intersection(Region a, Region b);

/// An upright rectangle. It holds its top and left edges, and not the other two.
struct Rect {
  double x = 0;       ///< Its left edge.
  double y = 0;       ///< Its top edge.
  double width = 0;   ///< How far it reaches to the right of `x`.
  double height = 0;  ///< How far it reaches below `y`.

  friend constexpr bool operator==(const Rect&, const Rect&) = default;
  /// The x of its right edge.
  [[nodiscard]] constexpr double right() const { return x + width; }
  /// The y of its bottom edge.
  [[nodiscard]] constexpr double bottom() const { return y + height; }
  /// The point half way across and half way down.
  [[nodiscard]] constexpr Vec2 center() const { return {x + width / 2, y + height / 2}; }
  /// True if `p` is inside, or on the top or left edge.
  [[nodiscard]] constexpr bool contains(Vec2 p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }
  /// True if the two share some area. Merely touching is not overlapping.
  [[nodiscard]] constexpr bool overlaps(const Rect& other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
};

/// The smallest rectangle around both.
Rect united(const Rect& a, const Rect& b);

/// A transform of the plane: x′ = a·x + c·y + tx, y′ = b·x + d·y + ty. `Affine{}` changes nothing.
struct Affine {
  double a = 1;   ///< The x of the transformed x axis.
  double b = 0;   ///< The y of the transformed x axis.
  double c = 0;   ///< The x of the transformed y axis.
  double d = 1;   ///< The y of the transformed y axis.
  double tx = 0;  ///< The x of the transformed origin.
  double ty = 0;  ///< The y of the transformed origin.

  /// The transform that scales, then turns clockwise by `rotation` degrees, then moves by `position`.
  static Affine from(Vec2 position, double rotation = 0, Vec2 scale = {1, 1});

  friend constexpr bool operator==(const Affine&, const Affine&) = default;
  /// The transform that applies `n` first, then `m`.
  DIORAMA_INLINE friend constexpr Affine operator*(const Affine& m, const Affine& n) {
    return {m.a * n.a + m.c * n.b, m.b * n.a + m.d * n.b,          m.a * n.c + m.c * n.d,
            m.b * n.c + m.d * n.d, m.a * n.tx + m.c * n.ty + m.tx, m.b * n.tx + m.d * n.ty + m.ty};
  }
  /// Transforms a point.
  DIORAMA_INLINE friend constexpr Vec2 operator*(const Affine& m, Vec2 point) { return m.turn(point) + m.origin(); }

  /// Transforms an offset, which the translation does not move.
  [[nodiscard]] DIORAMA_INLINE constexpr Vec2 turn(Vec2 v) const { return {a * v.x + c * v.y, b * v.x + d * v.y}; }
  /// Where it takes the point (0, 0).
  [[nodiscard]] constexpr Vec2 origin() const { return {tx, ty}; }
  /// The transform that undoes this one. None if this is not finite, or flattens the plane to within rounding.
  [[nodiscard]] std::optional<Affine> inverse() const;
  /// The smallest upright rectangle around the transformed `rect`.
  [[nodiscard]] Rect bounds(const Rect& rect) const;
};

}  // namespace diorama

#undef DIORAMA_INLINE
