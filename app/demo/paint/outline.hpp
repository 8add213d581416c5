#pragma once

#include <diorama/geometry.hpp>
#include <functional>
#include <vector>

namespace diorama::demo {

/// The corners of a closed figure.
using Outline = std::vector<Vec2>;

Outline box(const Rect& rect, double corner_radius = 0);
Outline oval(Vec2 center, Vec2 radii);
Outline disc(Vec2 center, double radius);
Outline line(Vec2 from, Vec2 to, double width);
/// A stroke that leaves `root` toward `bend`, and narrows to a point at `tip`.
Outline blade(Vec2 root, Vec2 bend, Vec2 tip, double width);
/// A doorway that comes to a point.
Outline arch(const Rect& rect);
/// Land from x = `left` to `right` that stands on y = 0.
Outline ridge(double left, double right, const std::function<double(double x)>& height);

/// Cuts the corners until the figure is a curve. Give a corner twice to keep it sharp.
Outline rounded(Outline outline);
Outline operator*(const Affine& transform, Outline outline);

}  // namespace diorama::demo
