#include <diorama/shape.hpp>

namespace diorama {

Rect Shape::bounds() const {
  if ((form != Form::polygon && form != Form::polyline) || points.empty()) return Affine{}.bounds(box);
  Rect around{points.front().x, points.front().y};
  for (const Vec2 point : points) around = united(around, {point.x, point.y});
  return around;
}

}  // namespace diorama
