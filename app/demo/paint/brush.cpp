#include "demo/paint/brush.hpp"

#include <algorithm>

namespace diorama::demo {

Color mix(Color from, Color to, double amount) {
  const int share = static_cast<int>(std::clamp(amount, 0.0, 1.0) * 4096);
  const auto channel = [share](int a, int b) {
    return static_cast<std::uint8_t>((a * (4096 - share) + b * share + 2048) / 4096);
  };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

Color faded(Color color, double opacity) { return mix({color.r, color.g, color.b, 0}, color, opacity); }

Brush gradient(Vec2 from, Vec2 to, std::vector<Color> colors) {
  const auto spans = static_cast<int>(colors.size()) - 1;
  const Vec2 slope = (to - from) * (spans / dot(to - from, to - from));
  const auto color_at = [from, slope, spans, colors = std::move(colors)](Vec2 point) {
    const double along = dot(point - from, slope);
    const int span = std::clamp(static_cast<int>(along), 0, spans - 1);
    return mix(colors[span], colors[span + 1], along - span);
  };
  return Brush{color_at, from.x == to.x};
}

Brush vertical(double top, double bottom, std::vector<Color> colors) {
  return gradient({0, top}, {0, bottom}, std::move(colors));
}

Brush halo(Vec2 center, Vec2 radii, Color color) {
  return Brush{[=](Vec2 point) {
    const double left = std::max(0.0, 1 - length((point - center) * Vec2{1 / radii.x, 1 / radii.y}));
    return faded(color, left * left);
  }};
}

}  // namespace diorama::demo
