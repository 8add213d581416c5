#pragma once

#include <diorama/color.hpp>
#include <diorama/geometry.hpp>
#include <functional>
#include <vector>

namespace diorama::demo {

/// `from` at 0 and `to` at 1.
Color mix(Color from, Color to, double amount);
Color faded(Color color, double opacity);

/// A colour for each point.
struct Brush {
  Brush(Color color) : at([color](Vec2) { return color; }), level(true) {}
  explicit Brush(std::function<Color(Vec2)> color_at, bool is_level = false)
      : at(std::move(color_at)), level(is_level) {}

  std::function<Color(Vec2)> at;
  bool level;  ///< The same all along a row, so that one look serves for the row.
};

/// Evenly spaced colours along the way from one point to the other.
Brush gradient(Vec2 from, Vec2 to, std::vector<Color> colors);
Brush vertical(double top, double bottom, std::vector<Color> colors);
/// Light that dies away toward an oval's edge.
Brush halo(Vec2 center, Vec2 radii, Color color);

}  // namespace diorama::demo
