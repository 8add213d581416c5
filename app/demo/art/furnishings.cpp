#include "demo/art/furnishings.hpp"

#include <algorithm>

#include "demo/art/palette.hpp"
#include "demo/paint/noise.hpp"

namespace diorama::demo {
using namespace palette;
namespace {

/// Something round, lit from the left.
Brush turned(double middle, double radius, Color color) {
  return gradient({middle - radius, 0}, {middle + radius, 0},
                  {color, mix(color, cream, 0.35), color, mix(color, indigo, 0.4), mix(color, night, 0.6)});
}

void paint_flame(Painting& sheet, Vec2 base, double phase) {
  sheet.glow(base - Vec2{0, 6}, 21 + direction(2 * phase).x, faded(mix(amber, coral, 0.5), 0.85));
  double size = 1;
  for (const Color color : {ember, mix(coral, amber, 0.6), cream}) {
    for (const int tongue : {-1, 1, 0}) {
      const Vec2 flicker = direction(phase + tongue * 125), root = base + Vec2{tongue * 3 * size, 0};
      const Vec2 tip{flicker.x * 2.5 + tongue, -18 + std::abs(tongue) * 6 + flicker.y * 2.5};
      sheet.fill(blade(root, root + Vec2{tongue * 2 - flicker.x * 2.5, -8} * size, root + tip * size, 8 * size), color);
    }
    size *= 0.68;
  }
  for (int spark = 0; spark < 3; ++spark) {
    const double rise = std::fmod(phase / 360 + spark / 3.0, 1);
    sheet.fill(disc(base + Vec2{(spark - 1) * (2 + 4 * rise), -12 - 14 * rise}, 0.55), faded(amber, 1.5 - 1.5 * rise));
  }
}

/// A ball of a figure, in the figure's own space. Turning and sorting these gives its picture from any side.
struct Ball {
  double ahead, right, up;
  Vec2 radii;
  Color color;
};

std::vector<Ball> knight(double phase) {
  const double stride = direction(phase).y * 4, bob = direction(2 * phase).x * 0.4;
  const Color steel = mix(violet, cream, 0.55);
  std::vector<Ball> balls{{0, 0, 13 + bob, {7.2, 7.5}, teal},       {0.2, 0, 20 + bob, {6.4, 7}, steel},
                          {0.5, 0, 30 + bob, {5.6, 5.8}, steel},    {-3.5, 0, 16 + bob, {6, 10.5}, ember},
                          {3.6, 0, 29.6 + bob, {3.4, 1.7}, ink},    {3, -8, 16 + bob, {4.2, 6.4}, amber},
                          {3.2, -8.6, 16 + bob, {1.8, 2.4}, ember}, {4, 8, 26 + bob, {0.6, 22}, bark},
                          {4.1, 8, 48 + bob, {1.4, 4}, cream},      {4.2, 8.1, 18 + bob, {2, 2}, steel}};
  for (const double side : {-1, 1}) {
    balls.push_back({stride * side * 0.5 - 0.1, side * 2.8, 6, {1.9, 4.5}, indigo});
    balls.push_back({stride * side + 0.5, side * 2.8, 1.8, {2.7, 1.8}, bark});
    balls.push_back({0.3, side * 6, 23 + bob, {3, 2.8}, steel});
    balls.push_back({5, side * 1.5, 29.6 + bob, {0.7, 0.8}, amber});
  }
  for (int i = 0; i < 4; ++i) balls.push_back({1 - i * 2.2, 0, 37.5 + bob + i - i * i * 0.6, {2, 2.4}, ember});
  return balls;
}

/// `turn` is 0 for the front, and 90 for facing the left of the screen.
Cutout figure(std::vector<Ball> balls, double turn) {
  const Vec2 facing = direction(turn);
  std::ranges::stable_sort(balls, {}, [&](const Ball& ball) { return ball.ahead * facing.x - ball.right * facing.y; });
  Painting sheet{{-15, -54, 30, 54}, 4};
  for (const Ball& ball : balls) {
    const double x = -ball.ahead * facing.y - ball.right * facing.x;
    sheet.fill(oval({x, -ball.up}, ball.radii), turned(x, ball.radii.x, ball.color));
  }
  return sheet.finish();
}

void paint_pennant(Painting& sheet, Vec2 foot) {
  sheet.fill(line(foot + Vec2{0, 6}, foot - Vec2{0, 26}, 1.6), night);
  sheet.fill(blade(foot + Vec2{0, -19}, foot + Vec2{18, -28}, foot + Vec2{38, -16}, 12), ember);
  sheet.fill(disc(foot, 3.4), amber);
}

}  // namespace

Cutout brazier() {
  return flipbook(10, 0.07, [](double phase) {
    Painting sheet{{-22, -52, 44, 52}, 3};
    paint_flame(sheet, {0, -22}, phase);
    const Color bronze = mix(bark, indigo, 0.4);
    sheet.fill({{-6, 0}, {-1.5, -4}, {-1, -18}, {1, -18}, {1.5, -4}, {6, 0}}, turned(0, 5, bronze));
    sheet.fill(oval({0, -11}, {2.4, 1.5}), turned(0, 2.4, amber));
    sheet.fill(rounded({{-9, -23}, {-9, -23}, {9, -23}, {9, -23}, {6, -16}, {-6, -16}}), turned(0, 9, bronze));
    sheet.fill(box({-9.5, -23.6, 19, 1.6}, 0.8), amber);
    return sheet.finish();
  });
}

Cutout crystal(Color color) {
  return flipbook(12, 0.08, [color](double phase) {
    constexpr int facets = 6;
    Painting sheet{{-22, -44, 44, 44}, 3};
    sheet.glow({0, -22}, 22, mix(color, white, 0.2));
    for (int facet = 0; facet < facets; ++facet) {
      const double angle = (facet * 360 + phase) / facets;
      const double left = 7 * direction(angle).x, right = 7 * direction(angle + 360.0 / facets).x;
      if (left >= right) continue;
      const double light = 0.45 - (left + right) / 26;
      sheet.fill({{left, -25}, {0, -36}, {right, -25}}, mix(color, white, light + 0.15));
      sheet.fill({{left, -25}, {0, -7}, {right, -25}}, mix(mix(color, indigo, 0.3), white, light - 0.15));
    }
    return sheet.finish();
  });
}

Cutout treasure_chest() {
  Painting sheet{{-24, -40, 48, 40}, 4};
  Random random{1};
  sheet.fill(box({-13, -25, 26, 14}, 4), amber);
  sheet.fill(box({-11.5, -23.5, 23, 12}, 3), mix(bark, night, 0.4));
  sheet.glow({0, -16}, 23, amber);
  for (int coin = 0; coin < 70; ++coin) {
    const double x = random.between(-11, 11), y = -12 - random.between(0, 7 - x * x / 24);
    sheet.fill(oval({x, y}, {1.6, 1}), mix(coral, mix(amber, cream, 0.6), random.between(0.2, 1)));
  }
  sheet.fill(box({-14, -13, 28, 13}, 1), amber);
  for (const double x : {-12.5, 1.0}) sheet.fill(box({x, -11.5, 11.5, 10}, 1), vertical(-12, 0, {ember, bark}));
  sheet.fill(disc({0, -9}, 2.6), cream);
  return sheet.finish();
}

Cutout spire(double radius) {
  const double eaves = radius * 1.3, height = radius * 3.2;
  Painting sheet{{-eaves, -height - 30, 2 * eaves, height + 30}, 2};
  const auto profile = [=](double x) {
    const double inward = 1 - std::abs(x) / eaves;
    return height * inward * (0.55 + 0.45 * inward);
  };
  sheet.fill(ridge(-eaves, eaves, profile), turned(0, radius, mix(teal, indigo, 0.5)));
  for (int course = 0; course < height / 9; ++course) {
    const double y = -9.0 * course;
    sheet.glaze(blade({-eaves, y + 6}, {0, y - 12}, {eaves, y + 6}, 2), faded(night, 0.3));
  }
  paint_pennant(sheet, {0, 3 - height});
  return sheet.finish();
}

Cutout dome(double radius) {
  Painting sheet{{-radius, -1.5 * radius, 2 * radius, 1.5 * radius}, 2};
  const Outline onion = rounded({{-0.85, 0},
                                 {-0.85, 0},
                                 {-1.05, -0.55},
                                 {-0.5, -0.98},
                                 {-0.06, -1.12},
                                 {0, -1.4},
                                 {0, -1.4},
                                 {0.06, -1.12},
                                 {0.5, -0.98},
                                 {1.05, -0.55},
                                 {0.85, 0},
                                 {0.85, 0}});
  for (const double width : {1.0, 0.9, 0.68, 0.42, 0.14}) {
    sheet.fill(Affine::from({}, 0, {radius * width, radius}) * onion, amber);
    sheet.fill(Affine::from({}, 0, {radius * width - 1.6, radius}) * onion, turned(0, radius, mix(teal, indigo, 0.25)));
  }
  sheet.fill(disc({0, -1.38 * radius}, 4), amber);
  return sheet.finish();
}

Cutout guard() {
  std::vector<Art> views;
  Rect area;
  for (int turn = 0; turn < 360; turn += 45) {
    const Cutout view = flipbook(6, 0.14, [turn](double phase) { return figure(knight(phase), turn); });
    views.push_back(view.art);
    area = view.area;
  }
  return {Art::directional(std::move(views)), area};
}

}  // namespace diorama::demo
