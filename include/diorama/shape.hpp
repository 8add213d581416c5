#pragma once

#include <diorama/geometry.hpp>
#include <diorama/value.hpp>
#include <string>
#include <vector>

namespace diorama {

/// An outline for the game: a collider, a trigger, a path or a marker. Never drawn.
struct Shape {
  enum class Form { rectangle, ellipse, polygon, polyline, point };

  Form form = Form::rectangle;
  Rect box{};                  ///< A rectangle, the box around an ellipse, or a point at its corner.
  std::vector<Vec2> points{};  ///< Of a polygon or a polyline.
  bool one_way = false;        ///< Stops only what comes down on it from above.
  std::string name{};
  std::string class_name{};
  Value properties{};

  friend bool operator==(const Shape&, const Shape&) = default;
  [[nodiscard]] Rect bounds() const;
};

}  // namespace diorama
