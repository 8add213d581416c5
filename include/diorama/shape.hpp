/// @file
/// Outlines for collision and for a game's own use.

#pragma once

#include <diorama/geometry.hpp>
#include <diorama/value.hpp>
#include <string>
#include <vector>

namespace diorama {

/// An outline for the game: a collider, a trigger, a path or a marker. Never drawn.
struct Shape {
  /// The kinds of outline.
  enum class Form {
    rectangle,  ///< Fills `box`.
    ellipse,    ///< Fits inside `box`.
    polygon,    ///< Joins `points`, and the last to the first. It may be concave.
    polyline,   ///< Joins `points`, and stays open.
    point,      ///< Marks the top-left corner of `box`.
  };

  Form form = Form::rectangle;  ///< Which kind it is, and so whether `box` or `points` counts.
  Rect box{};                   ///< A rectangle, the box around an ellipse, or a point at its corner.
  std::vector<Vec2> points{};   ///< The corners of a polygon or a polyline.
  bool one_way = false;         ///< Stops only what comes down on it from above.
  std::string name{};           ///< A name for the game to know it by.
  std::string class_name{};     ///< What kind of thing it marks, for the game to read.
  Value properties{};           ///< The game's own data.

  friend bool operator==(const Shape&, const Shape&) = default;
  /// The smallest upright rectangle around it, in the coordinates of its node or tile.
  [[nodiscard]] Rect bounds() const;
};

}  // namespace diorama
