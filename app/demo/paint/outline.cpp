#include "demo/paint/outline.hpp"

#include <algorithm>

namespace diorama::demo {

Outline box(const Rect& rect, double corner_radius) {
  const double r = corner_radius;
  const Outline centers{{rect.right() - r, rect.bottom() - r},
                        {rect.x + r, rect.bottom() - r},
                        {rect.x + r, rect.y + r},
                        {rect.right() - r, rect.y + r}};
  Outline outline;
  for (int corner = 0; corner < 4; ++corner) {
    for (int angle = 0; angle <= (r > 0 ? 90 : 0); angle += 15) {
      outline.push_back(centers[corner] + direction(90 * corner + angle) * r);
    }
  }
  return outline;
}

Outline oval(Vec2 center, Vec2 radii) {
  const int step = std::max(radii.x, radii.y) > 8 ? 6 : 24;
  Outline outline;
  for (int angle = 0; angle < 360; angle += step) outline.push_back(center + direction(angle) * radii);
  return outline;
}

Outline disc(Vec2 center, double radius) { return oval(center, {radius, radius}); }

Outline line(Vec2 from, Vec2 to, double width) {
  const Vec2 side = direction(heading(to - from) + 90) * (width / 2);
  return {from + side, to + side, to - side, from - side};
}

Outline blade(Vec2 root, Vec2 bend, Vec2 tip, double width) {
  constexpr int steps = 8;
  const Vec2 side = direction(heading(tip - root) + 90) * (width / 2);
  Outline outline;
  for (int step = -steps; step <= steps; ++step) {
    const double t = 1 - std::abs(step) / double{steps}, rest = 1 - t;
    const Vec2 spine = root * (rest * rest) + bend * (2 * t * rest) + tip * (t * t);
    outline.push_back(spine + side * (step < 0 ? t * t - 1 : 1 - t * t));
  }
  return outline;
}

Outline arch(const Rect& rect) {
  constexpr int sweep = 75;
  const double radius = rect.width / 2 / (1 - direction(sweep).x);
  Outline outline{{rect.right(), rect.bottom()}, {rect.x, rect.bottom()}};
  for (int angle = -sweep; angle <= sweep; angle += 5) {
    const Vec2 on_arc = direction(sweep - std::abs(angle)), apex = direction(sweep);
    const double out = (on_arc.x - apex.x) * radius, down = (apex.y - on_arc.y) * radius;
    outline.push_back({rect.center().x + (angle < 0 ? -out : out), rect.y + down});
  }
  return outline;
}

Outline ridge(double left, double right, const std::function<double(double x)>& height) {
  const int steps = static_cast<int>((right - left) / 2);
  Outline outline{{right, 0}, {left, 0}};
  for (int step = 0; step <= steps; ++step) {
    const double x = left + (right - left) * step / steps;
    outline.push_back({x, -std::max(0.0, height(x))});
  }
  return outline;
}

Outline rounded(Outline outline) {
  for (int pass = 0; pass < 3; ++pass) {
    Outline cut;
    for (std::size_t i = 0; i < outline.size(); ++i) {
      const Vec2 from = outline[i], to = outline[(i + 1) % outline.size()];
      cut.push_back(from * 0.75 + to * 0.25);
      cut.push_back(from * 0.25 + to * 0.75);
    }
    outline = std::move(cut);
  }
  return outline;
}

Outline operator*(const Affine& transform, Outline outline) {
  for (Vec2& point : outline) point = transform * point;
  return outline;
}

}  // namespace diorama::demo
