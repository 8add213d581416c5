#include "formats/tiled/outline.hpp"

#include <algorithm>

namespace diorama::tiled {
namespace {

/// The outline of `box` with its corners rounded to `radii`.
std::vector<Vec2> rounded_outline(const Rect& box, Vec2 radii) {
  constexpr int sides_per_corner = 6;
  const Vec2 straight = Vec2{box.width, box.height} / 2 - radii;
  std::vector<Vec2> points;
  double angle = 0;
  for (const Vec2 corner : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}}) {
    for (int i = 0; i <= sides_per_corner; ++i) {
      const Vec2 point = box.center() + straight * corner + radii * direction(angle + 90.0 * i / sides_per_corner);
      if (points.empty() || (point != points.back() && point != points.front())) points.push_back(point);
    }
    angle += 90;
  }
  return points;
}

std::vector<Vec2> corners_of(const Rect& box) {
  return {{box.x, box.y}, {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}};
}

}  // namespace

Shape outline_of(const Object& object) {
  const Vec2 size = object.size;
  const Rect box{std::min(0.0, size.x), std::min(0.0, size.y), std::abs(size.x), std::abs(size.y)};
  const double radius = std::min(box.width, box.height) / 2;
  switch (object.form) {
    case Object::Form::ellipse: return {.form = Shape::Form::ellipse, .box = box};
    case Object::Form::capsule: return {.form = Shape::Form::polygon, .points = rounded_outline(box, {radius, radius})};
    case Object::Form::point: return {.form = Shape::Form::point};
    case Object::Form::polygon: return {.form = Shape::Form::polygon, .points = object.points};
    case Object::Form::polyline: return {.form = Shape::Form::polyline, .points = object.points};
    default: return {.box = box};
  }
}

Shape transformed(Shape shape, const Affine& matrix) {
  const bool upright = (matrix.b == 0 && matrix.c == 0) || (matrix.a == 0 && matrix.d == 0);
  const bool ellipse = shape.form == Shape::Form::ellipse;
  if (!upright && (ellipse || shape.form == Shape::Form::rectangle)) {
    const Rect box = std::exchange(shape.box, {});
    shape.points = ellipse ? rounded_outline(box, {box.width / 2, box.height / 2}) : corners_of(box);
    shape.form = Shape::Form::polygon;
  }
  if (shape.form != Shape::Form::polygon && shape.form != Shape::Form::polyline) shape.box = matrix.bounds(shape.box);
  for (Vec2& point : shape.points) point = matrix * point;
  return shape;
}

}  // namespace diorama::tiled
